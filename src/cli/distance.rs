//! `knight distance`: a table, or one number, for each puzzle.

use std::ffi::OsString;
use std::io::Write;

use crate::board::distance::Distances;
use crate::board::square::Square;
use crate::cli::failure::{in_case, Failure, SUCCESS};
use crate::cli::fit;
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::source::Puzzles;
use crate::output::{distances, Format};
use crate::puzzle::Puzzle;

pub fn run(operands: &[OsString], options: &Options, output: &Output) -> Result<u8, Failure> {
    let mut puzzles = Puzzles::to_answer(operands, options, output)?;
    for case in 1u64.. {
        let Some(puzzle) = puzzles.next_puzzle()? else { break };
        let in_case = |message: String| in_case(case, message);
        let listed: &[Square] = if puzzles.reader.holds_squares() { &puzzle.treasures } else { &[] };
        let target = target(options, &puzzle, listed).map_err(in_case)?;
        let sink = &mut *output.sink.borrow_mut();
        if let Some(target) = target {
            writeln!(
                sink,
                "{}",
                Distances::new(&puzzle.board, puzzle.start).to(target).map_or(-1, i64::from)
            )?;
            continue;
        }
        let format = options.format.unwrap_or(Format::Matrix);
        if !matches!(format, Format::Matrix | Format::Json | Format::Board | Format::Svg) {
            return Err("a table of distances is no path; give --format matrix, json, board or svg"
                .to_owned()
                .into());
        }
        let window = fit::window(options, &puzzle, format, case).map_err(in_case)?;
        sink.begin_answer();
        sink.text(if case > 1 { format.gap() } else { "" });
        distances::write(&puzzle, &window, format, output.has_colour, sink)?;
    }
    Ok(SUCCESS)
}

fn target(options: &Options, puzzle: &Puzzle, listed: &[Square]) -> Result<Option<Square>, String> {
    let target = match (fit::end(options, puzzle)?, listed) {
        (end, []) => end,
        (None, &[second]) => Some(second),
        _ => {
            return Err("a distance is between two squares; for a route through more, leave `distance` out"
                .to_owned())
        }
    };
    let is_one_number = matches!(options.format, None | Some(Format::Matrix | Format::Json | Format::Steps));
    if target.is_some() && (options.window.is_some() || !is_one_number) {
        return Err("the distance to one square is one number; leave --window and --format out".to_owned());
    }
    Ok(target)
}
