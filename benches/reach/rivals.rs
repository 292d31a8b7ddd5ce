//! Boards on which other solvers have been timed: `benches/rivals.tsv`.

use std::path::Path;

use crate::measure::{figure, milliseconds, race, report, Goal, Job};

pub struct Row {
    pub file: &'static str,
    pub flags: &'static str,
    /// `tour`, `impossible`, or a number of steps.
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
    pub fn job(&self, extra_flags: &str) -> Job {
        let puzzle = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(self.file))
            .expect("the board exists");
        Job::knight(&format!("--format json {} {extra_flags}", self.flags), "rival.in", &puzzle)
    }
}

/// A row meets its goal if it is `factor` times faster than CP-SAT, or within 5 times start-up.
pub fn against_cp_sat(group: &'static str, factor: f64) {
    let start_up = Job::start_up();
    let mut results: Vec<(f64, f64, String)> = Vec::new();
    for row in rows(group) {
        let job = row.job("");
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
        results.push((own / (row.seconds / factor).max(5.0 * floor), row.seconds / own, name));
    }
    results.sort_by(|one, other| one.1.total_cmp(&other.1));
    println!(
        "  {group}, {} rows: {:.0} times CP-SAT's speed in the median, {:.1} at least ({})",
        results.len(),
        results[results.len() / 2].1,
        results[0].1,
        results[0].2
    );
    let (share, _, name) =
        results.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are rows");
    report(&format!("{group}: worst time, as a share of its goal"), share, Goal::AtMost(1.0), &name);
}
