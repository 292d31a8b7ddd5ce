//! Tours: paths that visit every open square once.

pub mod ending;
pub mod numbering;
pub mod rectangle;
pub mod search;
pub mod shape;
