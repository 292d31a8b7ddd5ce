//! From source files to a program. It is built once, in a temporary folder.
//!
//! The `operands` are sorted into submissions, each a main `file` with its parts. The `workshop` finds a
//! tool that works, and makes each `attempt` at a build. A `language` is a row of a `table`, and a LeetCode
//! function is given a `driver` that calls it.

mod attempt;
mod code;
mod driver;
pub mod file;
pub mod language;
mod needs;
pub mod operands;
pub mod submission;
mod table;
pub mod tools;
pub mod workshop;
