//! `knight`: answer each puzzle as it arrives.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use crate::cli::failure::{tell, Failure, SUCCESS, UNKNOWN};
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::source::Puzzles;
use crate::cli::{fit, progress};
use crate::engine::outcome::NoAnswer;
use crate::output::{reason, stats, Sheet};
use crate::solver::Solver;

pub fn run(operands: &[OsString], options: &Options, output: &Output) -> Result<u8, Failure> {
    let mut puzzles = Puzzles::to_answer(operands, options, output)?;
    let mut solver = Solver::new(options.textbook, options.seed);
    let has_colour =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").map_or(true, |value| value.is_empty());
    let mut exit_code = SUCCESS;
    for case in 1u64.. {
        let Some(puzzle) = puzzles.next_puzzle()? else { break };
        let in_case = |message: String| if case > 1 { format!("case {case}: {message}") } else { message };
        let rules =
            fit::strategy(options, &puzzle).and_then(|()| fit::rules(options, &puzzle)).map_err(in_case)?;
        let (format, window) = fit::presentation(options, &puzzle).map_err(in_case)?;
        if case > 1 && format.is_picture() {
            return Err(in_case("a picture shows one case; give each an input of its own".to_owned()).into());
        }

        let sink = &mut *output.sink.borrow_mut();
        // Earlier answers should not wait for a search that may be long.
        if puzzle.is_hunt() || rules.ending.square.is_some() || options.textbook.is_some() {
            sink.flush()?;
        }
        let mut effort = options.effort();
        let outcome = solver.solve(&puzzle, rules, &mut effort);
        let stats = options.wants_stats.then(|| stats::describe(&effort));
        progress::clear();

        sink.begin_answer();
        sink.text(if case > 1 { format.gap() } else { "" });
        let mut remark: Option<String> = None;
        match &outcome {
            Ok(answer) => format.write(
                &Sheet { puzzle: &puzzle, answer, window, base: options.base.unwrap_or(0), has_colour },
                sink,
            )?,
            Err(NoAnswer::Impossible(why)) => {
                sink.text(format.impossible());
                remark = Some(reason::explain(why, &puzzle));
            }
            Err(NoAnswer::OutOfTime) => {
                sink.text(format.unknown());
                remark = Some(
                    "time ran out with no answer and no proof; raise --time-limit, or give 0 for none"
                        .to_owned(),
                );
                exit_code = UNKNOWN;
            }
        }
        progress::clear();
        for message in remark.map(|remark| format!("knight: {}", in_case(remark))).into_iter().chain(stats) {
            sink.flush()?;
            tell(&message);
        }
    }
    Ok(exit_code)
}
