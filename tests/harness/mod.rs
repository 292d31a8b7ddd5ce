//! All the chosen cases, and a judge's table of their verdicts.

#![allow(dead_code)] // Each test program uses its own part.

mod group;
mod runner;
mod validators;

use std::path::{Path, PathBuf};
use std::time::Instant;

use group::discover;
pub use runner::Solver;
use runner::Verdict;

pub fn cases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")
}

pub struct Report {
    pub text: String,
    pub failures: usize,
}

pub fn run(root: &Path, solver: &Solver, names: &[String]) -> Report {
    let (mut cases, strays) = discover(root);
    // A name that ends in a slash is a whole group, and no other that happens to end the same way.
    let is_named = |case: &str, name: &String| {
        if name.ends_with('/') {
            case.starts_with(name)
        } else {
            case.contains(name)
        }
    };
    cases.retain(|case| names.is_empty() || names.iter().any(|name| is_named(&case.name, name)));
    cases.retain(|case| solver.command.is_none() || case.settings.rejected.is_none());

    let mut lines: Vec<String> = strays.iter().map(|stray| format!("cases/{stray}")).collect();
    let mut failures = 0;
    for case in &cases {
        let began = Instant::now();
        let verdict = solver.judge(case, root);
        let said = match &verdict {
            Verdict::Accepted => "accepted".to_owned(),
            Verdict::WrongAnswer(reason) => format!("wrong answer: {reason}"),
            Verdict::TimeLimit => "time limit".to_owned(),
            Verdict::RuntimeError(reason) => format!("runtime error: {reason}"),
        };
        failures += usize::from(verdict != Verdict::Accepted);
        if verdict != Verdict::Accepted || solver.command.is_some() || !names.is_empty() {
            lines.push(format!(
                "{:44} {:5.2} s  {said}",
                format!("cases/{}.in", case.name),
                began.elapsed().as_secs_f64()
            ));
        }
    }
    lines.push(format!("cases: {} passed, {} failed\n", cases.len() - failures, failures + strays.len()));
    Report { text: lines.join("\n"), failures: failures + strays.len() }
}
