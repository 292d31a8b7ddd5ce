//! From a puzzle to its answer: which engine takes what.

use crate::answer::{Answer, Path};
use crate::board::grid::MAX_GRID_SIDE;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::engine::outcome::{Outcome, Reason};
use crate::puzzle::{Puzzle, Rules};
use crate::route;
use crate::tour::ending::Kind;
use crate::tour::rectangle::existence;
use crate::tour::rectangle::tiling::Tiling;
use crate::tour::search::finder::Finder;
use crate::tour::search::textbook::Textbook;
use crate::tour::shape;

/// A tour with a chosen end is held square by square, so its board may be no larger than this.
pub const MAX_SQUARES_WITH_END: u64 = MAX_GRID_SIDE as u64 * MAX_GRID_SIDE as u64;
pub const MAX_SIDE_WITH_END: u32 = 1_000_000;

pub struct Solver {
    textbook: Option<Textbook>,
    seed: Option<u64>,
    finder: Finder,
}

impl Solver {
    pub fn new(textbook: Option<Textbook>, seed: Option<u64>) -> Solver {
        Solver { textbook, seed, finder: Finder::new(seed) }
    }

    /// The puzzle must be within the limits of the engine that it needs.
    pub fn solve(&mut self, puzzle: &Puzzle, rules: Rules, effort: &mut Effort) -> Outcome<Answer> {
        let Puzzle { board, start, .. } = puzzle;
        let ending = rules.ending;
        let path = if puzzle.is_hunt() {
            Path::Route(route::shortest(&puzzle.hunt(rules), self.seed, effort)?)
        } else if let Some(textbook) = self.textbook {
            let squares: Vec<Square> = board.open_squares().collect();
            Path::Tour(textbook.tour(&squares, *start, ending, self.seed, effort)?)
        } else if board.has_holes() {
            Path::Tour(shape::tour(board, *start, ending, self.seed, effort)?)
        } else if let Some(end) = ending.square {
            check_both_ends(board.size(), *start, end, ending.kind)?;
            Path::Tour(shape::tour(board, *start, ending, self.seed, effort)?)
        } else {
            Path::Tiled(Tiling::new(board.size(), *start, ending.kind, &mut self.finder, effort)?)
        };
        Ok(Answer::new(board.size(), path))
    }
}

/// A tour read backwards is a tour, so the theorems about starts hold for ends too.
fn check_both_ends(size: Size, start: Square, end: Square, kind: Kind) -> Result<(), Reason> {
    existence::decide(size, start, kind)?;
    match existence::decide(size, end, Kind::Any) {
        Err(reason @ Reason::FourLinesInner(_)) => Err(reason),
        _ => Ok(()),
    }
}
