//! Homework may take only some sizes, and say "the side must be from 5 to 7" of the others. Those are not tested.

use super::exception::Exception;
use super::process::{Execution, Termination};
use super::program::Program;
use super::runner::Runner;
use super::settings::TestSettings;
use super::suite::Suite;
use super::test_case::Case;
use super::untestable::Untestable;
use crate::board::Size;
use crate::check::{Grade, Printed};
use crate::judges::Checker;
use crate::read::decode;
use crate::solve::Kind;

/// A program that repeats its prompt for ever is stopped after this much output.
const MOST_OUTPUT_BYTES: usize = 1 << 20;
/// The end of such an output is compared with the text before it.
const REPEATED_BYTES: usize = 1000;

/// With one of these in its last line, as in "The knight got stuck", a program has searched and failed.
const FAILED_SEARCH: [&str; 6] = ["stuck", "trapped", "dead end", "not finish", "not complete", "incomplete"];

#[derive(PartialEq, Eq)]
enum Reply {
    /// No board, and no claim about the tour.
    Declines,
    SaysNoTour,
    ClosedTour,
    TooSlow,
    /// Anything else, which the test will judge.
    Answers,
}

/// The sizes for whose every start the program shows no board. Most sizes are settled by their first case.
pub fn declined_sizes(suite: &Suite, program: &Program, runner: &Runner) -> Result<Vec<Size>, Untestable> {
    let program = Program { most_output_bytes: MOST_OUTPUT_BYTES, ..suite.settings.limited(program) };
    let closed: Suite = with_closed_tours(suite)?;
    let mut declined: Vec<Size> = Vec::new();
    let mut denied_as_not_closed: Vec<Size> = Vec::new();
    let mut other_replies: Vec<Reply> = Vec::new();
    'sizes: for size in suite.sizes() {
        let is_asked =
            |case: &&Case| case.query.is_some_and(|query| query.size == size) && !suite.lacks_answer(case);
        let mut list: Option<&mut Vec<Size>> = None;
        for case in suite.cases.iter().filter(is_asked) {
            let execution =
                runner.run(&program, &case.arguments, &case.stdin, suite.settings.time_limit(&program))?;
            match reply(&closed, case, &execution) {
                Reply::Declines => list = Some(&mut declined),
                Reply::SaysNoTour if closed.lacks_answer(case) => list = Some(&mut denied_as_not_closed),
                // The program fails the test here, and larger boards would only take as long again.
                Reply::TooSlow if other_replies.is_empty() => return Ok(declined),
                Reply::TooSlow => break 'sizes,
                other => {
                    other_replies.push(other);
                    continue 'sizes;
                }
            }
        }
        list.into_iter().for_each(|list| list.push(size));
    }
    // "No tour" is a wrong answer, unless the program looks only for closed tours and the board has none.
    if !other_replies.is_empty() && other_replies.iter().all(|reply| *reply == Reply::ClosedTour) {
        declined.extend(denied_as_not_closed);
    }
    Ok(if other_replies.is_empty() { Vec::new() } else { declined })
}

/// A suite with no cases, which judges under the same rules but asks for closed tours.
fn with_closed_tours(suite: &Suite) -> Result<Suite, Untestable> {
    let mut settings: TestSettings = suite.settings.clone();
    if let Checker::Referee(referee) = &mut settings.checker {
        referee.choices.kind = Kind::Closed;
        referee.no_tour.takes_any_words = false;
    }
    Suite::without_cases(settings)
}

fn reply(closed: &Suite, case: &Case, execution: &Execution) -> Reply {
    let printed = Printed::new(&execution.output);
    let stderr = String::from_utf8_lossy(&execution.remarks);
    // A program that asks for another size finds that its input has ended.
    let has_stopped_in_order: bool = match execution.termination {
        Termination::Exited(status) => {
            status.code().is_some() && Exception::find(&stderr).map_or(true, Exception::is_about_input)
        }
        Termination::Flooded => is_repeating(&execution.output),
        Termination::OutOfTime(_) => return Reply::TooSlow,
        Termination::Returned | Termination::OutOfMemory { .. } => false,
    };
    let no_tour = closed.settings.checker.referee().map(|referee| &referee.no_tour);
    if printed.shows_any_board() || !has_stopped_in_order {
        let is_closed =
            !closed.lacks_answer(case) && closed.judge(case, &execution.output).grade == Grade::Accepted;
        return if is_closed { Reply::ClosedTour } else { Reply::Answers };
    }
    match no_tour.is_some_and(|words| printed.says_no_tour(words, Kind::Any)) {
        true => Reply::SaysNoTour,
        false if admits_failure(&execution.output) => Reply::Answers,
        false => Reply::Declines,
    }
}

fn admits_failure(output: &[u8]) -> bool {
    let last_line: String = decode(output).trim_end().lines().next_back().unwrap_or_default().to_lowercase();
    FAILED_SEARCH.iter().any(|words| last_line.contains(words))
}

fn is_repeating(output: &[u8]) -> bool {
    let end: &[u8] = &output[output.len() - REPEATED_BYTES..];
    (1..=REPEATED_BYTES).any(|period| output[..output.len() - period].ends_with(end))
}
