//! SGU 468: a tour of N by N from any square, counted from 1.

use crate::board::size::Size;
use crate::judges::kit::{matrix, numbers, tiled_tour, CORNER};
use crate::tour::ending::Kind;

const NO_TOUR: &str = "No solution.";
const TOUR: &str = "There is solution:";

fn solve(input: &str) -> String {
    let side = numbers(input)[0];
    let size = Size::new(side, side);
    match tiled_tour(size, CORNER, Kind::Any) {
        Some(tour) => format!("{TOUR}\n{}", matrix(size, |square| tour.step(square) + 1)),
        None => format!("{NO_TOUR}\n"),
    }
}

use std::io;

use crate::check::fault::Fault;
use crate::check::naming::Coordinates;
use crate::check::tokens::Tokens;
use crate::judges::input::Input;
use crate::judges::{verify, Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "sgu-468",
    topic: Topic::Tour,
    summary: "of up to 250x250",
    seconds: Some(0.5),
    solve: |input, output| input.answer_with(read, solve, output),
    check: Checker::Own(check),
    inputs: |_| (1..=250).map(|side| format!("{side}\n")).collect(),
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/sgu_468.rs"),
        crate::judges::solution::ROTATION,
    ]),
};

fn read(input: &mut Input) -> io::Result<Size> {
    input.square_board("N", 1..=250)
}

fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    let size = read(input)?;
    if verify::tour_follows(size, CORNER, Kind::Any, NO_TOUR, output)? {
        output.expect(TOUR)?;
        verify::tour_matrix(size, None, Coordinates::ROW_AND_COLUMN, output)?;
    }
    Ok(())
}
