//! CSES 3217, Knight Moves Grid: the fewest moves from the top-left corner to each square.

use crate::board::distance::on_rectangle;
use crate::board::size::Size;
use crate::judges::kit::{matrix, numbers, CORNER};

fn solve(input: &str) -> String {
    let side = numbers(input)[0];
    let size = Size::new(side, side);
    matrix(size, |square| on_rectangle(size, CORNER, square).expect("from 4x4 on, every square is reached"))
}

use crate::judges::samples::edges_then_random;
use crate::judges::{Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "cses-3217",
    topic: Topic::Distance,
    summary: "from a corner to every square of up to 1000x1000",
    seconds: Some(1.0),
    solve: |input, output| input.answer_with(|input| input.square_board("n", 4..=1000), solve, output),
    check: Checker::SameAsSolved,
    inputs: |random| {
        let line = |side: u32| format!("{side}\n");
        edges_then_random([4, 5, 6, 7, 8, 999, 1000].map(line), 9..=998, random, |side, _| line(side))
    },
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/cses_3217.rs"),
        crate::judges::solution::BREADTH_FIRST,
    ]),
};
