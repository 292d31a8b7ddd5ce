//! CSES 1689, Knight's Tour: a tour of the chessboard from column x and row y, counted from 1.

use std::io::{self, Write};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::judges::input::Input;
use crate::judges::tours::{tour, write_from_one};
use crate::tour::ending::Kind;

const SIZE: Size = Size::new(8, 8);

fn read(input: &mut Input) -> io::Result<Square> {
    let column = input.number("x", 1..=8)? - 1;
    Ok(Square::new(input.number("y", 1..=8)? - 1, column))
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let tour = tour(SIZE, read(input)?, Kind::Any).expect("every square of the chessboard starts a tour");
    write_from_one(&tour, SIZE, 0, " ", output)
}

// Not bundled.

use crate::judges::{verify, Problem, Submission};

pub const PROBLEM: Problem = Problem {
    name: "cses-1689",
    summary: "a tour of 8x8 from a given square",
    solve,
    check: |input, output| verify::tour_matrix(SIZE, Some(read(input)?), 1, output),
    submission: Submission::Program(include_str!("cses_1689.rs")),
};
