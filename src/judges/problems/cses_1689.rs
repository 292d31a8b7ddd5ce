//! CSES 1689, Knight's Tour: a tour of the chessboard from column x and row y, counted from 1.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::judges::kit::{matrix, numbers, small_tour};

const SIZE: Size = Size::new(8, 8);

fn solve(input: &str) -> String {
    let (x, y) = (numbers(input)[0], numbers(input)[1]);
    let tour = small_tour(SIZE, Square::new(y - 1, x - 1)).expect("every square starts a tour");
    matrix(SIZE, |square| 1 + tour.iter().take_while(|&&visited| visited != square).count())
}

use std::io;

use crate::check::naming::Coordinates;
use crate::judges::input::Input;
use crate::judges::{verify, Checker, Problem, Topic};

const AXES: Coordinates =
    Coordinates { is_column_first: true, labels: ["x=", "y="], ..Coordinates::FROM_ONE };

pub const PROBLEM: Problem = Problem {
    name: "cses-1689",
    topic: Topic::Tour,
    summary: "of 8x8, from a given square",
    seconds: Some(1.0),
    solve: |input, output| input.answer_with(read, solve, output),
    check: Checker::Own(|input, output| verify::tour_matrix(SIZE, Some(read(input)?), AXES, output)),
    inputs: |_| SIZE.squares().map(|square| format!("{} {}\n", square.column + 1, square.row + 1)).collect(),
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/cses_1689.rs"),
        crate::judges::solution::SMALL_TOUR,
    ]),
};

fn read(input: &mut Input) -> io::Result<Square> {
    let column = input.number("x", 1..=8)? - 1;
    Ok(Square::new(input.number("y", 1..=8)? - 1, column))
}
