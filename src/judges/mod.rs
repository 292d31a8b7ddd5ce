//! Online judges' problems, each in its own format over the same engines.
//!
//! To add one, write its file and give it a line in `PROBLEMS`. What stands above the file's
//! `Not bundled` line is the submission.

pub mod bundle;
pub mod input;
mod kit;
mod verify;

use std::io::{self, Write};

use crate::check::fault::Fault;
use crate::check::tokens::Tokens;
use crate::judges::input::Input;

#[rustfmt::skip]
pub const PROBLEMS: &[Problem] = &[
    { #[path = "problems/leetcode_2664.rs"] mod file; file::PROBLEM },
    { #[path = "problems/leetcode_2596.rs"] mod file; file::PROBLEM },
    { #[path = "problems/cses_1689.rs"] mod file; file::PROBLEM },
    { #[path = "problems/timus_1298.rs"] mod file; file::PROBLEM },
    { #[path = "problems/sgu_468.rs"] mod file; file::PROBLEM },
    { #[path = "problems/kattis_knightjump.rs"] mod file; file::PROBLEM },
    { #[path = "problems/uva_10255.rs"] mod file; file::PROBLEM },
    { #[path = "problems/poj_2488.rs"] mod file; file::PROBLEM },
];

pub struct Problem {
    pub name: &'static str,
    pub summary: &'static str,
    pub solve: fn(&mut Input, &mut dyn Write) -> io::Result<()>,
    pub check: fn(&mut Input, &mut Tokens) -> Result<(), Fault>,
    pub submission: Submission,
}

/// What the judge takes, with the source of the problem's file.
#[derive(Clone, Copy)]
pub enum Submission {
    Program(&'static str),
    /// The judge declares `Solution` and `main` itself.
    Method(&'static str),
    NoRust,
}
