//! The cells of a grid in which a blank is a hole, so that a cell's column is its position on the line.

use crate::board::grid::MAX_GRID_SIDE;
use crate::input::error::{InputError, Place};
use crate::input::grid::cells::{Drawing, Row};
use crate::input::grid::{check_row_count, too_wide};
use crate::input::lines::Line;
use crate::input::symbols::{Cell, Symbols};
use crate::input::words::is_separator;

const TAB_STOP: usize = 8;

/// A letter, its place in the text, and its position: as seen on the screen, or between commas.
fn marks(line: &Line, by_commas: bool) -> impl Iterator<Item = (char, Place, usize)> + '_ {
    let mut next = 0;
    line.text.chars().enumerate().filter_map(move |(index, letter)| {
        let position = next;
        next = match letter {
            ',' | ';' if by_commas => next + 1,
            _ if by_commas => next,
            '\t' => (next / TAB_STOP + 1) * TAB_STOP,
            _ => next + 1,
        };
        (!is_separator(letter)).then_some((letter, Place { line: line.number, column: index + 1 }, position))
    })
}

pub fn scan(lines: &[Line], symbols: &Symbols) -> Result<Drawing, InputError> {
    let divides = |line: &Line| line.text.trim_end_matches(is_separator).contains([',', ';']);
    let by_commas = lines.iter().any(divides);
    let positions = |line| marks(line, by_commas).map(|(_, _, position)| position);
    let left = lines.iter().filter_map(|line| positions(line).next()).min().unwrap_or(0);
    let gaps = lines
        .iter()
        .flat_map(|line| positions(line).zip(positions(line).skip(1)).map(|(one, next)| next - one));
    let pitch = if by_commas { 1 } else { pitch(gaps) };

    let mut drawing = Drawing::default();
    for line in lines {
        let mut row: Option<Row> = None;
        for (letter, place, position) in marks(line, by_commas) {
            let (cells, column) =
                (&mut row.get_or_insert(Row { place, cells: Vec::new() }).cells, (position - left) / pitch);
            let cell = drawing.read(letter, place, column, symbols)?;
            if (position - left) % pitch != 0 || column < cells.len() {
                return Err(place.error(format!(
                    "this cell of row {} is out of line; put each cell directly under those above",
                    drawing.rows.len() + 1
                )));
            } else if column >= MAX_GRID_SIDE as usize {
                return Err(too_wide(place));
            }
            cells.resize(column, Cell::Hole);
            cells.push(cell);
        }
        drawing.rows.extend(row);
        check_row_count(&drawing.rows)?;
    }
    let width = drawing.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    drawing.rows.iter_mut().for_each(|row| row.cells.resize(width, Cell::Hole));
    Ok(drawing)
}

/// The least gap between neighbouring cells; but a few that touch, among many spaced, are slips.
fn pitch(gaps: impl Iterator<Item = usize>) -> usize {
    let (mut touching, mut spaced, mut least) = (0, 0, usize::MAX);
    for gap in gaps {
        touching += usize::from(gap == 1);
        spaced += usize::from(gap == 2);
        least = least.min(gap);
    }
    match least {
        1 if spaced > touching => 2,
        usize::MAX => 1,
        least => least,
    }
}
