//! Testing somebody's solver.
//!
//! A `suite` holds the cases, and `source` turns a source file into a `program`. A `trial` runs that
//! on each case as a `process`, judges the output, and shrinks the first failure.

pub mod cases;
mod hints;
pub mod process;
pub mod program;
mod reaper;
pub mod source;
pub mod suite;
pub mod template;
mod treasures;
pub mod trial;
pub mod untestable;
