//! Finishing a tour of up to 128 squares of which some step numbers are given.
//!
//! A `clash` of two clues is looked for first. Then `domains` narrows each square's steps and
//! moves, and `branching` guesses where that stalls. Both lose no tour, so running out is a proof.

pub mod branching;
pub mod clash;
pub mod domains;
pub mod setting;
#[cfg(test)]
mod tests;

use crate::board::grid::Board;
use crate::board::square::Square;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clues {
    pub board: Board,
    /// In the order of their numbers.
    pub given: Vec<Clue>,
    /// The number of the first square.
    pub base: u64,
    /// If the last clue is too large to hold, how it was typed. Its number is then only a stand-in.
    pub oversized: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    /// No less than the base.
    pub number: u64,
    pub square: Square,
}

impl Clues {
    /// The square that must be first, if a clue says so.
    pub fn start(&self) -> Option<Square> {
        self.given.first().filter(|clue| clue.number == self.base).map(|clue| clue.square)
    }

    pub fn number(&self, square: Square) -> Option<u64> {
        self.given.iter().find(|clue| clue.square == square).map(|clue| clue.number)
    }

    pub fn squares(&self) -> Vec<Square> {
        self.given.iter().map(|clue| clue.square).collect()
    }
}
