//! A grid in which some step numbers are given: its `rows` of entries, and what each entry means.

mod rows;

use std::io::Read;

use crate::board::grid::Board;
use crate::board::size::Size;
use crate::complete::{Clue, Clues};
use crate::input::clues::rows::{Entry, Written};
use crate::input::error::InputError;
use crate::input::lines::{Held, Line, Lines};
use crate::search::CAPACITY;

pub use crate::input::clues::rows::resembles_clues;

pub fn read(source: impl Read, base: Option<u64>) -> Result<(Clues, Option<String>), InputError> {
    let (mut lines, mut held) = (Lines::new(source), Held::default());
    while let Some(line) = lines.next_line()? {
        held.push(line)?;
    }
    let lines: Vec<Line> = held.lines;
    let rows = rows::find(&lines)?;
    let (size, cells): (Size, Vec<Written>) =
        (Size::new(rows.len() as u32, rows[0].len() as u32), rows.concat());
    let all = |wanted: Entry| cells.iter().filter(move |cell| cell.entry == wanted);
    let (zeros, has_blank) = (all(Entry::Number(0)).count(), all(Entry::Blank).next().is_some());
    if let Some(second) = all(Entry::Number(0)).nth(1).filter(|_| has_blank && base != Some(1)) {
        return Err(second
            .place
            .error("a second 0, beside other blanks; if every 0 is blank give --base 1, and else keep one"));
    }
    let is_zero_blank = zeros > 1 || base == Some(1);
    let base = base.unwrap_or(u64::from(zeros != 1));
    let numbers = || {
        cells.iter().filter_map(|cell| match cell.entry {
            Entry::Number(number @ 0..) => Some(number as u64),
            _ => None,
        })
    };
    let is_whole = numbers().count() > 0 && numbers().all(|number| number < base + numbers().count() as u64);
    let is_minus_one_hole = has_blank || (is_zero_blank && zeros > 0) || is_whole;

    let (mut holes, mut given): (Vec<bool>, Vec<Clue>) = (Vec::new(), Vec::new());
    for (square, cell) in size.squares().zip(&cells) {
        holes.push(cell.entry == Entry::Hole || (cell.entry == Entry::Number(-1) && is_minus_one_hole));
        match cell.entry {
            Entry::Number(..=-2) => {
                return Err(cell.place.error("a step's number cannot be negative; a blank is `.` or -1"))
            }
            Entry::Number(number) if number >= i32::from(is_zero_blank) => {
                given.push(Clue { number: number as u64, square })
            }
            _ => {}
        }
    }
    given.sort_unstable();
    let board = Board::from_holes(size, holes);
    match board.open_count() {
        0 => Err(cells[0].place.error("every square is a hole; leave the knight at least one")),
        count if count > CAPACITY as u64 => Err(InputError::whole(format!(
            "clues are limited to {CAPACITY} squares, and this grid has {count}; give a smaller one"
        ))),
        _ => Ok((Clues { board, given, base }, None)),
    }
}
