//! Counting tours exactly, by dynamic programming over a frontier.
//!
//! The `sweep` keeps a count for each state of the frontier, in a `table`. The states grow
//! exponentially with the board's width. The work grows with the square of its length, since there
//! are more turns and the counts have more digits.

pub mod limits;
pub mod natural;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

use crate::board::grid::Board;
use crate::board::square::Square;
use crate::count::limits::{check_memory, Limit, Uncounted, MAX_LENGTH, MAX_WIDTH};
use crate::count::natural::Natural;
use crate::engine::counters::{Counters, Method};
use crate::engine::deadline::Deadline;
use crate::engine::outcome::NoAnswer;
use crate::tour::colours::Colours;
use crate::tour::ending::{Ending, Kind};
use crate::tour::frontier::plan::{Goal, Plan};
use crate::tour::rectangle::existence;

/// Numberings from `start`, or from every start. Closed tours with no chosen end are counted as
/// undirected cycles, whatever the start. An end with a kind other than `Any` needs a start.
pub fn count(
    board: &Board,
    start: Option<Square>,
    ending: Ending,
    deadline: &Deadline,
    counters: &mut Counters,
) -> Result<Natural, Uncounted> {
    let mut tally = |goal: Goal| tally(board, goal, deadline, counters);
    match (start, ending.square, ending.kind) {
        (Some(start), Some(end), kind) if !kind.allows(start, end) => Ok(Natural::new(0)),
        (Some(start), Some(end), _) => tally(Goal::Between(start, end)),
        (None, Some(end), _) => tally(Goal::From(end)),
        (_, None, Kind::Closed) => tally(Goal::Cycles),
        (Some(start), None, Kind::Any) => tally(Goal::From(start)),
        (Some(start), None, Kind::Open) => tally(Goal::AwayFrom(start)),
        (None, None, kind) => {
            // A path or a cycle of more squares than this can be walked in two ways.
            let directions = |symmetric: u64| 1 + u64::from(board.open_count() > symmetric);
            let (all, starts) = (tally(Goal::Paths)?.times(directions(1)), board.open_count());
            Ok(if kind == Kind::Open {
                all.minus(&tally(Goal::Cycles)?.times(starts * directions(2)))
            } else {
                all
            })
        }
    }
}

fn tally(
    board: &Board,
    goal: Goal,
    deadline: &Deadline,
    counters: &mut Counters,
) -> Result<Natural, Uncounted> {
    let size = board.size();
    if board.open_count() <= 2 {
        let squares: Vec<Square> = board.open_squares().collect();
        let (first, last) = (squares[0], squares[squares.len() - 1]);
        let is_path = first == last || first.is_move_from(last);
        return Ok(Natural::new(u128::from(match goal {
            Goal::Cycles => first.is_move_from(last),
            Goal::Between(start, end) => is_path && (start == end) == (first == last),
            Goal::Paths | Goal::From(_) => is_path,
            Goal::AwayFrom(_) => first == last,
        })));
    }
    if !board.has_holes() {
        let has_tour = |start: Square, kind: Kind| existence::decide(size, start, kind).is_ok();
        let is_possible = match goal {
            Goal::Cycles => has_tour(Square::default(), Kind::Closed),
            Goal::Paths => has_tour(Square::default(), Kind::Any),
            Goal::From(start) => has_tour(start, Kind::Any),
            Goal::AwayFrom(start) => has_tour(start, Kind::Open),
            Goal::Between(start, end) => {
                let ending = Ending { kind: Kind::Any, square: Some(end) };
                let colours_fit =
                    start != end && Colours::of_rectangle(size).check(start.colour(), ending).is_ok();
                colours_fit && has_tour(start, Kind::Any) && has_tour(end, Kind::Any)
            }
        };
        if !is_possible {
            return Ok(Natural::new(0));
        } else if size.short_side() > MAX_WIDTH {
            return Err(Uncounted::Over(Limit::Width));
        } else if size.long_side() > MAX_LENGTH {
            return Err(Uncounted::Over(Limit::Length));
        }
        check_memory(size, goal)?;
    }
    counters.method = Method::Frontier;
    match Plan::new(board, goal, deadline) {
        Ok(plan) => sweep::run(&plan, deadline, counters),
        Err(NoAnswer::Impossible(_)) => Ok(Natural::new(0)),
        Err(NoAnswer::OverBudget) => Err(Uncounted::Over(Limit::Frontier)),
        Err(NoAnswer::OutOfTime) => Err(Uncounted::OutOfTime),
    }
}
