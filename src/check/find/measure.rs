//! How much some numbers or squares are like a walk, and which walk is wanted.

use crate::board::size::Size;

#[derive(Clone, Copy)]
pub struct Measure {
    pub visits: u64,
    /// How many of the steps from one visit to the next are knight's moves.
    pub moves: u64,
}

impl Measure {
    /// By chance, at most one step in four is a knight's move. One move alone could be any two numbers.
    pub fn is_walk(self) -> bool {
        self.moves >= 2 && 2 * self.moves >= self.visits
    }

    pub fn is_unbroken(self) -> bool {
        self.moves + 1 == self.visits
    }
}

/// Apart from 1×1, no rectangle with fewer squares has a tour.
pub const FEWEST_SQUARES: u64 = 12;

/// What is looked for.
#[derive(Clone, Copy)]
pub enum Wanted {
    AnyTour,
    Tour { board: Size, squares: u64 },
    Route,
}
