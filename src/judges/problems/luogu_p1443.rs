//! Luogu P1443: the fewest moves from row x and column y, counted from 1, to each square.

use crate::board::distance::breadth_first;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::judges::kit::numbers;

fn solve(input: &str) -> String {
    let given = numbers(input);
    let (size, start) = (Size::new(given[0], given[1]), Square::new(given[2] - 1, given[3] - 1));
    let line =
        |row: &[i32]| row.iter().fold(String::new(), |line, moves| line + &format!("{moves:<5}")) + "\n";
    breadth_first(size, start, |_| true).chunks(size.columns as usize).map(line).collect()
}

use std::io;

use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::samples::{edges_then_random, square_on, within};
use crate::judges::{Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "luogu-p1443",
    topic: Topic::Distance,
    summary: "from a given square to every square of up to 400x400",
    seconds: None,
    solve: |input, output| input.answer_with(read, solve, output),
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/luogu_p1443.rs"),
        crate::judges::solution::BREADTH_FIRST,
    ]),
};

fn read(input: &mut Input) -> io::Result<Square> {
    let size = Size::new(input.number("n", 1..=400)?, input.number("m", 1..=400)?);
    input.square(size, 1)
}

fn inputs(random: &mut Random) -> Vec<String> {
    let edges = [
        "1 1 1 1",
        "1 5 1 3",
        "3 3 1 1",
        "3 3 2 2",
        "2 9 2 5",
        "3 4 1 2",
        "4 4 1 1",
        "5 5 1 2",
        "1 400 1 400",
        "400 2 1 1",
        "3 400 2 1",
        "400 400 400 1",
    ];
    edges_then_random(edges.map(|line| format!("{line}\n")), 3..=400, random, |rows, random| {
        let size = Size::new(rows, within(1..=(2 * rows).min(400), random));
        let start = square_on(size, random);
        format!("{rows} {} {} {}\n", size.columns, start.row + 1, start.column + 1)
    })
}
