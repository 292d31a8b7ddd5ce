//! Whether the options fit a puzzle, and the puzzle the limits. Whatever does not is refused before any work.

use crate::board::notation::{describe, Name};
use crate::board::square::Square;
use crate::cli::options::{End, Options, FORMATS};
use crate::input::limits::check_treasure;
use crate::output::{Format, Window, MAX_PICTURED_SQUARES, MAX_PRINTED_SQUARES};
use crate::puzzle::{Puzzle, Rules, Start};
use crate::route::hunt::Revisits;
use crate::search::CAPACITY;
use crate::solver::{MAX_SIDE_WITH_END, MAX_SQUARES_WITH_END};
use crate::tour::ending::{Ending, Kind};
use crate::tour::small::textbook::Textbook;

fn refuse_if(is_wrong: bool, message: impl FnOnce() -> String) -> Result<(), String> {
    if is_wrong {
        Err(message())
    } else {
        Ok(())
    }
}

pub fn end(options: &Options, puzzle: &Puzzle) -> Result<Option<Square>, String> {
    let size = puzzle.board.size();
    let Some(end) = options.end else { return Ok(None) };
    let square = match end {
        End::Named(name) => name.on(size),
        End::At(square) => size.contains(square).then_some(square),
    };
    let square = square.ok_or_else(|| {
        let (name, last) = (Name::of(Square::new(0, size.columns - 1), size), size.corners()[3]);
        format!(
            "--end is off the {size} board; give a square from a1 to {name}, or from 0,0 to {},{}",
            last.row, last.column
        )
    })?;
    Ok(Some(square))
}

pub fn ending(options: &Options, puzzle: &Puzzle) -> Result<Ending, String> {
    match end(options, puzzle)? {
        Some(hole) if !puzzle.board.is_open(hole) => {
            Err(format!("--end {} is a hole; give an open square", describe(hole, puzzle.board.size())))
        }
        square => Ok(Ending { kind: options.kind, square }),
    }
}

pub fn rules(options: &Options, puzzle: &Puzzle) -> Result<Rules, String> {
    let (ending, size) = (ending(options, puzzle)?, puzzle.board.size());
    if puzzle.is_hunt() {
        check_treasure(puzzle)?;
        let for_tours = [
            ("--open", ending.kind == Kind::Open),
            ("--any-start", options.start == Start::Anywhere),
            ("--all", options.wants_all),
            ("--strategy", options.textbook.is_some()),
            ("--window", options.window.is_some()),
            ("--trace", options.wants_trace),
        ];
        if let Some((name, _)) = for_tours.iter().find(|(_, is_given)| *is_given) {
            return Err(format!("{name} applies to tours, and this puzzle has treasure; leave it out"));
        }
        let ends_away = ending.square.is_some_and(|end| end != puzzle.start);
        refuse_if(ending.kind == Kind::Closed && ends_away, || {
            "a --closed route ends on its start, and --end names another square; keep one".to_owned()
        })?;
    } else {
        refuse_if(options.revisits == Revisits::Forbidden, || {
            "--no-revisit applies to routes, and this puzzle has no treasure; leave it out".to_owned()
        })?;
        let is_too_large = size.area() > MAX_SQUARES_WITH_END || size.long_side() > MAX_SIDE_WITH_END;
        refuse_if(ending.square.is_some() && is_too_large, || {
            let limit = format!("{MAX_SQUARES_WITH_END} squares and sides of {MAX_SIDE_WITH_END}");
            format!("--end is limited to {limit}; on {size}, leave it out")
        })?;
    }
    Ok(Rules { start: options.start, ending, revisits: options.revisits })
}

pub fn strategy(options: &Options, puzzle: &Puzzle) -> Result<(), String> {
    let squares = puzzle.board.open_count();
    let on_bitboards = [
        ("--all", options.wants_all),
        ("--trace", options.wants_trace),
        ("a textbook --strategy", options.textbook.is_some()),
    ];
    if let Some((name, _)) = on_bitboards.iter().find(|(_, is_given)| *is_given && squares > CAPACITY as u64)
    {
        return Err(format!(
            "{name} is limited to {CAPACITY} squares, and this board has {squares}; leave it out"
        ));
    }
    refuse_if(
        options.seed.is_some() && options.textbook.is_some_and(|textbook| textbook != Textbook::Warnsdorff),
        || "this --strategy tries moves in one fixed order; leave --seed out".to_owned(),
    )
}

pub fn presentation(options: &Options, puzzle: &Puzzle, case: u64) -> Result<(Format, Window), String> {
    let is_hunt = puzzle.is_hunt();
    let format = options.format.unwrap_or(if is_hunt { Format::Report } else { Format::Matrix });
    let lacks_numbers = matches!(
        (format, is_hunt),
        (Format::Moves | Format::Steps, _) | (Format::Report | Format::Json, true)
    );
    refuse_if(options.base.is_some() && lacks_numbers, || {
        format!(
            "--base applies to visit numbers, and this {} has none; leave it out, or use --format matrix",
            name(format)
        )
    })?;

    one_picture(options, format)?;
    refuse_if(options.wants_trace && format != Format::Html, || {
        "--trace makes a page; add --format html".to_owned()
    })?;
    Ok((format, window(options, puzzle, format, case)?))
}

pub fn one_picture(options: &Options, format: Format) -> Result<(), String> {
    refuse_if(options.wants_all && format.is_picture(), || {
        "a picture shows one tour; leave --all out, or choose a text format".to_owned()
    })
}

fn name(format: Format) -> &'static str {
    FORMATS.iter().find(|(_, known)| *known == format).map_or("", |(name, _)| name)
}

/// The part of the board that is shown, if the format can show that much.
pub fn window(options: &Options, puzzle: &Puzzle, format: Format, case: u64) -> Result<Window, String> {
    let size = puzzle.board.size();
    refuse_if(case > 1 && format.is_picture(), || {
        "a picture shows one case; give each an input of its own".to_owned()
    })?;
    if let Some(window) = &options.window {
        let is_whole_path = matches!(format, Format::Moves | Format::Steps | Format::Html);
        refuse_if(is_whole_path, || {
            format!(
                "--format {} follows the whole path; with --window use matrix, json, board, report or svg",
                name(format)
            )
        })?;
        refuse_if(window.rows.end > size.rows || window.columns.end > size.columns, || {
            format!(
                "--window reaches past the {size} board; R + H may be at most {}, and C + W at most {}",
                size.rows, size.columns
            )
        })?;
    }
    let window = options.window.clone().unwrap_or(Window::whole(size));
    let shown = window.size().area();
    let (limit, what) = match format.is_picture() {
        true => (MAX_PICTURED_SQUARES, "in a picture"),
        false => (MAX_PRINTED_SQUARES, "printed"),
    };
    refuse_if(shown > limit && format != Format::Steps, || {
        let mend =
            if puzzle.is_hunt() { "choose a text format" } else { "show a part with --window R,C,H,W" };
        format!("{shown} squares are over the limit of {limit} {what}; {mend}")
    })?;
    Ok(window)
}
