//! One case, what a program did with it, and the verdict.

use std::process::ExitStatus;
use std::time::Duration;

use crate::check::verdict::{Grade, Verdict};
use crate::tester::capture::MAX_OUTPUT_BYTES;
use crate::tester::cases::Case;
use crate::tester::process::Execution;
use crate::tester::stopwatch::{Overrun, PATIENCE};

pub struct Judged {
    pub case: Case,
    pub execution: Execution,
    pub verdict: Verdict,
}

pub fn flooded() -> Verdict {
    Verdict::unreadable(format!("it printed over {} MB", MAX_OUTPUT_BYTES >> 20))
}

pub fn out_of_time(overrun: Overrun, limit: Duration) -> Verdict {
    let seconds = |time: Duration| (time.as_secs_f64() * 1000.0).round() / 1000.0;
    let words = match overrun {
        Overrun::Computing => format!("it was stopped after {} s of processor time", seconds(limit)),
        Overrun::Waiting => format!(
            "it was stopped after {} s, in which it mostly waited and did not compute",
            seconds(limit.saturating_mul(PATIENCE))
        ),
        Overrun::OnTheClock => format!("it was stopped after {} s by the clock", seconds(limit)),
        Overrun::Finished(time) => {
            format!("it finished, but took {} s, and the limit is {} s", seconds(time), seconds(limit))
        }
    };
    Verdict::new(Grade::TimeLimit, words)
}

/// How a process that failed ended, as in `exit code 1` or `killed by signal 11 (SIGSEGV)`.
pub fn crashed(status: ExitStatus) -> Verdict {
    let words = match status.code() {
        Some(0) => "it exited before the function returned".to_owned(),
        Some(code) => format!("exit code {code}"),
        None => format!("killed by {status}").replace(": ", " "),
    };
    Verdict::new(Grade::RuntimeError, words)
}
