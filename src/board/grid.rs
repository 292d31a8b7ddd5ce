//! A board: a rectangle, less its holes.

use crate::board::size::Size;
use crate::board::square::Square;

/// The longest side of a board that is held in memory square by square.
pub const MAX_GRID_SIDE: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// In reading order; empty if there is no hole, so that a plain rectangle costs nothing.
    holes: Vec<bool>,
    open_count: u64,
}

impl Board {
    pub fn rectangle(size: Size) -> Board {
        Board { size, holes: Vec::new(), open_count: size.area() }
    }

    /// `holes` has one entry for each square, in reading order.
    pub fn with_holes(size: Size, holes: Vec<bool>) -> Board {
        match holes.iter().filter(|&&hole| hole).count() as u64 {
            0 => Board::rectangle(size),
            hole_count => Board { size, holes, open_count: size.area() - hole_count },
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    pub fn open_count(&self) -> u64 {
        self.open_count
    }

    /// Whether a knight may land here.
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !(self.has_holes() && self.holes[self.size.index(square)])
    }

    pub fn open_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.size.squares().filter(move |&square| self.is_open(square))
    }

    pub fn moves_from(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        self.size.moves_from(square).filter(move |&next| self.is_open(next))
    }
}
