//! Shell commands that give the solver one case alone.

use std::ffi::OsStr;
use std::path::PathBuf;

use crate::cli::options;
use crate::cli::test::report::Report;
use crate::cli::test::settings::CHOOSING_CASES;
use crate::tester::cases::{Case, Provenance};
use crate::tester::suite::Selection;

/// A longer input is not spelt out in the command.
const LONGEST_INLINE_INPUT: usize = 2000;

pub fn commands(report: &Report, case: &Case, shrunk_from: Option<&Case>) -> String {
    // A source is repeated by `knight test`, which wants the puzzle. A command wants its own input.
    let text = String::from_utf8_lossy(if report.source.is_some() { &case.puzzle } else { &case.stdin });
    let is_as_in_file = report.source.is_some() || report.suite.recipe.form.is_standard();
    let (preparation, file): (String, Option<PathBuf>) = match &case.provenance {
        Provenance::File { path, .. } if is_as_in_file => (String::new(), Some(path.clone())),
        _ if text.len() <= LONGEST_INLINE_INPUT => (String::new(), None),
        _ => {
            let name = &shrunk_from.unwrap_or(case).name;
            (
                format!("knight cases{} knight-cases\n", making_options(report)),
                Some(format!("knight-cases/{name}.in").into()),
            )
        }
    };
    let pattern = text.replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n");
    let printf = format!("printf {}{}", if text.starts_with('-') { "-- " } else { "" }, shell_word(&pattern));
    let mut solver = shell_words(&report.arguments.solver);
    if !case.arguments.is_empty() {
        solver += &format!(" {}", shell_words(&case.arguments));
    }
    let tester = |file: &OsStr| {
        let source = report.source.map(|source| shell_word(&source.path)).unwrap_or_default();
        format!("knight test{} {source} {}", judging_options(report, case), shell_word(file))
    };
    preparation
        + &match (report.source, file) {
            (Some(_), Some(file)) => tester(file.as_os_str()),
            (Some(_), None) => format!("{printf} > failed.in\n{}", tester("failed.in".as_ref())),
            (None, Some(file)) => format!("{solver} < {}", shell_word(file)),
            (None, None) if text.is_empty() => format!("{solver} < /dev/null"),
            (None, None) => format!("{printf} | {solver}"),
        }
}

fn making_options(report: &Report) -> String {
    let recipe = &report.suite.recipe;
    let selection = match recipe.selection {
        Selection::Problem(problem) => format!(" --judge {}", problem.facts().name),
        Selection::Treasures { size, most } => format!(" --treasures {most} --board {size}"),
        Selection::Files(_) | Selection::Board(_) | Selection::Sides(_) => String::new(),
    };
    selection + &if recipe.seed == 0 { String::new() } else { format!(" --seed {}", recipe.seed) }
}

/// The options that were given, less those that chose the cases.
fn judging_options(report: &Report, case: &Case) -> String {
    let problem = report.suite.recipe.checker.problem();
    let mut text = problem.map(|problem| format!(" --judge {}", problem.facts().name)).unwrap_or_default();
    for given in report.arguments.given() {
        let is_made = !matches!(case.provenance, Provenance::File { .. });
        let is_about_running = [options::CASE_TIME.option, options::ANY_EXIT.0].contains(&given.option);
        if (is_made && CHOOSING_CASES.contains(&given.option)) || (problem.is_some() && !is_about_running) {
            continue;
        }
        text += &format!(" {}", given.option.name);
        if given.option.example.is_some() {
            text += &format!(" {}", shell_word(&given.value));
        }
    }
    text
}

pub fn shell_words(words: &[impl AsRef<OsStr>]) -> String {
    Vec::from_iter(words.iter().map(shell_word)).join(" ")
}

fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || "-_./=:,+".contains(letter));
    if is_plain {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
