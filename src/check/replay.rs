//! Walking a claimed path square by square, up to its first fault.

use std::collections::HashSet;

use crate::board::notation::Name;
use crate::board::square::Square;
use crate::check::fault::Fault;
use crate::check::task::Task;
use crate::check::tokens::{Token, Tokens};
use crate::route::hunt::Revisits;
use crate::tour::ending::Kind;

/// A replay keeps a bit for each square.
pub const MAX_REPLAYED_SQUARES: u64 = 4_000_000_000;
/// How far an answer is sketched past its first fault.
const MOST_SKETCHED_STEPS: u64 = 1_000_000;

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
    /// While an answer is sketched, its first fault waits here, so that the rest of it is read too.
    fault: Option<Fault>,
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
        Ok(Replay {
            task,
            ends: None,
            length: 0,
            visited,
            hidden,
            found: Vec::new(),
            is_home: false,
            fault: None,
        })
    }

    pub fn visit(&mut self, square: Square) -> Result<(), Fault> {
        let Some(sketch) = self.task.sketch else { return self.step_onto(square) };
        if self.fault.is_none() {
            self.fault = self.step_onto(square).err();
        }
        let mut sketch = sketch.borrow_mut();
        let (step, is_endless) =
            (sketch.visits.len() as u64, sketch.visits.len() as u64 > 2 * self.length + MOST_SKETCHED_STEPS);
        if !sketch.is_whole {
            sketch.visits.push((self.task.first_step + step, square));
        }
        self.fault.clone().filter(|_| is_endless).map_or(Ok(()), Err)
    }

    /// The fault of naming a square that the board does not have.
    pub fn leave_board(&self, name: &str) -> Result<(), Fault> {
        let (task, step) = (self.task, self.task.first_step + self.length);
        let last: Vec<Square> = self.ends.iter().map(|[_, last]| *last).collect();
        let message = format!("step {step}: {name} is off the {} board", task.puzzle.board.size());
        Err(self.fault.clone().unwrap_or_else(|| task.wrong(&last, message)))
    }

    fn step_onto(&mut self, square: Square) -> Result<(), Fault> {
        let (Task { puzzle, rules, .. }, step) = (self.task, self.length);
        let task = self.task;
        let wrong = |what: &str| {
            Err(task
                .wrong(&[square], format!("step {}: {} {what}", task.first_step + step, task.name(square))))
        };
        match self.ends {
            None => self.task.check_start(square)?,
            Some([_, previous]) => self.task.check_move(step, previous, square)?,
        }
        task.check_clue(step, square)?;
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
        match name.on(size) {
            Some(square) => self.visit(square),
            None => self.leave_board(&token.to_string()),
        }
        .map(|()| true)
    }

    /// The first and last squares, if the path so far is a whole answer, and if not, what it lacks.
    pub fn check_complete(&self) -> Result<[Square; 2], Fault> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let (task, puzzle) = (&self.task, self.task.puzzle);
        let [first, last] = self.ends.ok_or_else(|| Fault::Wrong("the path has no squares".to_owned()))?;
        let stops = |lack: String| {
            Err(task.wrong(
                &[last],
                format!(
                    "it stops on {} at step {}, {lack}",
                    task.name(last),
                    task.first_step + self.length - 1
                ),
            ))
        };
        if !puzzle.is_hunt() {
            return match puzzle.board.open_count() - self.length {
                0 => task.check_tour_end(first, last).map(|()| [first, last]),
                left => {
                    let missed =
                        puzzle.board.open_squares().find(|&square| !self.has_visited(square)).unwrap_or(last);
                    let is_stuck = puzzle.board.moves_from(last).all(|next| self.has_visited(next));
                    let hint = if is_stuck {
                        "; that is a dead end, from which a search must step back"
                    } else {
                        ""
                    };
                    stops(format!(
                        "with {left} of the squares unvisited: {} is never visited{hint}",
                        task.name(missed)
                    ))
                }
            };
        }
        match (self.hidden.iter().min(), puzzle.hunt(task.rules).last_square()) {
            (Some(&treasure), _) => stops(format!("without the treasure on {}", task.name(treasure))),
            (None, Some(end)) if end != last => stops(format!("and must end on {}", task.name(end))),
            _ => Ok([first, last]),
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
