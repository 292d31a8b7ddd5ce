//! `knight count`: one exact number for each puzzle.

use std::ffi::OsString;
use std::io::Write;

use crate::cli::failure::{tell, Failure, SUCCESS, UNKNOWN};
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::source::Puzzles;
use crate::cli::{fit, progress};
use crate::count::count;
use crate::count::limits::{Limit, Uncounted, MAX_LENGTH, MAX_MEMORY_MB, MAX_WIDTH};
use crate::engine::counters::Counters;
use crate::output::stats;
use crate::tour::ending::Kind;
use crate::tour::frontier::{MAX_CROSSING_MOVES, MAX_FRONTIER};

pub fn run(operands: &[OsString], options: &Options, mut output: &Output) -> Result<u8, Failure> {
    let mut puzzles = Puzzles::to_answer(operands, options, output)?;
    let mut exit_code = SUCCESS;
    while let Some(puzzle) = puzzles.next_puzzle()? {
        let (ending, start) =
            (fit::ending(options, &puzzle)?, (!puzzles.reader.named_no_start()).then_some(puzzle.start));
        if puzzle.is_hunt() {
            let mend = "remove it, or say with --symbols that it is empty";
            return Err(format!("count counts tours, and this puzzle has treasure; {mend}").into());
        } else if start.is_none() && ending.square.is_some() && ending.kind != Kind::Any {
            return Err("--end with --closed or --open needs a start; give M N R C".to_owned().into());
        }
        let (deadline, mut counters) = (options.deadline(), Counters::new());
        let counted = count(&puzzle.board, start, ending, &deadline, &mut counters);
        progress::clear();
        match &counted {
            Ok(number) => writeln!(output, "{number}")?,
            Err(Uncounted::OutOfTime) => writeln!(output, "unknown")?,
            Err(Uncounted::Over(limit)) => {
                return Err(format!("count is limited to {}; give a smaller board", describe(*limit)).into())
            }
        }
        output.flush()?;
        if counted.is_err() {
            tell("knight: time ran out before the count was done; raise --time-limit, or leave it out");
            exit_code = UNKNOWN;
        }
        if options.wants_stats {
            tell(&stats::describe(&counters, deadline.elapsed()));
        }
    }
    Ok(exit_code)
}

fn describe(limit: Limit) -> String {
    match limit {
        Limit::Width => format!("rectangles with a side of at most {MAX_WIDTH}"),
        Limit::Length => format!("sides of at most {MAX_LENGTH}"),
        Limit::Frontier => {
            format!("a frontier of {MAX_FRONTIER} squares and {MAX_CROSSING_MOVES} moves across the board")
        }
        Limit::Memory => {
            format!("{MAX_MEMORY_MB} MB of memory, or what the system gives, and this count needs more")
        }
    }
}
