//! Timus 1298, Knight: a tour of N by N from any square, one square a line.

use std::io::{self, Write};

use crate::board::notation::Name;
use crate::board::size::Size;
use crate::judges::input::Input;
use crate::judges::tours::{tour, CORNER};
use crate::tour::ending::Kind;

const NO_TOUR: &str = "IMPOSSIBLE";

fn read(input: &mut Input) -> io::Result<Size> {
    input.number("N", 1..=8).map(|side| Size::new(side, side))
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let size = read(input)?;
    match tour(size, CORNER, Kind::Any) {
        Some(tour) => {
            (0..size.area()).try_for_each(|step| writeln!(output, "{}", Name::of(tour.square(step), size)))
        }
        None => writeln!(output, "{NO_TOUR}"),
    }
}

// Not bundled.

use crate::board::grid::Board;
use crate::check::claim::{read_moves, Ordinal};
use crate::check::fault::Fault;
use crate::check::replay::{Replay, Task};
use crate::check::tokens::Tokens;
use crate::judges::{verify, Problem, Submission};
use crate::puzzle::{Puzzle, Rules};

pub const PROBLEM: Problem = Problem {
    name: "timus-1298",
    summary: "a tour of up to 8x8, as a list of squares",
    solve,
    check,
    submission: Submission::Program(include_str!("timus_1298.rs")),
};

fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    let size = read(input)?;
    if verify::tour_follows(size, CORNER, Kind::Any, NO_TOUR, output)? {
        let puzzle = Puzzle::tour(Board::rectangle(size), CORNER);
        let task = Task { start: None, ..Task::new(&puzzle, Rules::default()) };
        read_moves(&mut Replay::new(task)?, Ordinal::Last, output)?;
    }
    Ok(())
}
