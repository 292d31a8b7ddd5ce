//! The bitboard search: a path through every one of at most 128 squares.
//!
//! Start with `depth_first`, which is the whole algorithm; `table` and `degrees` are its data.

pub mod degrees;
pub mod depth_first;
pub mod finder;
pub mod table;
#[cfg(test)]
mod tests;
pub mod textbook;
