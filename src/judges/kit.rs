//! Input, output, and the way in to the searches.

use std::cmp::Reverse;
use std::fmt::{Display, Write};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::search::{Search, Spot};
use crate::tour::ending::Kind;
use crate::tour::rectangle::tiling::Tiling;
use crate::tour::small::finder::Finder;

/// Wherever a rectangle has a tour, one starts here.
pub const CORNER: Square = Square::new(0, 0);

pub fn numbers(input: &str) -> Vec<u32> {
    input.split_whitespace().flat_map(str::parse).collect()
}

/// One line for each row, with a space between its entries.
pub fn matrix<T: Display>(size: Size, entry: impl Fn(Square) -> T) -> String {
    size.squares().fold(String::new(), |mut text, square| {
        let _ = write!(text, "{}", entry(square));
        text.push(if square.column + 1 == size.columns { '\n' } else { ' ' });
        text
    })
}

/// The squares of a tour in order, on a board of up to 64 squares.
pub fn small_tour(size: Size, start: Square) -> Option<Vec<Square>> {
    // The rim is what gets stranded, so it wins ties.
    let mut squares: Vec<Square> = size.squares().collect();
    squares.sort_by_key(|&square| Reverse(size.remoteness(square)));
    let mut tours: Search<u64> =
        Search::new(squares.len(), |from, to| squares[from].is_move_from(squares[to]));
    tours.begin(squares.iter().position(|&square| square == start)? as Spot, u64::MAX);
    Some(tours.next()?[..squares.len()].iter().map(|&spot| squares[usize::from(spot)]).collect())
}

/// A tour of a board of any size; `None` if it is proven that there is no such tour.
pub fn tiled_tour(size: Size, start: Square, kind: Kind) -> Option<Tiling> {
    Tiling::new(size, start, kind, &mut Finder::new(), &mut Counters::new()).ok()
}
