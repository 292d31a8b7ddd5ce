//! A request for the number of tours.

use crate::board::grid::Board;
use crate::board::square::Square;
use crate::count::estimate::Estimate;
use crate::count::limits::Uncounted;
use crate::count::memory::MemoryLimit;
use crate::count::natural::Natural;
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::request::refusal::Refusal;
use crate::request::Choices;
use crate::tour::ending::{Ending, Kind};

pub struct CountRequest<'a> {
    board: &'a Board,
    /// `None` counts from every start.
    start: Option<Square>,
    ending: Ending,
    seed: u64,
    memory: MemoryLimit,
}

impl<'a> CountRequest<'a> {
    pub fn new(board: &'a Board, start: Option<Square>, choices: &Choices) -> Result<Self, Refusal> {
        let ending = choices.ending(board)?;
        if start.is_none() && ending.square.is_some() && ending.kind != Kind::Any {
            return Err(Refusal::CountNeedsStart);
        }
        Ok(CountRequest { board, start, ending, seed: choices.seed.unwrap_or(0), memory: choices.memory })
    }

    pub fn estimate(&self, deadline: &Deadline) -> Result<Estimate, Uncounted> {
        crate::count::estimate(self.board, self.start, self.ending, self.seed, deadline)
    }

    /// Whether a count fits in memory often shows only while it runs, so it may still be refused.
    pub fn count(&self, deadline: &Deadline, counters: &mut Counters) -> Result<Natural, Uncounted> {
        crate::count::count(self.board, self.start, self.ending, self.memory, deadline, counters)
    }
}
