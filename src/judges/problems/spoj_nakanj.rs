//! SPOJ NAKANJ, Minimum Knight moves: the fewest moves between two squares of the chessboard.

use std::io::{self, Write};

use crate::board::distance::by_formula;
use crate::input::CHESSBOARD;
use crate::judges::input::Input;
use crate::judges::samples::{counted, pairs_of_squares};
use crate::judges::{Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "spoj-nakanj",
    topic: Topic::Distance,
    summary: "between two squares of 8x8",
    seconds: Some(1.0),
    solve,
    check: Checker::SameAsSolved,
    inputs: |_| pairs_of_squares().into_iter().map(counted).collect(),
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/spoj_nakanj.rs"),
        crate::judges::solution::BREADTH_FIRST,
    ]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    (0..input.number("T", 1..=4096)?).try_for_each(|_| {
        writeln!(output, "{}", by_formula(CHESSBOARD, input.chess_square()?, input.chess_square()?))
    })
}
