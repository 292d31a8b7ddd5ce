//! Runs a solver over every file in `cases/`, and has each group's validator judge what it prints.
//!
//! `cargo test --test cases -- NAME...` runs only the cases whose `group/name` contains a NAME.
//! `KNIGHT_SOLVER` names another program to judge in place of `knight`; see docs/judging.md.

mod harness;

use std::process::ExitCode;

fn main() -> ExitCode {
    // Flags are meant for the standard harness, to which `cargo test` passes the same arguments.
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    if flags.iter().any(|flag| flag == "--list" || flag == "--ignored") {
        return ExitCode::SUCCESS;
    }
    let report = harness::run(&harness::cases_folder(), &harness::Solver::from_environment(), &names);
    print!("{}", report.text);
    ExitCode::from(u8::from(report.failures > 0))
}
