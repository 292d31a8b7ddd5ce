//! Running somebody's solver: the `cases` that it is given, the `template` in which it wants them,
//! and its `process`.

pub mod cases;
pub mod process;
mod reaper;
pub mod template;
