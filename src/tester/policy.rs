//! How patient a test is with its program.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Policy {
    /// Without it, the judge's own limit holds, or else the default.
    pub case_time: Option<Duration>,
    pub accepts_any_exit: bool,
    pub keeps_going: bool,
    /// After so many cases have run out of time, the others are not run.
    pub most_time_limits: Option<usize>,
}
