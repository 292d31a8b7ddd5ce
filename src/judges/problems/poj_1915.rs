//! POJ 1915 and Baekjoon 7562, Knight Moves: the fewest moves between two squares, counted from 0.

use std::io::{self, Write};

use crate::board::distance::on_rectangle;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::random::Random;
use crate::judges::input::{Input, MOST_CASES};
use crate::judges::samples::{counted, edges_then_random, square_on};
use crate::judges::{Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "poj-1915",
    topic: Topic::Distance,
    summary: "between two squares of up to 300x300",
    seconds: None,
    solve,
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/poj_1915.rs"),
        crate::judges::solution::BREADTH_FIRST,
    ]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    (0..input.number("the number of scenarios", 1..=MOST_CASES)?).try_for_each(|_| {
        let size = input.square_board("the side", 4..=300)?;
        let moves = on_rectangle(size, input.square(size, 0)?, input.square(size, 0)?);
        writeln!(output, "{}", moves.map_or(-1, i64::from))
    })
}

fn inputs(random: &mut Random) -> Vec<String> {
    let case = |side: u32, from: Square, to: Square| {
        format!("{side}\n{} {}\n{} {}\n", from.row, from.column, to.row, to.column)
    };
    let near =
        |side: u32| Size::new(4, 4).squares().map(move |to| counted([case(side, Square::new(0, 0), to)]));
    let far = Size::new(300, 300).corners().map(|to| counted([case(300, Square::new(299, 299), to)]));
    edges_then_random(near(4).chain(near(5)).chain(far), 4..=300, random, |side, random| {
        counted((0..5).map(|_| {
            case(side, square_on(Size::new(side, side), random), square_on(Size::new(side, side), random))
        }))
    })
}
