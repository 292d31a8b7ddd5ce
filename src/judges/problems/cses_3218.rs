//! CSES 3218, Knight Moves Queries: the fewest moves to 1,1, on a board with that corner and no other.

use crate::board::distance::without_edges;
use crate::judges::kit::numbers;

fn solve(input: &str) -> String {
    // The corner is in the way of one square only: the two-move ways to 2,2 both leave the board.
    let moves = |x: u32, y: u32| if (x, y) == (2, 2) { 4 } else { without_edges(x - 1, y - 1) };
    numbers(input)[1..].chunks(2).map(|pair| moves(pair[0], pair[1]).to_string() + "\n").collect()
}

use std::io;

use crate::board::size::{Size, MAX_SIDE};
use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::samples::{counted, edges_then_random, within};
use crate::judges::{Checker, Problem, Topic};

const MOST_QUERIES: u32 = 100_000;

pub const PROBLEM: Problem = Problem {
    name: "cses-3218",
    topic: Topic::Distance,
    summary: "to the corner, from up to 10^9 away",
    seconds: Some(1.0),
    solve: |input, output| input.answer_with(read, solve, output),
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/cses_3218.rs"),
        crate::judges::solution::FORMULA,
    ]),
};

fn read(input: &mut Input) -> io::Result<()> {
    (0..input.number("n", 1..=MOST_QUERIES)?).try_for_each(|_| {
        input.number("x", 1..=MAX_SIDE).and_then(|_| input.number("y", 1..=MAX_SIDE)).map(drop)
    })
}

fn inputs(random: &mut Random) -> Vec<String> {
    let queries = |count: u32, far: u32, random: &mut Random| {
        counted((0..count).map(|_| format!("{} {}\n", within(1..=far, random), within(1..=far, random))))
    };
    let near = Size::new(5, 5).squares().map(|square| (square.row + 1, square.column + 1));
    let alone = near
        .chain([(1, MAX_SIDE), (MAX_SIDE, 2), (MAX_SIDE, MAX_SIDE)])
        .map(|(x, y)| format!("1\n{x} {y}\n"));
    let edges = alone.chain([queries(MOST_QUERIES, MAX_SIDE, random)]);
    edges_then_random(edges, 6..=MAX_SIDE, random, |far, random| queries(10, far, random))
}
