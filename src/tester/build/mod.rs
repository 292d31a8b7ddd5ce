//! From source files to a program, which is built once in a temporary folder.
//!
//! `entrants` sorts the operands into submissions, each a main `file` with its parts. The `workshop` finds a `toolchain`
//! that works, and tries to `compile` with it. Each `language` is a row of the table in `supported`. A LeetCode function
//! is given a `driver` that calls it.

mod code;
mod compile;
mod driver;
mod entrants;
mod file;
mod imports;
mod language;
mod needs;
mod submission;
mod supported;
mod toolchain;
mod warnings;
mod workshop;

pub use compile::Built;
pub use entrants::{Entrant, Operands};
pub use file::SourceFile;
pub use imports::missing_import;
pub use submission::Submission;
pub use supported::is_source;
pub use workshop::{Purpose, Workshop};
