//! The time that an engine may spend, and the work that it did.

use std::time::{Duration, Instant};

/// Depths beyond the last of these are counted with it.
pub const COUNTED_DEPTHS: usize = 128;

/// Told now and then how long the work has run and, if that is known, what share of it is done.
pub type Watcher = fn(Duration, Option<f64>);

/// The time limit has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

pub struct Effort {
    began: Instant,
    limit: Option<Duration>,
    pub watcher: Option<Watcher>,
    pub share_done: Option<f64>,
    pub method: &'static str,
    pub nodes: u64,
    pub dead_ends: u64,
    pub greatest_depth: usize,
    pub nodes_at_depth: [u64; COUNTED_DEPTHS],
}

impl Effort {
    pub fn new(limit: Option<Duration>) -> Effort {
        Effort {
            began: Instant::now(),
            limit,
            watcher: None,
            share_done: None,
            method: "theorem",
            nodes: 0,
            dead_ends: 0,
            greatest_depth: 0,
            nodes_at_depth: [0; COUNTED_DEPTHS],
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// Reads the clock, which costs as much as a few search nodes.
    pub fn check_time(&self) -> Result<(), OutOfTime> {
        let elapsed = self.elapsed();
        if let Some(watcher) = self.watcher {
            watcher(elapsed, self.share_done);
        }
        match self.limit {
            Some(limit) if elapsed >= limit => Err(OutOfTime),
            _ => Ok(()),
        }
    }

    /// Runs `work` with only half of the time that is left. Running out of that is no error.
    pub fn with_half_the_time(&mut self, work: impl FnOnce(&mut Effort) -> Result<(), OutOfTime>) {
        let whole = self.limit;
        self.limit = whole.map(|limit| limit / 2 + self.elapsed().min(limit) / 2);
        let _ = work(self);
        self.limit = whole;
    }

    /// For tight loops: reads the clock on one `turn` in many.
    pub fn check_time_at(&self, turn: usize) -> Result<(), OutOfTime> {
        self.check_time_every(8192, turn)
    }

    /// For loops whose turns take longer.
    pub fn check_time_every(&self, period: usize, turn: usize) -> Result<(), OutOfTime> {
        if turn % period == period - 1 {
            self.check_time()?;
        }
        Ok(())
    }

    /// Counts a node of a search tree, whose root has depth 0.
    pub fn enter(&mut self, depth: usize) {
        self.enter_many(depth, 1);
    }

    pub fn enter_many(&mut self, depth: usize, nodes: u64) {
        self.nodes += nodes;
        self.greatest_depth = self.greatest_depth.max(depth);
        self.nodes_at_depth[depth.min(COUNTED_DEPTHS - 1)] += nodes;
    }
}

/// How long a restarted search's attempt may last: Luby's sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ...
/// Most attempts are short, yet they grow without limit, so restarting never loses a proof.
pub fn luby(attempt: u32) -> u64 {
    let mut place = u64::from(attempt) + 1;
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    place.div_ceil(2)
}
