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

use std::io;

use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::samples::edges_then_random;
use crate::judges::{Checker, Problem, Topic};

pub const PROBLEM: Problem = Problem {
    name: "kattis-knightjump",
    topic: Topic::Distance,
    summary: "to the top left, among holes",
    seconds: None,
    solve: |input, output| input.answer_with(read, solve, output),
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/kattis_knightjump.rs"),
        crate::judges::solution::BREADTH_FIRST,
    ]),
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

fn inputs(random: &mut Random) -> Vec<String> {
    let board = |side: u32, percent: usize, knight: usize, random: &mut Random| {
        let cell = |place: usize| {
            if place == knight {
                'K'
            } else if random.below(100) < percent {
                '#'
            } else {
                '.'
            }
        };
        let cells: Vec<char> = (0..(side * side) as usize).map(cell).collect();
        cells
            .chunks(side as usize)
            .fold(format!("{side}\n"), |text, row| text + &String::from_iter(row) + "\n")
    };
    let small = ["1\nK\n", "2\n..\n.K\n", "3\n...\n.K.\n...\n", "3\n#..\n..K\n...\n", "3\n...\n..#\n..K\n"]
        .map(str::to_owned);
    let large = [board(100, 0, 9999, random), board(100, 100, 9999, random)];
    edges_then_random(small.into_iter().chain(large), 4..=100, random, |side, random| {
        board(side, random.below(50), random.below((side * side) as usize), random)
    })
}
