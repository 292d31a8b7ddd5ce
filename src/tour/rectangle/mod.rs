//! Tours of full rectangles of any size.
//!
//! `existence` decides whether there is one. `root` searches a small block round the start, and
//! `tiling` hangs the rest of the board on it as `detour`s. A small board may be searched `whole`.

pub mod detour;
pub mod existence;
pub mod four_lines;
pub mod frame;
pub mod root;
mod run;
pub mod tiling;
pub mod whole;

#[cfg(test)]
mod tests;
