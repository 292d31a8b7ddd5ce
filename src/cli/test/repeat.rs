//! Shell commands that give the solver one case alone.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::cli::arguments::Given;
use crate::cli::options;
use crate::cli::test::report::Report;
use crate::cli::test::settings::CHOOSING_CASES;
use crate::tester::cases::{Case, Provenance};
use crate::tester::suite::Selection;
use crate::tester::trial::{Cause, Diagnosis};

/// A longer input is not spelt out in the command.
const LONGEST_INLINE_INPUT: usize = 2000;

pub fn commands(report: &Report, failure: &Diagnosis) -> String {
    let case = &failure.judged.case;
    let is_path = matches!(report.suite.recipe.selection, Selection::Pairs(_));
    match &failure.cause {
        // A file of two squares would not say their board.
        Cause::Case if is_path && !report.sources.is_empty() => whole_run(report),
        Cause::Case => case_alone(report, case, case),
        Cause::ShrunkFrom(original) => case_alone(report, case, original),
        Cause::EarlierCalls(_) | Cause::OtherReading | Cause::Chance => whole_run(report),
    }
}

pub fn whole_run(report: &Report) -> String {
    let mut words: Vec<OsString> =
        option_words(&report.plan.options).into_iter().map(OsString::from).collect();
    words.extend(report.arguments.operands.iter().cloned());
    if !report.arguments.solver.is_empty() {
        words.push("--".into());
        words.extend(report.arguments.solver.iter().cloned());
    }
    format!("knight test {}", shell_words(&words))
}

/// A long input is not spelt out. The `generated` case from which it was shrunk is written to a file instead.
fn case_alone(report: &Report, case: &Case, generated: &Case) -> String {
    let is_source = !report.sources.is_empty();
    // A source is repeated by `knight test`, which wants the puzzle. A command wants its own input.
    let text = String::from_utf8_lossy(if is_source { &case.puzzle } else { &case.stdin });
    let is_as_in_file = is_source || report.suite.recipe.form.is_standard();
    let (preparation, file): (String, Option<PathBuf>) = match &case.provenance {
        Provenance::File { path, .. } if is_as_in_file => (String::new(), Some(path.clone())),
        _ if text.len() <= LONGEST_INLINE_INPUT => (String::new(), None),
        _ => {
            let name = &generated.name;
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
        let source = shell_words(report.sources);
        format!("knight test{} {source} {}", judging_options(report, case), shell_word(file))
    };
    preparation
        + &match (is_source, file) {
            (true, Some(file)) => tester(file.as_os_str()),
            (true, None) => format!("{printf} > failed.in\n{}", tester("failed.in".as_ref())),
            (false, Some(file)) => format!("{solver} < {}", shell_word(file)),
            (false, None) if text.is_empty() => format!("{solver} < /dev/null"),
            (false, None) => format!("{printf} | {solver}"),
        }
}

fn making_options(report: &Report) -> String {
    let recipe = &report.suite.recipe;
    let selection = match recipe.selection {
        Selection::Problem(problem) => format!(" --judge {}", problem.facts().name),
        Selection::Treasures { size, most } => format!(" --treasures {most} --board {size}"),
        Selection::Files(_) | Selection::Pairs(_) | Selection::Board(_) | Selection::Sides(_) => {
            String::new()
        }
    };
    selection + &if recipe.seed == 0 { String::new() } else { format!(" --seed {}", recipe.seed) }
}

/// The options that were given, less those that chose the cases.
fn judging_options(report: &Report, case: &Case) -> String {
    let problem = report.suite.recipe.checker.problem();
    let mut text = problem.map(|problem| format!(" --judge {}", problem.facts().name)).unwrap_or_default();
    for given in &report.plan.options {
        let is_made = !matches!(case.provenance, Provenance::File { .. });
        let is_about_running = [options::CASE_TIME.option, options::ANY_EXIT.0].contains(&given.option);
        if (is_made && CHOOSING_CASES.contains(&given.option)) || (problem.is_some() && !is_about_running) {
            continue;
        }
        text += &format!(" {}", shell_words(&option_words(std::slice::from_ref(given))));
    }
    text
}

/// The words that give these options on a command line.
pub fn option_words(options: &[Given]) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for given in options {
        words.push(given.option.name.to_owned());
        words.extend(given.option.example.map(|_| given.value.clone()));
    }
    words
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
