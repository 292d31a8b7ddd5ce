//! Grids in which a blank is a hole, so that a cell's column is its position on the line.

use crate::board::grid::MAX_GRID_SIDE;
use crate::input::error::InputError;
use crate::input::symbols::{Cell, Symbols};
use crate::input::table::cut::{Content, Divider, Row};
use crate::input::table::text::Text;
use crate::input::table::{PuzzleAlphabet, Table};

const TAB_STOP: usize = 8;

/// Positions can show a shape only if there are several rows, each on a line of its own.
pub fn applies(table: &Table<Symbols>) -> bool {
    let line = |offset: u32| table.text.line_at(offset);
    let is_on_one_line =
        |row: &Row<Cell>| row.offsets.last().map_or(true, |&last| line(last) == line(row.start));
    table.rows.len() > 1
        && table.rows.iter().all(is_on_one_line)
        && table.rows.windows(2).all(|pair| line(pair[0].start) < line(pair[1].start))
}

/// Puts each cell in its column, with holes between them and after a short row.
pub fn fill_holes(table: &mut Table<Symbols>) -> Result<(), InputError> {
    let text = table.text;
    let filled = || table.rows.iter().filter(|row| !row.is_wholly_empty());
    let has_single_bars = |row: &Row<Cell>| {
        row.divider == Some(Divider::Bar) && row.is_divided && !text.after(row.start).contains("||")
    };
    let by_fields = filled().any(|row| row.divider == Some(Divider::Comma) && row.values().nth(1).is_some())
        || filled().all(has_single_bars);
    let left = filled().map(|row| positions(row, text, by_fields)[0].0).min().unwrap_or(0);
    let gaps = filled().flat_map(|row| {
        Vec::from_iter(positions(row, text, by_fields).windows(2).map(|pair| pair[1].0 - pair[0].0))
    });
    let pitch = if by_fields { 1 } else { pitch(gaps) };

    // Empty rows at the edges are outside the shape. Those within it are holes, if commas show them.
    let first = table.rows.iter().position(|row| !row.is_wholly_empty()).unwrap_or(0);
    table.rows.truncate(table.rows.iter().rposition(|row| !row.is_wholly_empty()).map_or(0, |last| last + 1));
    table.rows.drain(..first);
    table.rows.retain(|row| !row.is_wholly_empty() || (by_fields && row.divider == Some(Divider::Comma)));
    for (index, row) in table.rows.iter_mut().enumerate() {
        let (mut contents, mut offsets): (Vec<Content<Cell>>, Vec<u32>) = (Vec::new(), Vec::new());
        for (position, cell) in positions(row, text, by_fields) {
            let (column, offset) = ((position - left) / pitch, row.offsets[cell]);
            if (position - left) % pitch != 0 || (by_fields && !row.is_divided) {
                let advice = format!(
                    "this cell of row {} is out of line; put each cell directly under those above",
                    index + 1
                );
                return Err(text.place(offset).error(advice));
            } else if column >= MAX_GRID_SIDE as usize {
                return Err(text.place(offset).error(Symbols::zeros().too_large()));
            }
            contents.resize(column, Content::Value(Cell::Hole));
            contents.push(row.contents[cell]);
            offsets.resize(column + 1, offset);
        }
        (row.contents, row.offsets) = (contents, offsets);
    }
    let width = table.rows.iter().map(Row::len).max().unwrap_or(0);
    for row in &mut table.rows {
        row.contents.resize(width, Content::Value(Cell::Hole));
        row.offsets.resize(width, row.start);
    }
    Ok(())
}

/// For each cell that is not empty, its position and its index. The position is its field between
/// dividers, or else where it is seen on the screen.
fn positions(row: &Row<Cell>, text: &Text, by_fields: bool) -> Vec<(usize, usize)> {
    let line = text.line_at(row.start);
    let mut letters = text.lines[line].text.char_indices().peekable();
    let mut seen_at = 0;
    let mut position = |cell: usize| {
        while let Some((_, letter)) =
            letters.next_if(|&(at, _)| text.start_of(line) + (at as u32) < row.offsets[cell])
        {
            seen_at = if letter == '\t' { (seen_at / TAB_STOP + 1) * TAB_STOP } else { seen_at + 1 };
        }
        if by_fields {
            cell
        } else {
            seen_at
        }
    };
    (0..row.len())
        .filter(|&cell| row.contents[cell] != Content::Empty)
        .map(|cell| (position(cell), cell))
        .collect()
}

/// The least gap between neighbouring cells. A few that touch, among many that are spaced, are typos.
fn pitch(gaps: impl Iterator<Item = usize>) -> usize {
    let (mut touching, mut spaced) = (0, 0);
    let mut least = usize::MAX;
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
