//! UVa 10255: a tour of N by N from a given square, on boards that have a closed one.

use std::io::{self, Write};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::fault::Fault;
use crate::check::naming::Coordinates;
use crate::check::tokens::Tokens;
use crate::judges::input::Input;
use crate::judges::kit::tiled_tour;
use crate::judges::{verify, Problem, Submission};
use crate::tour::ending::Kind;

const NO_TOUR: &str = "No Circuit Tour.";

pub const PROBLEM: Problem = Problem {
    name: "uva-10255",
    summary: "closed tours of up to 50x50, many cases",
    solve,
    check,
    submission: Submission::NoRust,
};

fn read(input: &mut Input) -> io::Result<(Size, Square)> {
    let side = input.number("N", 1..=50)?;
    Ok((
        Size::new(side, side),
        Square::new(input.number("the row", 1..=side)? - 1, input.number("the column", 1..=side)? - 1),
    ))
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let mut gap = "";
    while gap.is_empty() || input.has_more()? {
        let (size, start) = read(input)?;
        write!(output, "{}", std::mem::replace(&mut gap, "\n"))?;
        let Some(tour) = tiled_tour(size, start, Kind::Closed) else {
            writeln!(output, "{NO_TOUR}")?;
            continue;
        };
        for square in size.squares() {
            write!(
                output,
                "{:5}{}",
                tour.step(square) + 1,
                if square.column + 1 == size.columns { "\n" } else { "" }
            )?;
        }
    }
    Ok(())
}

/// The statement does not ask that the tour printed be closed, so an open one passes.
fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    let mut case = 0;
    while case == 0 || input.has_more()? {
        case += 1;
        let (size, start) = read(input)?;
        check_case(size, start, output).map_err(|fault| fault.after(&format!("case {case}")))?;
    }
    Ok(())
}

fn check_case(size: Size, start: Square, output: &mut Tokens) -> Result<(), Fault> {
    if verify::tour_follows(size, start, Kind::Closed, NO_TOUR, output)? {
        verify::tour_matrix(
            size,
            Some(start),
            Coordinates { labels: ["row ", "column "], ..Coordinates::FROM_ONE },
            output,
        )?;
    }
    Ok(())
}
