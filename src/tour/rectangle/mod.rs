//! Tours of full rectangles of any size.
//!
//! `existence` decides whether there is one. `root` searches a small block round the start, and
//! `tiling` hangs the rest of the board on it as `detour`s.

pub mod detour;
pub mod existence;
pub mod four_lines;
pub mod frame;
pub mod root;
pub mod tiling;

#[cfg(test)]
mod tests;
