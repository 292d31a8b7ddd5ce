//! Kattis, Knight Jump: the fewest moves from `K` to the top-left square, never landing on `#`.

use std::io::{self, Write};

use crate::board::distance::breadth_first;
use crate::board::grid::Board;
use crate::board::lattice::Lattice;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::judges::input::Input;

fn read(input: &mut Input) -> io::Result<(Board, Square)> {
    let side = input.number("N", 1..=100)?;
    let (size, wanted) = (Size::new(side, side), format!("a row of {side} cells, each `.`, `#` or `K`"));
    let mut cells: Vec<u8> = Vec::new();
    for _ in 0..side {
        let row = input.word(&wanted)?.as_bytes();
        if row.len() != side as usize || !row.iter().all(|cell| b".#K".contains(cell)) {
            return Err(input.error(&format!("this problem wants {wanted} here")));
        }
        cells.extend(row);
    }
    let knights: Vec<Square> = size.squares().filter(|&square| cells[size.index(square)] == b'K').collect();
    match knights[..] {
        [knight] => Ok((Board::with_holes(size, cells.iter().map(|&cell| cell == b'#').collect()), knight)),
        _ => Err(input.error("give the board exactly one `K`")),
    }
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let (board, knight) = read(input)?;
    let lattice = Lattice::new(&board);
    let marks = breadth_first(&lattice, lattice.cell(knight), |_, _| true);
    // A mark is one more than the distance, and 0 out of reach.
    writeln!(output, "{}", i32::from(marks[lattice.cell(Square::new(0, 0))]) - 1)
}

// Not bundled.

use crate::judges::{verify, Problem, Submission};

pub const PROBLEM: Problem = Problem {
    name: "kattis-knightjump",
    summary: "the fewest moves to the top left, among holes",
    solve,
    check: |input, output| verify::same_as(solve, input, output),
    submission: Submission::Program(include_str!("kattis_knightjump.rs")),
};
