//! SGU 468: a tour of N by N from any square, counted from 1.

use std::io::{self, Write};

use crate::board::size::Size;
use crate::judges::input::Input;
use crate::judges::tours::{tour, write_from_one, CORNER};
use crate::tour::ending::Kind;

const NO_TOUR: &str = "No solution.";
const TOUR: &str = "There is solution:";

fn read(input: &mut Input) -> io::Result<Size> {
    input.number("N", 1..=250).map(|side| Size::new(side, side))
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let size = read(input)?;
    let Some(tour) = tour(size, CORNER, Kind::Any) else { return writeln!(output, "{NO_TOUR}") };
    writeln!(output, "{TOUR}")?;
    write_from_one(&tour, size, 0, " ", output)
}

// Not bundled.

use crate::check::fault::Fault;
use crate::check::tokens::Tokens;
use crate::judges::{verify, Problem, Submission};

pub const PROBLEM: Problem = Problem {
    name: "sgu-468",
    summary: "a tour of up to 250x250",
    solve,
    check,
    submission: Submission::Program(include_str!("sgu_468.rs")),
};

fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    let size = read(input)?;
    if verify::tour_follows(size, CORNER, Kind::Any, NO_TOUR, output)? {
        output.expect(TOUR)?;
        verify::tour_matrix(size, None, 1, output)?;
    }
    Ok(())
}
