//! The library's public types. Each checks its arguments, makes a request, and hands it to the same
//! solver that the command uses.

mod board;
pub mod completions;
pub mod distances;
pub mod error;
mod options;
pub mod routes;
#[cfg(test)]
mod tests;
pub mod tour;
pub mod tours;
