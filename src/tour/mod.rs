//! Tours: paths that visit every open square once.

pub mod colours;
pub mod ending;
pub mod frontier;
pub mod packed;
pub mod rectangle;
pub mod shape;
pub mod small;
pub mod starts;
