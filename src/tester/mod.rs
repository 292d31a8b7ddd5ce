//! Testing somebody's solver.
//!
//! A `suite` holds the cases, and `source` turns source files into a `program`. A `trial` has the `runner`
//! start that as a `process` for each case, judges the output, and shrinks the first failure. A LeetCode
//! function gets one process for all its `calls`. If nothing says how a source wants its case, `forms` finds out.

mod calls;
mod capture;
pub mod cases;
pub mod forms;
mod hints;
pub mod judged;
mod paths;
pub mod policy;
pub mod process;
pub mod program;
mod reaper;
pub mod runner;
pub mod source;
pub mod stopwatch;
pub mod suite;
pub mod template;
mod treasures;
pub mod trial;
pub mod untestable;
