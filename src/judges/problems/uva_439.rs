//! UVa 439 and POJ 2243, Knight Moves: the fewest moves between two squares of the chessboard.

use std::io::{self, Write};

use crate::board::distance::by_formula;
use crate::board::notation::Name;
use crate::input::CHESSBOARD;
use crate::judges::input::Input;
use crate::judges::samples::pairs_of_squares;
use crate::judges::{Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "uva-439",
    topic: Topic::Distance,
    summary: "between two squares of 8x8, as a sentence",
    seconds: None,
    solve,
    check: Checker::SameAsSolved,
    inputs: |_| pairs_of_squares().iter().map(|lines| lines.concat()).collect(),
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/uva_439.rs"),
        crate::judges::solution::BREADTH_FIRST,
    ]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    input.until_end(|input, _| {
        let (from, to) = (input.chess_square()?, input.chess_square()?);
        let [one, other] = [from, to].map(|square| Name::of(square, CHESSBOARD));
        writeln!(
            output,
            "To get from {one} to {other} takes {} knight moves.",
            by_formula(CHESSBOARD, from, to)
        )
    })
}
