//! Tours of narrow boards, by sweeping them and deciding each square's moves in turn.
//!
//! The squares behind matter only through the loose ends that they leave on the next two lines, so
//! all partial tours with the same loose ends are one `state`. A `plan` fixes the order, and a
//! `turn` takes a state to its successors. `probe` follows them depth first to find one tour;
//! `count` follows them all.

pub mod plan;
pub mod probe;
pub mod state;
pub mod turn;

/// The most squares on the frontier, and the most moves that lead to them from behind it.
pub const MAX_FRONTIER: usize = 25;
pub const MAX_CROSSING_MOVES: usize = 36;
