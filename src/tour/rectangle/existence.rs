//! Which starts have a tour on a full rectangle, decided without searching.
//!
//! Closed tours follow Schwenk's theorem (1991). For the others, the arguments below and a few
//! small exceptions are the only obstacles: wherever none applies, the tiling builds a tour.

use crate::board::size::Size;
use crate::board::square::{Colour, Square};
use crate::engine::outcome::Reason;
use crate::tour::ending::Kind;
use crate::tour::rectangle::four_lines;

/// `Ok` if a tour of this kind starts here, and otherwise why not.
pub fn decide(size: Size, start: Square, kind: Kind) -> Result<(), Reason> {
    let (light, dark) = (size.area().div_ceil(2), size.area() / 2);
    let sides = (size.short_side(), size.long_side());
    match (sides, kind) {
        ((1, 1), Kind::Any | Kind::Open) => Ok(()),
        ((1, _) | (2, 2), _) => Err(Reason::NoMove(start)),
        ((2, _), _) => Err(Reason::TooNarrow),
        ((3, 3), _) => Err(Reason::NoMove(Square::new(1, 1))),
        (_, Kind::Closed) if light != dark => Err(Reason::ColoursClosed { light, dark }),
        ((4, _) | (3, 4), Kind::Closed) => Err(Reason::FourLinesClosed),
        ((3, 6 | 8), Kind::Closed) => Err(Reason::SmallException),
        (_, Kind::Closed) => Ok(()),
        _ if light != dark && start.colour() == Colour::Dark => {
            Err(Reason::Colours { light, dark, start: Colour::Dark })
        }
        _ if is_small_exception(size, start) => Err(Reason::SmallException),
        _ if four_lines::is_inner(size, start) => Err(Reason::FourLinesInner(start)),
        (_, Kind::Open) => can_stay_open(size, start),
        (_, Kind::Any) => Ok(()),
    }
}

fn is_small_exception(size: Size, start: Square) -> bool {
    let (size, start) =
        if size.rows <= size.columns { (size, start) } else { (size.transposed(), start.transposed()) };
    matches!(
        (size.rows, size.columns, start.row, start.column),
        (3, 5 | 6, _, _) | (4, 4, _, _) | (3, 7, 1, 3) | (3, 8, 1, 2 | 5)
    )
}

/// A corner that is not an end uses both its moves. The start has only one to give, so of two
/// corners beside it, one is last.
fn can_stay_open(size: Size, start: Square) -> Result<(), Reason> {
    let corners = size.corners();
    let mut near = corners.iter().filter(|corner| corner.is_move_from(start));
    match (near.next(), near.next()) {
        (Some(&one), Some(&other)) => Err(Reason::BetweenCorners(one, other)),
        _ => Ok(()),
    }
}
