//! Boards that other solvers have answered: `benches/rivals.tsv`. `benches/rivals.py` races against those solvers.

use std::path::Path;

use crate::measure::{figure, milliseconds, race, report, Goal, Job};

pub struct Row {
    pub file: &'static str,
    pub flags: &'static str,
    /// `tour`, `impossible`, or a number of steps; for clues `none`, `one` or `several`.
    pub answer: &'static str,
}

pub fn rows(group: &'static str) -> impl Iterator<Item = Row> {
    include_str!("../rivals.tsv").lines().filter_map(move |line| {
        match line.split('\t').collect::<Vec<&str>>()[..] {
            [kind, file, flags, answer] if kind == group => Some(Row { file, flags, answer }),
            _ => None,
        }
    })
}

impl Row {
    pub fn job(&self, arguments: &str) -> Job {
        let puzzle = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(self.file))
            .expect("the board exists");
        Job::knight(&format!("{arguments} {}", self.flags), "rival.in", &puzzle)
    }
}

/// The routes or tours of a group, whose answers must be CP-SAT's.
pub fn solve(group: &'static str) {
    time_group(group, |row| {
        let job = row.job("--format json");
        let output = job.validate(row.flags).output();
        let proven = ["\"steps\":", "\"lower_bound\":"].map(|label| figure(&output, label));
        assert_eq!(output.starts_with("null"), row.answer == "impossible", "{}", row.file);
        assert_eq!(proven, [row.answer.parse().ok(); 2], "{}", row.file);
        job
    });
}

/// Reports the median row and the slowest, as multiples of the time that starting `knight` takes.
pub fn time_group(group: &'static str, checked_job: impl Fn(&Row) -> Job) {
    let start_up = Job::start_up();
    let mut results: Vec<(f64, String)> = Vec::new();
    for row in rows(group) {
        let [own, floor] = race([&checked_job(&row), &start_up], 5);
        results.push((own / floor, format!("{} {}: {}", row.file, row.flags, milliseconds(own))));
    }
    results.sort_by(|one, other| one.0.total_cmp(&other.0));
    let what = format!("{group}, {} rows: median time, start-up = 1", results.len());
    report(&what, results[results.len() / 2].0, Goal::Unset, "");
    let (slowest, name) = &results[results.len() - 1];
    report("  and the slowest", *slowest, Goal::Unset, name);
}
