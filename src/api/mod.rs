//! The library's public types. Each checks its arguments, makes a request, and hands it to the same
//! solver that the command uses.

mod board;
pub mod completions;
pub mod distances;
pub mod error;
pub mod routes;
#[cfg(test)]
mod tests;
pub mod tour;
pub mod tours;

use std::time::Duration;

use crate::answer::Answer;
use crate::api::error::Error;
use crate::api::tour::Tour;
use crate::engine::deadline::Deadline;
use crate::puzzle::Puzzle;
use crate::request::{Choices, Request};
use crate::solver::answers::{Answers, Event};
use crate::solver::Solver;

fn solve(puzzle: &Puzzle, choices: &Choices, limit: Option<Duration>) -> Result<Answer, Error> {
    let deadline = limit.map_or(Deadline::usual(), Deadline::chosen);
    let solved = Solver::new().solve(Request::new(puzzle, choices)?, &deadline);
    solved.map_err(|why| Error::unsolved(&why, puzzle))
}

/// Finds the first answer at once, so that having none is an error and not an empty list.
fn list(
    puzzle: Puzzle,
    choices: &Choices,
    limit: Option<Duration>,
) -> Result<impl Iterator<Item = Result<Tour, Error>>, Error> {
    let request = Request::new(&puzzle, choices)?.for_listing()?;
    let mut answers = Some(Answers::new(request));
    let deadline = limit.map_or(Deadline::new(None), Deadline::chosen);
    let mut tours = std::iter::from_fn(move || loop {
        match answers.as_mut()?.poll(&deadline) {
            Ok(Event::Found(answer)) => return Some(Ok(Tour(answer))),
            Ok(Event::Pause) => {}
            Ok(Event::Finished) => answers = None,
            Err(why) => {
                answers = None;
                return Some(Err(Error::unsolved(&why, &puzzle)));
            }
        }
    });
    let first: Option<Tour> = tours.next().transpose()?;
    Ok(first.map(Ok).into_iter().chain(tours))
}
