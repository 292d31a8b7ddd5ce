//! Which searches can be surveyed, and on how large a board.

use crate::search::CAPACITY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Backtracking,
    Warnsdorff,
    /// Warnsdorff's rule with no step back.
    Greedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starts {
    One,
    Every,
}

impl Strategy {
    pub const ALL: [Strategy; 3] = [Strategy::Backtracking, Strategy::Warnsdorff, Strategy::Greedy];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Backtracking => "backtracking",
            Strategy::Warnsdorff => "warnsdorff",
            Strategy::Greedy => "greedy",
        }
    }

    pub fn most_squares(self, starts: Starts) -> u64 {
        match (self, starts) {
            (Strategy::Greedy, Starts::One) => 1_000_000,
            (Strategy::Greedy, Starts::Every) => 10_000,
            (Strategy::Backtracking | Strategy::Warnsdorff, _) => CAPACITY as u64,
        }
    }
}
