//! Squares, boards and the knight's move: the words that every engine speaks.

pub mod distance;
pub mod grid;
pub mod lattice;
pub mod notation;
pub mod order;
pub mod size;
pub mod square;
