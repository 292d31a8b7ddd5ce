//! The bitboard `search`, put to work on boards of up to 128 squares.
//!
//! `board` gives it squares and a budget. `finder` wants one tour, quickly, and `mixing` varies it for a seed.
//! `listing` wants them all, or wants them found as a `textbook` would; a `trace` records how.

pub mod board;
pub mod finder;
pub mod finding;
pub mod listing;
mod mixing;
#[cfg(test)]
mod tests;
pub mod textbook;
pub mod trace;
