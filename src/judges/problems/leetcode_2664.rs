//! LeetCode 2664, The Knight's Tour: the visit order from a given square, counted from 0.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::judges::kit::small_tour;

impl Solution {
    pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
        let tour = small_tour(Size::new(m as u32, n as u32), Square::new(r as u32, c as u32));
        let mut board: Vec<Vec<i32>> = vec![vec![0; n as usize]; m as usize];
        for (step, square) in (0..).zip(tour.unwrap_or_default()) {
            board[square.row as usize][square.column as usize] = step;
        }
        board
    }
}

use std::io::{self, Write};

use crate::check::fault::Fault;
use crate::check::tokens::Tokens;
use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::{verify, Checker, Problem, Topic};
use crate::tour::ending::Kind;
use crate::tour::rectangle::existence;

struct Solution;

pub const PROBLEM: Problem = Problem {
    name: "leetcode-2664",
    topic: Topic::Tour,
    summary: "of up to 5x5, from a given square",
    seconds: None,
    solve,
    check: Checker::Own(check),
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/leetcode_2664.rs"),
        crate::judges::solution::SMALL_TOUR,
    ]),
};

fn read(input: &mut Input) -> io::Result<(Size, Square)> {
    let size = Size::new(input.argument("m", 1..=5)?, input.argument("n", 1..=5)?);
    let start =
        Square::new(input.argument("r", 0..=size.rows - 1)?, input.argument("c", 0..=size.columns - 1)?);
    match existence::decide(size, start, Kind::Any) {
        Ok(()) => Ok((size, start)),
        Err(_) => {
            Err(input.error("this problem promises a tour, and there is none; plain `knight` tells why"))
        }
    }
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let (size, start) = read(input)?;
    let rows = Solution::tour_of_knight(
        size.rows as i32,
        size.columns as i32,
        start.row as i32,
        start.column as i32,
    );
    writeln!(output, "{}", format!("{rows:?}").replace(' ', ""))
}

fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    let (size, start) = read(input)?;
    verify::tour_arrays(size, start, output)
}

fn inputs(_: &mut Random) -> Vec<String> {
    let starts = Size::up_to(5).into_iter().flat_map(|size| size.squares().map(move |start| (size, start)));
    let legal = starts.filter(|&(size, start)| existence::decide(size, start, Kind::Any).is_ok());
    legal
        .map(|(size, start)| format!("{}\n{}\n{}\n{}\n", size.rows, size.columns, start.row, start.column))
        .collect()
}
