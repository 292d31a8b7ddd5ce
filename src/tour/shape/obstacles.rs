//! Reasons against a tour that a count of colours, or of each square's moves, reveals.

use crate::board::grid::Board;
use crate::board::square::{Colour, Square};
use crate::engine::effort::Effort;
use crate::engine::outcome::{Outcome, Reason};
use crate::tour::ending::{Ending, Kind};

pub fn check(board: &Board, start: Square, ending: Ending, effort: &Effort) -> Outcome<()> {
    let count = board.open_count();
    if let Some(end) =
        ending.square.filter(|&end| !ending.kind.allows(start, end) || (end == start && count > 1))
    {
        return Err(Reason::EndExcluded(end).into());
    }
    if count == 1 {
        return if ending.allows(start, start) { Ok(()) } else { Err(Reason::NoMove(start).into()) };
    }

    let mut light = 0;
    let mut last: Vec<Square> = Vec::new();
    for (turn, square) in board.open_squares().enumerate() {
        effort.check_time_at(turn)?;
        light += u64::from(square.colour() == Colour::Light);
        match board.moves_from(square).take(2).count() {
            0 => return Err(Reason::NoMove(square).into()),
            1 if square != start => last.push(square),
            _ => {}
        }
    }
    check_colours(light, count - light, start, ending)?;

    let end_colour = start.colour().after(count - 1);
    match last[..] {
        [] => Ok(()),
        [end] if end.colour() == end_colour && ending.allows(start, end) => Ok(()),
        _ => Err(Reason::MustBeLast(last).into()),
    }
}

fn check_colours(light: u64, dark: u64, start: Square, ending: Ending) -> Result<(), Reason> {
    let (own, other) = if start.colour() == Colour::Light { (light, dark) } else { (dark, light) };
    if ending.kind == Kind::Closed && light != dark {
        return Err(Reason::ColoursClosed { light, dark });
    }
    if own != other && own != other + 1 {
        return Err(Reason::Colours { light, dark, start: start.colour() });
    }
    match ending.square {
        Some(end) if end.colour() != start.colour().after(light + dark - 1) => Err(Reason::EndColour(end)),
        _ => Ok(()),
    }
}
