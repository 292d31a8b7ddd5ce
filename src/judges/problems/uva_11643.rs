//! UVa 11643, Knight Tour: the shortest closed route through up to 16 squares, counted from 1.

use std::io::{self, Write};

use crate::board::grid::Board;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::random::Random;
use crate::judges::input::{Input, MOST_CASES};
use crate::judges::samples::{counted, edges_then_random, square_on, within};
use crate::judges::{Checker, Problem, Topic};
use crate::route::hunt::{Finish, Hunt, Revisits};
use crate::route::shortest;

pub const PROBLEM: Problem = Problem {
    name: "uva-11643",
    topic: Topic::Route,
    summary: "the shortest closed one through up to 16 squares",
    seconds: None,
    solve,
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/uva_11643.rs"),
        crate::judges::solution::FORMULA,
    ]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    (1..=input.number("T", 1..=MOST_CASES)?).try_for_each(|case| {
        let size = input.square_board("N", 4..=1000)?;
        let mut squares: Vec<Square> =
            (0..input.number("K", 1..=16)?).map(|_| input.square(size, 1)).collect::<io::Result<_>>()?;
        squares.sort_unstable();
        squares.dedup();
        let (board, start) = (&Board::rectangle(size), squares[0]);
        let hunt =
            Hunt { board, start, treasures: &squares, finish: Finish::Home, revisits: Revisits::Allowed };
        // With so few stops and no time limit, the route is proven shortest.
        let route = shortest(&hunt, None, &Deadline::new(None), &mut Counters::new());
        writeln!(output, "Case {case}: {}", route.expect("from 4x4 on, every square is reached").steps())
    })
}

fn inputs(random: &mut Random) -> Vec<String> {
    let case = |side: u32, count: u32, random: &mut Random| {
        let lines = (0..count).map(|_| square_on(Size::new(side, side), random));
        lines.fold(format!("{side} {count}\n"), |text, square| {
            format!("{text}{} {}\n", square.row + 1, square.column + 1)
        })
    };
    let small =
        ["4 1\n2 3\n", "4 2\n1 1\n1 1\n", "4 2\n1 1\n1 4\n", "5 2\n1 1\n2 2\n", "1000 2\n1 1\n1000 1000\n"];
    let edges = small.map(str::to_owned).into_iter().chain([case(4, 16, random), case(1000, 16, random)]);
    edges_then_random(edges.map(|case| counted([case])), 4..=1000, random, |side, random| {
        counted((0..2).map(|_| case(side, within(2..=16, random), random)))
    })
}
