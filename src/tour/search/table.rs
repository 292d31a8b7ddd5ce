//! The moves among a list of squares, as bitboards.
//!
//! Bits follow the list, not the board. So any shape of up to 128 squares fits, and the order of
//! the list is the order in which the search breaks ties.

use crate::board::bitboard::{Bitboard, Spot, CAPACITY};
use crate::board::square::Square;
use crate::tour::search::degrees::Degrees;

pub struct MoveTable {
    squares: [Square; CAPACITY],
    moves: [Bitboard; CAPACITY],
    pub square_count: usize,
    pub all: Bitboard,
    pub degrees: Degrees,
}

impl MoveTable {
    pub fn new(squares: &[Square]) -> MoveTable {
        let mut table = MoveTable {
            squares: [Square::default(); CAPACITY],
            moves: [Bitboard::EMPTY; CAPACITY],
            square_count: squares.len(),
            all: Bitboard::EMPTY,
            degrees: Degrees::default(),
        };
        table.squares[..squares.len()].copy_from_slice(squares);
        table.all = table.those(|_| true);
        for (spot, &square) in squares.iter().enumerate() {
            table.moves[spot] = table.those(|other| other.is_move_from(square));
            table.degrees.raise(table.moves[spot]);
        }
        table
    }

    pub fn square(&self, spot: Spot) -> Square {
        self.squares[usize::from(spot)]
    }

    pub fn moves(&self, spot: Spot) -> Bitboard {
        self.moves[usize::from(spot)]
    }

    pub fn spot(&self, square: Square) -> Spot {
        self.squares.iter().position(|&listed| listed == square).expect("the square is listed") as Spot
    }

    /// The set of the squares that pass a test.
    pub fn those(&self, test: impl Fn(Square) -> bool) -> Bitboard {
        Bitboard::of(self.squares[..self.square_count].iter().map(|&square| test(square)))
    }
}
