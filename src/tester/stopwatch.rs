//! How much time a program has used.
//!
//! Judges count processor time, so that a busy machine changes no verdict. Linux tells it in `/proc`.
//! Other systems tell it only through calls that the standard library lacks, so there the clock counts.

use std::fs;
use std::time::{Duration, Instant};

/// A program that only waits uses no processor time. It is stopped at this multiple of its limit.
pub const PATIENCE: u32 = 3;
/// The unit in which `/proc` counts processor time.
const TICK: Duration = Duration::from_millis(10);
/// A reading is the sum of two rounded counts, so a shorter limit cannot be told from no time at all.
const LEAST_LIMIT: Duration = Duration::from_millis(20);
/// A longer gap between two looks means that `knight` itself was stopped, as it is after Ctrl-Z. The program
/// may have been waiting for `knight` to read its output, so such a gap is not held against it.
const LONGEST_GAP: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overrun {
    Computing,
    Waiting,
    OnTheClock,
    /// It ended by itself, after so much time.
    Finished(Duration),
}

pub struct Stopwatch {
    /// The processor time that had been used before this lap, if the system tells it.
    used_before: Option<Duration>,
    last_look: Instant,
    clock: Duration,
    /// The part of `clock` in which the program was not seen to be ready to compute.
    waited: Duration,
}

pub fn is_idle(process: Option<u32>) -> bool {
    usage(process).map_or(true, |usage| !usage.is_ready)
}

impl Stopwatch {
    /// Starts a lap of a program. `process` is its id while it runs, here and below.
    pub fn start(process: Option<u32>) -> Stopwatch {
        Stopwatch {
            used_before: usage(process).map(|usage| usage.time),
            last_look: Instant::now(),
            clock: Duration::ZERO,
            waited: Duration::ZERO,
        }
    }

    /// Tells whether a running program must be stopped. It is to be called every few milliseconds.
    pub fn overrun(&mut self, process: u32, limit: Duration) -> Option<Overrun> {
        let gap = self.advance_clock();
        // Most runs end well within their limit, and are spared the reading of `/proc`.
        if self.clock <= limit {
            self.waited += gap;
            return None;
        }
        let (Some(usage), Some(used_before)) = (usage(Some(process)), self.used_before) else {
            return Some(Overrun::OnTheClock);
        };
        if !usage.is_ready {
            self.waited += gap;
        }
        if is_over(usage.time.saturating_sub(used_before), limit) {
            Some(Overrun::Computing)
        } else {
            (self.waited > limit.saturating_mul(PATIENCE)).then_some(Overrun::Waiting)
        }
    }

    /// The time of the lap so far.
    pub fn time(&mut self, process: Option<u32>) -> Duration {
        self.advance_clock();
        match (usage(process), self.used_before) {
            (Some(usage), Some(used_before)) => usage.time.saturating_sub(used_before),
            _ => self.clock,
        }
    }

    fn advance_clock(&mut self) -> Duration {
        let now = Instant::now();
        let gap = LONGEST_GAP.min(now - self.last_look);
        self.last_look = now;
        self.clock += gap;
        gap
    }
}

pub fn is_over(time: Duration, limit: Duration) -> bool {
    time > limit.max(LEAST_LIMIT)
}

struct Usage {
    time: Duration,
    /// Whether some thread computes, or would if a processor were free.
    is_ready: bool,
}

/// What all the children of `knight` have used: those that have ended, and this one with its descendants.
/// When a process has ended and been waited for, its time is added to its parent's, so none is lost.
fn usage(process: Option<u32>) -> Option<Usage> {
    let mut usage = Usage { time: Status::read("/proc/self/stat")?.of_ended_children, is_ready: false };
    let mut pending: Vec<u32> = Vec::from_iter(process);
    while let Some(process) = pending.pop() {
        let Some(status) = Status::read(&format!("/proc/{process}/stat")) else { continue };
        usage.time += status.own + status.of_ended_children;
        for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
            let folder = thread.path().display().to_string();
            usage.is_ready |= Status::read(&format!("{folder}/stat")).is_some_and(|status| status.is_ready);
            let children = fs::read_to_string(format!("{folder}/children")).unwrap_or_default();
            pending.extend(children.split_whitespace().flat_map(str::parse::<u32>));
        }
    }
    Some(usage)
}

/// The part of a `stat` file that matters here. `man 5 proc` lists its fields.
struct Status {
    is_ready: bool,
    own: Duration,
    of_ended_children: Duration,
}

impl Status {
    fn read(path: &str) -> Option<Status> {
        let bytes = fs::read(path).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The second field is the program's name in brackets, which may hold any character.
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3).copied();
        let time = |number: usize| Some(TICK * field(number)?.parse::<u32>().ok()?);
        Some(Status {
            is_ready: field(3)? == "R",
            own: time(14)? + time(15)?,
            of_ended_children: time(16)? + time(17)?,
        })
    }
}
