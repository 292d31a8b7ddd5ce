//! Whether the options fit a puzzle, and the puzzle the limits. Whatever does not is refused before any work.

use crate::board::notation::{describe, Name};
use crate::board::square::Square;
use crate::cli::options::{End, Options, FORMATS};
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

pub fn ending(options: &Options, puzzle: &Puzzle) -> Result<Ending, String> {
    let size = puzzle.board.size();
    let Some(end) = options.end else { return Ok(Ending { kind: options.kind, square: None }) };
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
    refuse_if(!puzzle.board.is_open(square), || {
        format!("--end {} is a hole; give an open square", describe(square, size))
    })?;
    Ok(Ending { kind: options.kind, square: Some(square) })
}

pub fn rules(options: &Options, puzzle: &Puzzle) -> Result<Rules, String> {
    let (ending, size) = (ending(options, puzzle)?, puzzle.board.size());
    if puzzle.is_hunt() {
        let for_tours = [
            ("--open", ending.kind == Kind::Open),
            ("--any-start", options.start == Start::Anywhere),
            ("--all", options.wants_all),
            ("--strategy", options.textbook.is_some()),
            ("--window", options.window.is_some()),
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
    let on_bitboards = [("--all", options.wants_all), ("a textbook --strategy", options.textbook.is_some())];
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

pub fn presentation(options: &Options, puzzle: &Puzzle) -> Result<(Format, Window), String> {
    let (size, is_hunt) = (puzzle.board.size(), puzzle.is_hunt());
    let format = options.format.unwrap_or(if is_hunt { Format::Report } else { Format::Matrix });
    let name = || FORMATS.iter().find(|(_, known)| *known == format).map_or("", |(name, _)| name);
    let has_numbers =
        format != Format::Moves && !(is_hunt && matches!(format, Format::Report | Format::Json));
    refuse_if(options.base.is_some() && !has_numbers, || {
        format!(
            "--base applies to visit numbers, and this {} has none; leave it out, or use --format matrix",
            name()
        )
    })?;

    refuse_if(options.wants_all && format.is_picture(), || {
        "a picture shows one tour; leave --all out, or choose a text format".to_owned()
    })?;
    if let Some(window) = &options.window {
        let is_whole_path = matches!(format, Format::Moves | Format::Html);
        refuse_if(is_whole_path, || {
            format!(
                "--format {} follows the whole path; with --window use matrix, json, board, report or svg",
                name()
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
    refuse_if(shown > limit, || {
        let mend = if is_hunt { "choose a text format" } else { "show a part with --window R,C,H,W" };
        format!("{shown} squares are over the limit of {limit} {what}; {mend}")
    })?;
    Ok((format, window))
}
