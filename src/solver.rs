//! From a puzzle to its answer: which engine takes what.

use crate::answer::{Answer, Path};
use crate::board::grid::{Board, MAX_GRID_SIDE};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::complete::branching::Completer;
use crate::complete::Clues;
use crate::engine::counters::{Counters, Method};
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::puzzle::{Puzzle, Rules, Start};
use crate::route;
use crate::tour::ending::{Ending, Kind};
use crate::tour::rectangle::existence;
use crate::tour::rectangle::tiling::Tiling;
use crate::tour::rectangle::whole::Whole;
use crate::tour::small::finder::Finder;
use crate::tour::small::listing::Listing;
use crate::tour::small::packed::Packer;
use crate::tour::small::textbook::Textbook;
use crate::tour::{shape, starts};

/// A tour with a chosen end is held square by square, so its board may be no larger than this.
pub const MAX_SQUARES_WITH_END: u64 = MAX_GRID_SIDE as u64 * MAX_GRID_SIDE as u64;
pub const MAX_SIDE_WITH_END: u32 = 1_000_000;

pub struct Solver {
    textbook: Option<Textbook>,
    seed: Option<u64>,
    finder: Finder,
    whole: Option<Whole>,
    /// The work so far.
    pub counters: Counters,
}

impl Solver {
    pub fn new(textbook: Option<Textbook>, seed: Option<u64>) -> Solver {
        Solver { textbook, seed, finder: Finder::seeded(seed), whole: None, counters: Counters::new() }
    }

    /// The puzzle must be within the limits of the engine that it needs.
    pub fn solve(&mut self, puzzle: &Puzzle, rules: Rules, deadline: &Deadline) -> Outcome<Answer> {
        let (board, size) = (&puzzle.board, puzzle.board.size());
        let path = if puzzle.is_hunt() {
            Path::Route(route::shortest(&puzzle.hunt(rules), self.seed, deadline, &mut self.counters)?)
        } else if rules.start == Start::Given {
            self.tour(board, puzzle.start, rules.ending, deadline)?
        } else {
            self.tour_from_anywhere(board, puzzle.start, rules.ending, deadline)?
        };
        Ok(Answer::new(size, path))
    }

    /// Every tour from this start, on a board of up to 128 squares. Only a textbook's may be none.
    pub fn list(
        &mut self,
        board: &Board,
        start: Square,
        ending: Ending,
        deadline: &Deadline,
    ) -> Outcome<Tours> {
        let listing = match self.textbook {
            Some(textbook) => self.by_textbook(textbook, board, start, ending),
            None => {
                let first = Answer::new(board.size(), self.tour(board, start, ending, deadline)?);
                self.counters = Counters { method: Method::Bitboard, ..Counters::new() };
                Listing::following(first.squares().collect(), ending)
            }
        };
        Ok(Tours { size: board.size(), packer: Packer::new(board.size(), &listing.board.squares), listing })
    }

    /// The search for completions. The tour engines go first, on the board and its first square
    /// alone: they give better reasons, and with no other clue their tour is the answer.
    pub fn completer(&mut self, clues: &Clues, kind: Kind, deadline: &Deadline) -> Outcome<Completer> {
        let start = if clues.start().is_some() { Start::Given } else { Start::Anywhere };
        let rules = Rules { start, ending: Ending::of(kind), ..Rules::default() };
        let hint: Option<Vec<Square>> =
            match self.solve(&Puzzle::of_clues(clues), rules, &deadline.halfway().halfway()) {
                Ok(tour) => (clues.given.len() <= usize::from(start == Start::Given))
                    .then(|| tour.squares().collect()),
                Err(why @ NoAnswer::Impossible(_)) => return Err(why),
                Err(_) => None,
            };
        self.counters = Counters::new();
        Ok(Completer::new(clues, kind, hint.as_deref(), self.seed))
    }

    fn by_textbook(&mut self, textbook: Textbook, board: &Board, start: Square, ending: Ending) -> Listing {
        self.counters.method = textbook.method();
        Listing::by_textbook(textbook, board.open_squares().collect(), start, ending, self.seed)
    }

    fn tour(&mut self, board: &Board, start: Square, ending: Ending, deadline: &Deadline) -> Outcome<Path> {
        if let Some(textbook) = self.textbook {
            let mut listing = self.by_textbook(textbook, board, start, ending);
            loop {
                match listing.next_tour(&mut self.counters) {
                    Err(NoAnswer::OverBudget) => deadline.check()?,
                    spots => return Ok(Path::Listed(listing.board.path(&spots?))),
                }
            }
        }
        match (board.has_holes(), ending.square) {
            (false, None) => return self.rectangle(board.size(), start, ending.kind),
            (false, Some(end)) => check_both_ends(board.size(), start, end, ending.kind)?,
            (true, _) => {}
        }
        shape::tour(board, start, ending, self.seed, deadline, &mut self.counters).map(Path::Listed)
    }

    fn rectangle(&mut self, size: Size, start: Square, kind: Kind) -> Outcome<Path> {
        existence::decide(size, start, kind)?;
        self.counters.method = Method::Bitboard;
        // A closed tour is better sought from a corner, and a seed wants other ties.
        if kind != Kind::Closed && self.seed.is_none() {
            if self.whole.as_ref().map(|whole| whole.size) != Some(size) {
                self.whole = Whole::new(size);
            }
            if let Some(tour) =
                self.whole.as_mut().and_then(|whole| whole.attempt(start, kind, &mut self.counters))
            {
                return Ok(Path::Packed(tour));
            }
        }
        Ok(Path::Tiled(Tiling::new(size, start, kind, &mut self.finder, &mut self.counters)?))
    }

    fn tour_from_anywhere(
        &mut self,
        board: &Board,
        own: Square,
        ending: Ending,
        deadline: &Deadline,
    ) -> Outcome<Path> {
        let free_end = Ending::of(ending.kind);
        let Some(end) = ending.square else {
            return starts::first_tour(board, own, ending.kind, |start| {
                if start != own && board.has_holes() {
                    deadline.check()?;
                }
                self.tour(board, start, free_end, deadline)
            });
        };
        match self.tour(board, own, ending, deadline) {
            Err(NoAnswer::Impossible(reason)) if starts::spares_other_starts(&reason, ending) => {}
            outcome => return outcome,
        }
        // A tour to the end from anywhere is a tour from the end, walked backwards.
        match self.tour(board, end, free_end, deadline) {
            Ok(path) => Ok(Path::Listed(Answer::new(board.size(), path).squares().rev().collect())),
            Err(NoAnswer::Impossible(_)) => Err(Reason::NoStart.into()),
            undecided => undecided,
        }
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

/// A listing whose tours come as answers.
pub struct Tours {
    size: Size,
    listing: Listing,
    packer: Option<Packer>,
}

impl Tours {
    /// As `Listing::next_tour`.
    #[inline]
    pub fn next_answer(&mut self, counters: &mut Counters) -> Outcome<Answer> {
        let spots = self.listing.next_tour(counters)?;
        let path = match &self.packer {
            Some(packer) => Path::Packed(packer.pack(&spots)),
            None => Path::Listed(self.listing.board.path(&spots)),
        };
        Ok(Answer::new(self.size, path))
    }

    /// For callers that have no clock to look at.
    pub fn into_answers(mut self) -> impl Iterator<Item = Answer> {
        let mut counters = Counters::new();
        std::iter::from_fn(move || loop {
            match self.next_answer(&mut counters) {
                Err(NoAnswer::OverBudget) => {}
                outcome => return outcome.ok(),
            }
        })
    }
}
