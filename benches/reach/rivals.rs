//! Boards on which other solvers have been timed: `benches/rivals.tsv`.

use std::path::Path;

use crate::measure::{figure, milliseconds, race, report, Goal, Job};

pub struct Row {
    pub file: &'static str,
    pub flags: &'static str,
    /// `tour`, `impossible`, or a number of steps; for clues `none`, `one` or `several`.
    pub answer: &'static str,
    pub seconds: f64,
}

pub fn rows(group: &'static str) -> impl Iterator<Item = Row> {
    include_str!("../rivals.tsv").lines().filter_map(move |line| {
        match line.split('\t').collect::<Vec<&str>>()[..] {
            [kind, file, flags, answer, seconds] if kind == group => {
                Some(Row { file, flags, answer, seconds: seconds.parse().ok()? })
            }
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

/// The goal is `factor` times CP-SAT's recorded speed on every row.
pub fn against_cp_sat(group: &'static str, factor: f64) {
    let start_up = Job::start_up();
    let mut results: Vec<(bool, f64, String)> = Vec::new();
    for row in rows(group) {
        let job = row.job("--format json");
        let output = job.validate(row.flags).output();
        let proven = ["\"steps\":", "\"lower_bound\":"].map(|label| figure(&output, label));
        assert!(
            output.starts_with("null") == (row.answer == "impossible")
                && proven == [row.answer.parse().ok(); 2],
            "{}",
            row.file
        );
        let [own, floor] = race([&job, &start_up], 7);
        let name = format!(
            "{} {}: {}, CP-SAT {}",
            row.file,
            row.flags,
            milliseconds(own),
            milliseconds(row.seconds)
        );
        results.push((own < 2.0 * floor, row.seconds / own, name));
    }
    results.sort_by(|one, other| one.1.total_cmp(&other.1));
    let median = results[results.len() / 2].1;
    let what = format!("{group}, {} rows: median speed, CP-SAT as recorded = 1", results.len());
    report(&what, median, Goal::AtLeast(factor), "");
    report("  and the least", results[0].1, Goal::AtLeast(factor), &results[0].2);
    let missed = results.iter().filter(|(_, speed, _)| *speed < factor).count();
    let start_up_bound = results.iter().filter(|(is_bound, _, _)| *is_bound).count();
    println!("    {missed} rows miss the goal; {start_up_bound} take under twice start-up");
}
