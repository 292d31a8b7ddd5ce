//! The limits that belong to no one engine.

use crate::board::grid::MAX_GRID_SIDE;

/// A tour with a chosen end is held square by square, so its board may be no larger than this.
pub const MAX_SQUARES_WITH_END: u64 = MAX_GRID_SIDE as u64 * MAX_GRID_SIDE as u64;
pub const MAX_SIDE_WITH_END: u32 = 1_000_000;

pub const MAX_PRINTED_SQUARES: u64 = 10_000_000_000;
pub const MAX_PICTURED_SQUARES: u64 = 250_000;
