//! Bailian 4123: the number of tours from a given square, counted from 0.

use std::io::{self, Write};

use crate::board::grid::Board;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::count::count;
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::samples::{counted, edges_then_random, square_on};
use crate::judges::{Checker, Problem, Topic};
use crate::tour::ending::Ending;

/// The statement gives only the sides; this is the limit in AcWing's copy of it.
const MOST_SQUARES: u64 = 28;

pub const PROBLEM: Problem = Problem {
    name: "bailian-4123",
    topic: Topic::Count,
    summary: "the tours from a given square, on up to 28 squares",
    seconds: Some(1.0),
    solve,
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[include_str!("../solutions/bailian_4123.rs")]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    (0..input.number("T", 1..=9)?).try_for_each(|_| {
        let size = Size::new(input.number("n", 1..=9)?, input.number("m", 1..=9)?);
        if size.area() > MOST_SQUARES {
            return Err(input.error(&format!(
                "this problem wants at most {MOST_SQUARES} squares; `knight count` takes more"
            )));
        }
        let start = Some(input.square(size, 0)?);
        let tours = count(
            &Board::rectangle(size),
            start,
            Ending::default(),
            &Deadline::new(None),
            &mut Counters::new(),
        );
        writeln!(output, "{}", tours.expect("so small a board is within every limit"))
    })
}

fn inputs(random: &mut Random) -> Vec<String> {
    let case = |size: Size, start: Square| {
        format!("{} {} {} {}\n", size.rows, size.columns, start.row, start.column)
    };
    let sizes: Vec<Size> = Size::up_to(9).into_iter().filter(|size| size.area() <= MOST_SQUARES).collect();
    // The end of the first row shows a program that takes the column first.
    let corners = |size: Size| [0, size.columns - 1].map(|column| case(size, Square::new(0, column)));
    let edges = sizes.iter().map(|&size| counted(corners(size)));
    edges_then_random(edges, 25..=sizes.len() as u32, random, |nth, random| {
        let size = sizes[nth as usize - 1];
        counted([
            case(size, square_on(size, random)),
            case(Size::new(3, 4), square_on(Size::new(3, 4), random)),
        ])
    })
}
