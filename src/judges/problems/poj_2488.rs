//! POJ 2488: the tour that comes first in the dictionary, on p numbers by q letters.

use std::io::{self, Write};

use crate::board::bitboard::{Bitboard, Spot};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::judges::input::Input;
use crate::judges::{verify, Problem, Submission};
use crate::tour::ending::Kind;
use crate::tour::rectangle::existence;
use crate::tour::search::depth_first::{search, Position, Searched, Strategy, Tuned};
use crate::tour::search::table::MoveTable;

pub const PROBLEM: Problem = Problem {
    name: "poj-2488",
    summary: "the lexicographically first tour of up to 26 squares",
    solve,
    check: |input, output| verify::same_as(solve, input, output),
    submission: Submission::NoRust,
};

/// Pruning loses no tour, so trying moves in the table's order finds the first.
struct Lexicographic;

impl Strategy for Lexicographic {
    fn candidates(position: &Position) -> Bitboard {
        Tuned::candidates(position)
    }

    fn choose(_: &Position, untried: Bitboard) -> Spot {
        untried.first()
    }
}

/// Letters are rows here, so that reading order is the dictionary's.
fn first_tour(size: Size) -> Option<String> {
    existence::decide(size, Square::new(0, 0), Kind::Any).ok()?;
    let table = MoveTable::new(&size.squares().collect::<Vec<Square>>());
    let Ok(Searched::Found(spots)) =
        search::<Lexicographic>(&table, 0, table.all, u64::MAX, &mut Effort::new(None))
    else {
        unreachable!("the theorems promise a tour from the corner")
    };
    let name = |square: Square| format!("{}{}", char::from(b'A' + square.row as u8), square.column + 1);
    Some(spots[..table.square_count].iter().map(|&spot| name(table.square(spot))).collect())
}

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    for scenario in 1..=input.number("the number of scenarios", 1..=1_000_000)? {
        let numbers = input.number("p", 1..=26)?;
        let letters = input.number("q", 1..=26 / numbers)?;
        let tour = first_tour(Size::new(letters, numbers));
        writeln!(output, "Scenario #{scenario}:\n{}\n", tour.as_deref().unwrap_or("impossible"))?;
    }
    Ok(())
}
