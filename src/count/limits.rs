//! What is too large to count.

use crate::engine::outcome::OutOfTime;

/// The short side of the widest full rectangles whose states fit in memory.
pub const MAX_WIDTH: u32 = 6;
pub const MAX_LENGTH: u32 = 100_000;
/// The most squares on the frontier, and the most moves that lead to them from behind it.
pub const MAX_FRONTIER: usize = 25;
pub const MAX_CROSSING_MOVES: usize = 36;
pub const MAX_MEMORY_MB: usize = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Width,
    Length,
    Frontier,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    Over(Limit),
    OutOfTime,
}

impl From<OutOfTime> for Uncounted {
    fn from(_: OutOfTime) -> Uncounted {
        Uncounted::OutOfTime
    }
}
