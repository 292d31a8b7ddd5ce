//! UVa 10255: a tour of N by N from a given square, on boards that have a closed one.

use std::io::{self, Write};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::fault::Fault;
use crate::check::naming::Coordinates;
use crate::check::tokens::Tokens;
use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::kit::tiled_tour;
use crate::judges::samples::{edges_then_random, square_on};
use crate::judges::{verify, Checker, Problem, Topic};
use crate::tour::ending::Kind;

const NO_TOUR: &str = "No Circuit Tour.";

pub const PROBLEM: Problem = Problem {
    name: "uva-10255",
    topic: Topic::Tour,
    summary: "closed ones of up to 50x50, many cases",
    seconds: None,
    solve,
    check: Checker::Own(check),
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/uva_10255.rs"),
        crate::judges::solution::ROTATION,
    ]),
};

fn read(input: &mut Input) -> io::Result<(Size, Square)> {
    let size = input.square_board("N", 1..=50)?;
    Ok((size, input.square(size, 1)?))
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    input.until_end(|input, case| {
        let (size, start) = read(input)?;
        write!(output, "{}", if case > 1 { "\n" } else { "" })?;
        let Some(tour) = tiled_tour(size, start, Kind::Closed) else { return writeln!(output, "{NO_TOUR}") };
        size.squares().try_for_each(|square| {
            write!(
                output,
                "{:5}{}",
                tour.step(square) + 1,
                if square.column + 1 == size.columns { "\n" } else { "" }
            )
        })
    })
}

/// The statement does not ask that the tour printed be closed, so an open one passes.
fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    input.until_end(|input, case| {
        let (size, start) = read(input)?;
        check_case(size, start, output).map_err(|fault| fault.after(&format!("case {case}")))
    })
}

fn check_case(size: Size, start: Square, output: &mut Tokens) -> Result<(), Fault> {
    if verify::tour_follows(size, start, Kind::Closed, NO_TOUR, output)? {
        verify::tour_matrix(size, Some(start), Coordinates::ROW_AND_COLUMN, output)?;
    }
    Ok(())
}

fn inputs(random: &mut Random) -> Vec<String> {
    let edges = [
        "1 1 1",
        "2 1 2",
        "4 1 1",
        "5 1 1",
        "6 1 1",
        "6 2 3",
        "6 6 6\n7 1 1\n8 8 1",
        "49 1 1",
        "50 1 1",
        "50 50 49",
    ];
    edges_then_random(edges.map(|cases| format!("{cases}\n")), 3..=25, random, |half, random| {
        let start = square_on(Size::new(2 * half, 2 * half), random);
        format!("{} {} {}\n", 2 * half, start.row + 1, start.column + 1)
    })
}
