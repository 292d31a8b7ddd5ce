//! All the chosen cases, and a judge's table of their verdicts.

#![allow(dead_code, unused_imports)] // Each test program uses its own part.

mod group;
mod runner;
mod validators;

use std::path::{Path, PathBuf};
use std::time::Instant;

pub use group::{discover, Case};
pub use runner::Solver;
pub use runner::Verdict;
pub use validators::{validate, Question};

pub fn cases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")
}

pub struct Report {
    pub text: String,
    pub failures: usize,
}

/// Levenshtein's distance.
fn edits(one: &str, other: &str) -> usize {
    let first_row: Vec<usize> = (0..=other.len()).collect();
    let last_row = one.bytes().fold(first_row, |above, letter| {
        let mut row = vec![above[0] + 1];
        for (at, against) in other.bytes().enumerate() {
            row.push((above[at] + usize::from(letter != against)).min(above[at + 1].min(row[at]) + 1));
        }
        row
    });
    last_row[other.len()]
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
    let groups: Vec<String> =
        discover(root).0.iter().filter_map(|case| Some(case.name.split_once('/')?.0.to_owned())).collect();
    for name in names.iter().filter(|name| !cases.iter().any(|case| is_named(&case.name, name))) {
        let typed = name.trim_start_matches("cases/").split('/').next().unwrap();
        let Some(nearest) = groups.iter().min_by_key(|group| edits(typed, group)) else { continue };
        // `cargo test NAME` gives the name to every test program, and no Rust test's name is like a case's.
        if solver.command.is_some() || name.contains(['/', '-']) || edits(typed, nearest) <= typed.len() / 3 {
            lines.push(format!("no case matches `{name}`; the nearest group is `{nearest}/`"));
        }
    }
    let strays = lines.len();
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
    lines.push(format!("cases: {} passed, {} failed\n", cases.len() - failures, failures + strays));
    Report { text: lines.join("\n"), failures: failures + strays }
}
