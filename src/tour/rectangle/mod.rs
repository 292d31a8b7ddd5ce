//! Tours of full rectangles of any size.
//!
//! `existence` decides whether there is one. `root` picks a small block round the start, and `tiling` hangs the
//! rest of the board on it as `detour`s. A small board is all root. Boards of every size are made of the same few
//! `blocks`, so each is searched only once. `builder` leads the others, and is the place to start reading.

mod blocks;
pub mod builder;
mod by_size;
pub mod detour;
pub mod existence;
pub mod four_lines;
pub mod frame;
pub mod root;
mod run;
pub mod tiling;

#[cfg(test)]
mod tests;
