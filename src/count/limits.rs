//! What is too large to count.

use crate::board::size::Size;
use crate::engine::outcome::OutOfTime;
use crate::tour::frontier::plan::Goal;
use crate::tour::frontier::{MAX_CROSSING_MOVES, MAX_FRONTIER};

/// The short side of the widest long rectangles whose states fit in memory.
pub const MAX_WIDTH: u32 = 6;
pub const MAX_LENGTH: u32 = 100_000;
pub const MAX_MEMORY_MB: usize = 2000;
pub const MAX_ESTIMATED_SQUARES: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Width,
    Length,
    Frontier,
    Memory,
    Estimate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    Over(Limit),
    OutOfTime,
    /// No sample of an estimate was a tour. That does not prove that there is none.
    NoSample,
}

impl std::fmt::Display for Limit {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Limit::Width => write!(
                out,
                "rectangles with a side of at most {MAX_WIDTH}, 7x7, 7x8, and the closed tours of 8x8"
            ),
            Limit::Estimate => write!(out, "{MAX_ESTIMATED_SQUARES} squares"),
            Limit::Length => write!(out, "sides of at most {MAX_LENGTH}"),
            Limit::Frontier => {
                write!(
                    out,
                    "a frontier of {MAX_FRONTIER} squares and {MAX_CROSSING_MOVES} moves across the board"
                )
            }
            Limit::Memory => {
                write!(
                    out,
                    "{MAX_MEMORY_MB} MB of memory, or what the system gives, and this count needs more"
                )
            }
        }
    }
}

impl From<OutOfTime> for Uncounted {
    fn from(_: OutOfTime) -> Uncounted {
        Uncounted::OutOfTime
    }
}

pub fn check_rectangle(size: Size, goal: Goal) -> Result<(), Uncounted> {
    let widest_in_halves = if matches!(goal, Goal::Cycles) { 8 } else { 7 };
    if size.long_side() <= 8 && size.short_side() <= widest_in_halves {
        Ok(())
    } else if size.short_side() > MAX_WIDTH {
        Err(Uncounted::Over(Limit::Width))
    } else if size.long_side() > MAX_LENGTH {
        Err(Uncounted::Over(Limit::Length))
    } else {
        check_memory(size, goal)
    }
}

/// Along a rectangle the states soon reach a steady number, while their counts go on growing. So
/// its memory is known beforehand. Both figures are measured, and rounded down.
fn check_memory(size: Size, goal: Goal) -> Result<(), Uncounted> {
    let (states, bits_per_line): ([u64; 3], f64) = match size.short_side() {
        3 => ([60, 250, 390], 1.5),
        4 => ([0, 4000, 5900], 2.1),
        5 => ([28_000, 150_000, 230_000], 3.6),
        6 => ([510_000, 3_200_000, 5_000_000], 4.8),
        _ => return Ok(()),
    };
    let states = match goal {
        Goal::Cycles | Goal::Between(..) => states[0],
        Goal::From(_) | Goal::AwayFrom(_) => states[1],
        Goal::Paths => states[2],
    };
    // A state and its count stand once in the list, and have three places in the table.
    let words = 2 + (bits_per_line * f64::from(size.long_side().saturating_sub(8))) as u64 / 64;
    if 4 * 8 * words * states > MAX_MEMORY_MB as u64 * 1_000_000 {
        return Err(Uncounted::Over(Limit::Memory));
    }
    Ok(())
}
