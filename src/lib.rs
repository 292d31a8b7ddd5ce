//! Knight's tours and shortest knight's routes, and the `knight` command.
//!
//! Use it to find a tour of any board up to 10⁹ squares a side, to list or count tours, to collect
//! treasure by the shortest route, or to check somebody's answer. Where there is no answer, the
//! error is a proof in words. Everything begins with a [`Board`]:
//!
//! ```
//! use knights_tour::{Board, ErrorKind, Kind, Square};
//!
//! let board = Board::rectangle(8, 8)?;
//! let a1 = Square::parse("a1", &board)?;
//! let h8 = Square::parse("h8", &board)?;
//!
//! let tour = board.tours().from(a1).kind(Kind::Closed).find()?;
//! assert_eq!(tour.squares().count(), 64);
//! assert_eq!(board.route(a1, &[h8]).find()?.steps(), 6);
//! assert_eq!(board.distances(a1)?.to(h8), Some(6));
//!
//! // Both corners are dark, so too few dark squares are left.
//! let mutilated = board.with_holes([a1, h8])?;
//! assert_eq!(mutilated.tours().find().unwrap_err().kind(), ErrorKind::Impossible);
//! # Ok::<(), knights_tour::Error>(())
//! ```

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
mod request;
mod route;
mod search;
mod solver;
mod survey;
mod table;
mod tester;
mod text;
mod tour;

pub use crate::api::completions::Completions;
pub use crate::api::distances::distance;
pub use crate::api::error::{Error, ErrorKind};
pub use crate::api::routes::Routes;
pub use crate::api::tour::{NoTour, Tour};
pub use crate::api::tours::Tours;
pub use crate::board::distance::Distances;
pub use crate::board::grid::Board;
pub use crate::board::square::Square;
pub use crate::count::estimate::Estimate;
pub use crate::count::natural::Natural;
pub use crate::puzzle::Puzzle;
pub use crate::route::hunt::Route;
pub use crate::tour::ending::Kind;
pub use crate::tour::small::textbook::Textbook;

/// Runs the `knight` command on this process's standard streams, with the arguments after its name.
///
/// ```
/// let exit_code = knights_tour::run(["distance", "a1", "h8"].map(Into::into));
/// assert_eq!(format!("{exit_code:?}"), format!("{:?}", std::process::ExitCode::SUCCESS));
/// ```
pub fn run(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> std::process::ExitCode {
    cli::run(arguments, &cli::console::Console::of_process()).into()
}
