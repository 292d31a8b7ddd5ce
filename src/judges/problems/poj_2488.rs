//! POJ 2488: the tour that comes first in the dictionary, on p numbers by q letters.

use std::io::{self, Write};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::engine::random::Random;
use crate::judges::input::{Input, MOST_CASES};
use crate::judges::kit::CORNER;
use crate::judges::samples::counted;
use crate::judges::{Checker, Problem, Topic};
use crate::tour::ending::Kind;
use crate::tour::rectangle::existence;
use crate::tour::small::board::{InOrder, SmallBoard};

pub const PROBLEM: Problem = Problem {
    name: "poj-2488",
    topic: Topic::Tour,
    summary: "the lexicographically first, on up to 26 squares",
    seconds: None,
    solve,
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[include_str!("../solutions/poj_2488.rs")]),
};

/// Letters are rows here, so that reading order is the dictionary's. Pruning loses no tour.
fn first_tour(size: Size) -> Option<String> {
    existence::decide(size, CORNER, Kind::Any).ok()?;
    let mut board = SmallBoard::new(size.squares().collect());
    board.begin(0, board.ends(CORNER, |_| true));
    let spots = board.next_tour(&mut InOrder, u32::MAX.into(), &mut Counters::new()).ok()?;
    let name = |square: Square| format!("{}{}", char::from(b'A' + square.row as u8), square.column + 1);
    Some(board.path(&spots).into_iter().map(name).collect())
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    for scenario in 1..=input.number("the number of scenarios", 1..=MOST_CASES)? {
        let numbers = input.number("p", 1..=26)?;
        let letters = input.number("q", 1..=26 / numbers)?;
        let tour = first_tour(Size::new(letters, numbers));
        writeln!(output, "Scenario #{scenario}:\n{}\n", tour.as_deref().unwrap_or("impossible"))?;
    }
    Ok(())
}

/// Each board alone, and then all together.
fn inputs(_: &mut Random) -> Vec<String> {
    let boards = Size::up_to(26).into_iter().filter(|size| size.area() <= 26);
    let lines: Vec<String> = boards.map(|size| format!("{} {}\n", size.rows, size.columns)).collect();
    lines.iter().map(|line| counted([line.clone()])).chain([counted(lines.clone())]).collect()
}
