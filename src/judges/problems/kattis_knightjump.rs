//! Kattis, Knight Jump: the fewest moves from `K` to the top-left square, never landing on `#`.

use crate::board::distance::breadth_first;
use crate::board::size::Size;
use crate::board::square::Square;

fn solve(input: &str) -> String {
    let rows: Vec<&str> = input.split_whitespace().skip(1).collect();
    let size = Size::new(rows.len() as u32, rows.len() as u32);
    let cell = |square: Square| rows[square.row as usize].as_bytes()[square.column as usize];
    let knight = size.squares().find(|&square| cell(square) == b'K').expect("there is a knight");
    format!("{}\n", breadth_first(size, knight, |square| cell(square) != b'#')[0])
}

// Not bundled.

use std::io;

use crate::judges::input::Input;
use crate::judges::{verify, Problem, Submission};

pub const PROBLEM: Problem = Problem {
    name: "kattis-knightjump",
    summary: "the fewest moves to the top left, among holes",
    solve: |input, output| input.answer_with(read, solve, output),
    check: |input, output| verify::same_as(PROBLEM.solve, input, output),
    submission: Submission::Program(include_str!("kattis_knightjump.rs")),
};

fn read(input: &mut Input) -> io::Result<()> {
    let side = input.number("N", 1..=100)?;
    let (mut knights, wanted) = (0, format!("a row of {side} cells, each `.`, `#` or `K`"));
    for _ in 0..side {
        let row = input.word(&wanted)?;
        knights += row.matches('K').count();
        if row.len() != side as usize || !row.bytes().all(|cell| b".#K".contains(&cell)) {
            return Err(input.error(&format!("this problem wants {wanted} here")));
        }
    }
    (knights == 1).then_some(()).ok_or_else(|| input.error("give the board exactly one `K`"))
}
