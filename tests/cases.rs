//! Runs a solver over every file in `cases/`, and has each group's validator judge what it prints.
//!
//! `cargo test --test cases -- NAME...` runs only the cases whose `group/name` contains a NAME.
//! `KNIGHT_SOLVER` names another program to judge in place of `knight`; see docs/judging.md.

mod harness;

use std::process::ExitCode;

fn main() -> ExitCode {
    // Flags, and the values of some, are meant for the standard harness: `cargo test` passes them to all.
    let words: Vec<String> = std::env::args().collect();
    if words.iter().any(|flag| flag == "--list" || flag == "--ignored") {
        return ExitCode::SUCCESS;
    }
    let takes_value = |word: &str| ["--test-threads", "--skip", "--color", "--format"].contains(&word);
    let named = words.windows(2).filter(|pair| !takes_value(&pair[0]) && !pair[1].starts_with('-'));
    let names: Vec<String> = named.map(|pair| pair[1].clone()).collect();
    let report = harness::run(&harness::cases_folder(), &harness::Solver::from_environment(), &names);
    print!("{}", report.text);
    ExitCode::from(u8::from(report.failures > 0))
}
