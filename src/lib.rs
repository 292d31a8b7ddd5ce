//! Knight's tours of any rectangle, and the `knight` command.
//!
//! ```
//! use knights_tour::{Kind, Square, Tour};
//!
//! let tour = Tour::new(3, 4, Square::new(0, 0), Kind::Any)?;
//! assert_eq!(tour.step(Square::new(1, 2)), Some(1));
//! assert_eq!(tour.squares().next_back(), Some(Square::new(1, 0)));
//! assert_eq!((tour.rows(), tour.columns(), tour.is_closed()), (3, 4, false));
//! assert_eq!(Tour::all(5, 5, Square::new(0, 0), Kind::Any)?.count(), 304);
//!
//! // The size of the board costs neither time nor memory.
//! let vast = Tour::new(1_000_000_000, 1_000_000_000, Square::new(5, 7), Kind::Closed)?;
//! assert!(vast.square(10u64.pow(18) - 1).unwrap().is_move_from(Square::new(5, 7)));
//!
//! let none = Tour::new(4, 5, Square::new(1, 2), Kind::Any).unwrap_err();
//! assert!(none.is_impossible() && none.to_string().contains("inner row"));
//!
//! assert_eq!(knights_tour::distance(8, 8, Square::new(7, 0), Square::new(0, 7)), Some(6));
//! # Ok::<(), knights_tour::NoTour>(())
//! ```
//!
//! Everything else, from treasure routes to counting, is reached through the command.

/// The examples in the manual are run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/how-it-works.md")]
struct Manual;

mod answer;
mod api;
mod board;
mod check;
mod cli;
mod complete;
mod count;
mod engine;
mod input;
mod judges;
#[cfg(test)]
mod naive;
mod output;
mod puzzle;
mod route;
mod search;
mod solver;
mod tester;
mod tour;

pub use crate::api::{distance, NoTour, Tour};
pub use crate::board::square::Square;
pub use crate::tour::ending::Kind;

/// Runs the `knight` command on this process's standard streams, with the arguments after its name.
pub fn run(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> std::process::ExitCode {
    cli::run(arguments).into()
}
