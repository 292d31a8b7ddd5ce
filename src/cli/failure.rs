//! Why a command stops early, and the exit code that says so.

use std::io::{self, Write};

use crate::cli::progress;

pub const SUCCESS: u8 = 0;
pub const CANNOT_READ_OR_WRITE: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const UNKNOWN: u8 = 3;

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage.
    Refused(String),
    Io(String),
    /// The reader has seen enough.
    PipeClosed,
}

impl Failure {
    pub fn cannot_read(name: &str, error: &io::Error) -> Failure {
        Failure::Io(format!("cannot read {name}: {error}"))
    }

    /// Says why, and gives the exit code.
    pub fn report(self) -> u8 {
        let (message, code) = match self {
            Failure::Refused(message) => (message, BAD_INPUT),
            Failure::Io(message) => (message, CANNOT_READ_OR_WRITE),
            Failure::PipeClosed => return SUCCESS,
        };
        tell(&format!("knight: {message}"));
        code
    }
}

/// A bare I/O error is one of writing; those of reading are given their file's name first.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::Io(format!("cannot write the answer: {error}")),
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Refused(message)
    }
}

/// One line on stderr. If that is closed, there is nowhere left to complain.
pub fn tell(message: &str) {
    progress::clear();
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// After the first, a message names its case.
pub fn in_case(case: u64, message: String) -> String {
    if case > 1 {
        format!("case {case}: {message}")
    } else {
        message
    }
}
