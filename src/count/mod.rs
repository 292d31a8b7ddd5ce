//! Counting tours exactly, by dynamic programming over a frontier.
//!
//! Sweep the board along its long side, deciding each square's moves in turn. The squares behind
//! matter only through the loose ends that they leave on the next two lines, so all partial tours
//! with the same loose ends are one `state` with a count. The work grows linearly with the board's
//! length, and exponentially with its width.

pub mod limits;
pub mod natural;
mod plan;
mod state;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

use crate::board::grid::Board;
use crate::board::square::Square;
use crate::count::limits::{Limit, Uncounted, MAX_LENGTH, MAX_WIDTH};
use crate::count::natural::Natural;
use crate::count::plan::{Goal, Plan};
use crate::engine::counters::{Counters, Method};
use crate::engine::deadline::Deadline;
use crate::tour::colours::Colours;
use crate::tour::ending::{Ending, Kind};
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
        (Some(start), Some(end), kind) if !kind.allows(start, end) => Ok(Natural::from(0)),
        (Some(start), Some(end), _) => tally(Goal::Between(start, end)),
        (None, Some(end), _) => tally(Goal::From(end)),
        (_, None, Kind::Closed) => tally(Goal::Cycles),
        (start, None, kind) => {
            // A path or a cycle of more squares than this can be walked in two ways.
            let directions = |symmetric: u64| 1 + u64::from(board.open_count() > symmetric);
            let (all, starts) = match start {
                Some(start) => (tally(Goal::From(start))?, 1),
                None => (tally(Goal::Paths)?.times(directions(1)), board.open_count()),
            };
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
        return Ok(Natural::from(u64::from(match goal {
            Goal::Cycles => first.is_move_from(last),
            Goal::Between(start, end) => is_path && (start == end) == (first == last),
            Goal::Paths | Goal::From(_) => is_path,
        })));
    }
    if !board.has_holes() {
        let has_tour = |start: Square, kind: Kind| existence::decide(size, start, kind).is_ok();
        let is_possible = match goal {
            Goal::Cycles => has_tour(Square::default(), Kind::Closed),
            Goal::Paths => has_tour(Square::default(), Kind::Any),
            Goal::From(start) => has_tour(start, Kind::Any),
            Goal::Between(start, end) => {
                let ending = Ending { kind: Kind::Any, square: Some(end) };
                let colours_fit =
                    start != end && Colours::of_rectangle(size).check(start.colour(), ending).is_ok();
                colours_fit && has_tour(start, Kind::Any) && has_tour(end, Kind::Any)
            }
        };
        if !is_possible {
            return Ok(Natural::from(0));
        } else if size.short_side() > MAX_WIDTH {
            return Err(Uncounted::Over(Limit::Width));
        } else if size.long_side() > MAX_LENGTH {
            return Err(Uncounted::Over(Limit::Length));
        }
    }
    counters.method = Method::Frontier;
    match Plan::new(board, goal, deadline)? {
        Some(plan) => sweep::run(&plan, deadline, counters),
        None => Ok(Natural::from(0)),
    }
}
