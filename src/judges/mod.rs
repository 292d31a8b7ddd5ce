//! Online judges' problems, each in its own format over the same engines.
//!
//! To add one, write its file and give it a line in `PROBLEMS`. What stands above the file's
//! `Not bundled` line is the submission.

pub mod input;
mod kit;
mod samples;
pub mod solution;
mod verify;

use std::io::{self, Write};

use crate::check::fault::Fault;
use crate::check::tokens::Tokens;
use crate::engine::random::Random;
use crate::judges::input::Input;

#[rustfmt::skip]
pub const PROBLEMS: &[Problem] = &[
    { #[path = "problems/leetcode_2664.rs"] mod file; file::PROBLEM },
    { #[path = "problems/cses_1689.rs"] mod file; file::PROBLEM },
    { #[path = "problems/timus_1298.rs"] mod file; file::PROBLEM },
    { #[path = "problems/sgu_468.rs"] mod file; file::PROBLEM },
    { #[path = "problems/uva_10255.rs"] mod file; file::PROBLEM },
    { #[path = "problems/timus_1596.rs"] mod file; file::PROBLEM },
    { #[path = "problems/poj_2488.rs"] mod file; file::PROBLEM },
    { #[path = "problems/leetcode_2596.rs"] mod file; file::PROBLEM },
    { #[path = "problems/bailian_4123.rs"] mod file; file::PROBLEM },
    { #[path = "problems/uva_439.rs"] mod file; file::PROBLEM },
    { #[path = "problems/spoj_nakanj.rs"] mod file; file::PROBLEM },
    { #[path = "problems/poj_1915.rs"] mod file; file::PROBLEM },
    { #[path = "problems/leetcode_1197.rs"] mod file; file::PROBLEM },
    { #[path = "problems/cses_3218.rs"] mod file; file::PROBLEM },
    { #[path = "problems/kattis_knightjump.rs"] mod file; file::PROBLEM },
    { #[path = "problems/cses_3217.rs"] mod file; file::PROBLEM },
    { #[path = "problems/luogu_p1443.rs"] mod file; file::PROBLEM },
    { #[path = "problems/uva_11643.rs"] mod file; file::PROBLEM },
];

pub struct Problem {
    pub name: &'static str,
    pub topic: Topic,
    pub summary: &'static str,
    /// The judge's time limit, where it is known.
    pub seconds: Option<f64>,
    pub solve: fn(&mut Input, &mut dyn Write) -> io::Result<()>,
    check: Checker,
    /// The legal inputs, smallest first: all if they are few, or else the edges and then random ones.
    pub inputs: fn(&mut Random) -> Vec<String>,
    pub solution: solution::Solution,
}

/// What a problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Tour,
    Check,
    Count,
    Distance,
    Route,
}

#[derive(Clone, Copy)]
enum Checker {
    /// There is one right answer.
    SameAsSolved,
    Own(fn(&mut Input, &mut Tokens) -> Result<(), Fault>),
}

impl Problem {
    pub fn check(&self, input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
        match self.check {
            Checker::SameAsSolved => verify::same_as(self.solve, input, output),
            Checker::Own(check) => check(input, output),
        }
    }
}
