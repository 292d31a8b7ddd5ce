//! Walking a claimed path square by square, up to its first fault.

use std::collections::HashSet;

use crate::board::notation::{describe, Name};
use crate::board::square::Square;
use crate::check::fault::Fault;
use crate::check::tokens::{Token, Tokens};
use crate::puzzle::{Puzzle, Rules, Start};
use crate::route::hunt::Revisits;
use crate::tour::ending::{Ending, Kind};
use crate::tour::numbering::Clash;

/// A replay keeps a bit for each square.
pub const MAX_REPLAYED_SQUARES: u64 = 4_000_000_000;

/// What an answer is held to.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub puzzle: &'a Puzzle,
    pub rules: Rules,
    /// `None` where a judge takes a tour from any square.
    pub start: Option<Square>,
    /// The number of a matrix's first square; `None` for 0 or 1.
    pub base: Option<u64>,
}

impl<'a> Task<'a> {
    pub fn new(puzzle: &'a Puzzle, rules: Rules) -> Task<'a> {
        Task { puzzle, rules, start: (rules.start == Start::Given).then_some(puzzle.start), base: None }
    }

    pub fn name(&self, square: Square) -> String {
        describe(square, self.puzzle.board.size())
    }

    pub fn repeated(&self, Clash { number, squares: [one, other] }: Clash) -> Fault {
        Fault::Wrong(format!(
            "{number} is repeated: it stands on {} and on {}",
            self.name(one),
            self.name(other)
        ))
    }

    pub fn check_start(&self, first: Square) -> Result<(), Fault> {
        match self.start.filter(|&start| start != first) {
            Some(start) => Err(Fault::Wrong(format!(
                "wrong start: it begins on {}, and the knight stands on {}",
                self.name(first),
                self.name(start)
            ))),
            None => Ok(()),
        }
    }

    pub fn check_move(&self, step: u64, from: Square, to: Square) -> Result<(), Fault> {
        if to.is_move_from(from) {
            return Ok(());
        }
        let (down, across) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        let how = match down.min(across) {
            0 if from != to => format!("a straight jump of {}", down.max(across)),
            _ => format!("{down} by {across}"),
        };
        Err(Fault::Wrong(format!(
            "step {step}: from {} to {} is {how}, not a knight's move",
            self.name(from),
            self.name(to)
        )))
    }

    pub fn check_tour_end(&self, first: Square, last: Square) -> Result<(), Fault> {
        let Ending { kind, square } = self.rules.ending;
        let fault = match square.filter(|&end| end != last) {
            Some(end) => format!("not on {}", self.name(end)),
            None if kind.allows(first, last) => return Ok(()),
            None if kind == Kind::Closed => {
                format!("not a move from {}, so it is not closed", self.name(first))
            }
            None => format!("a move from {}, so it is not open", self.name(first)),
        };
        Err(Fault::Wrong(format!("the tour ends on {}, {fault}", self.name(last))))
    }
}

pub struct Replay<'a> {
    task: Task<'a>,
    /// The first square and the latest.
    ends: Option<[Square; 2]>,
    pub length: u64,
    visited: Vec<u64>,
    hidden: HashSet<Square>,
    /// The treasures in the order found.
    pub found: Vec<Square>,
    is_home: bool,
}

impl<'a> Replay<'a> {
    pub fn new(task: Task<'a>) -> Result<Replay<'a>, Fault> {
        let area = task.puzzle.board.size().area();
        if area > MAX_REPLAYED_SQUARES {
            return Err(Fault::CannotJudge(format!(
                "moves are checked on up to {MAX_REPLAYED_SQUARES} squares; give the matrix"
            )));
        }
        let (visited, hidden) =
            (vec![0; area.div_ceil(64) as usize], task.puzzle.treasures.iter().copied().collect());
        Ok(Replay { task, ends: None, length: 0, visited, hidden, found: Vec::new(), is_home: false })
    }

    pub fn visit(&mut self, square: Square) -> Result<(), Fault> {
        let (Task { puzzle, rules, .. }, step) = (self.task, self.length);
        let wrong = |what: &str| Err(Fault::Wrong(format!("step {step}: {} {what}", self.task.name(square))));
        match self.ends {
            None => self.task.check_start(square)?,
            Some([_, previous]) => self.task.check_move(step, previous, square)?,
        }
        if !puzzle.board.is_open(square) {
            return wrong("is a hole");
        }
        if !puzzle.is_hunt() || rules.revisits == Revisits::Forbidden {
            let returns = puzzle.is_hunt() && rules.ending.kind == Kind::Closed && square == puzzle.start;
            if self.is_home {
                return wrong("comes after the return to the start, which makes that a revisit");
            } else if self.has_visited(square) && !returns {
                return wrong("is visited a second time");
            }
            self.is_home = returns && step > 0;
        }
        // Each leg of a shortest route is shorter than the board is large. This stops endless ones.
        if step > (puzzle.treasures.len() as u64 + 1) * puzzle.board.open_count() {
            return wrong("is far past the end of any shortest route");
        }
        let index = puzzle.board.size().index(square);
        self.visited[index / 64] |= 1 << (index % 64);
        self.found.extend(self.hidden.take(&square));
        self.ends = Some([self.ends.map_or(square, |[first, _]| first), square]);
        self.length += 1;
        Ok(())
    }

    pub fn has_visited(&self, square: Square) -> bool {
        let index = self.task.puzzle.board.size().index(square);
        self.visited[index / 64] >> (index % 64) & 1 == 1
    }

    /// Visits the next token if it names a square.
    pub fn visit_named(&mut self, tokens: &mut Tokens) -> Result<bool, Fault> {
        let Token::Word(word) = tokens.peek()? else { return Ok(false) };
        let Some(name) = Name::parse(word.as_bytes()) else { return Ok(false) };
        let (token, size) = (tokens.take()?, self.task.puzzle.board.size());
        let square = name
            .on(size)
            .ok_or_else(|| Fault::Wrong(format!("step {}: {token} is off the {size} board", self.length)))?;
        self.visit(square).map(|()| true)
    }

    /// Whether the path so far is a whole answer, and if not, what it lacks.
    pub fn check_complete(&self) -> Result<(), Fault> {
        let (task, puzzle) = (&self.task, self.task.puzzle);
        let [first, last] = self.ends.ok_or_else(|| Fault::Wrong("the path has no squares".to_owned()))?;
        let stops = |lack: String| {
            Err(Fault::Wrong(format!("it stops on {} at step {}, {lack}", task.name(last), self.length - 1)))
        };
        if !puzzle.is_hunt() {
            return match puzzle.board.open_count() - self.length {
                0 => task.check_tour_end(first, last),
                left => stops(format!("with {left} of the squares unvisited")),
            };
        }
        match (self.hidden.iter().min(), puzzle.hunt(task.rules).last_square()) {
            (Some(&treasure), _) => stops(format!("without the treasure on {}", task.name(treasure))),
            (None, Some(end)) if end != last => stops(format!("and must end on {}", task.name(end))),
            _ => Ok(()),
        }
    }

    /// As `check_complete`, but cheap: it does not look at where the path ends.
    pub fn has_everything(&self) -> bool {
        let puzzle = self.task.puzzle;
        if puzzle.is_hunt() {
            self.hidden.is_empty()
        } else {
            self.length == puzzle.board.open_count()
        }
    }
}
