//! A board drawn as text.
//!
//! The `labels` round it are blanked, its `extent` among the other lines is found, its `cells` are
//! read (by `positional` where blanks are holes), and the result is checked to be one board.

mod cells;
mod extent;
pub mod labels;
mod positional;
mod strays;

use std::io::Read;

use crate::board::grid::{Board, MAX_GRID_SIDE};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::input::error::{no_puzzle, InputError, Place};
use crate::input::grid::cells::{Drawing, Row};
use crate::input::grid::extent::Extent;
use crate::input::lines::{Held, Lines};
use crate::input::symbols::{Cell, Symbols};
use crate::input::words::tokens;
use crate::puzzle::Puzzle;

/// The puzzle, and whether its knight is drawn.
pub fn read(source: &mut Lines<impl Read>, custom: Option<&Symbols>) -> Result<(Puzzle, bool), InputError> {
    let mut held = Held::default();
    while let Some(line) = source.next_line()? {
        held.push(line)?;
    }
    let mut lines = held.lines;
    labels::uncomment(&mut lines, custom.unwrap_or(&Symbols::standard()));
    let by_habit = || if extent::has_zero_cells(&lines) { Symbols::zeros() } else { Symbols::standard() };
    let symbols = custom.cloned().unwrap_or_else(by_habit);
    let mut extent = extent::find(lines, &symbols)?;
    labels::blank_ranks(&mut extent.rows, &symbols)?;

    // One line cannot show a shape by position, but may hold a whole array.
    let by_position = symbols.is_positional && extent.rows.len() > 1;
    let mut drawing = if by_position {
        positional::scan(&extent.rows, &symbols)?
    } else {
        cells::scan(&extent.rows, &symbols)?
    };
    fold_single_line(&mut drawing, &extent);
    let size = size(&drawing.rows)?;
    check_surroundings(size, &extent)?;
    Ok((puzzle(size, &drawing)?, !drawing.knights.is_empty()))
}

/// One line of k² spaced cells is a k×k board.
fn fold_single_line(drawing: &mut Drawing, extent: &Extent) {
    let ([row], [line]) = (&drawing.rows[..], &extent.rows[..]) else { return };
    let side = (row.cells.len() as f64).sqrt() as usize;
    if side * side == row.cells.len()
        && tokens(&line.text).count() == row.cells.len()
        && extent.column_labels.is_empty()
    {
        drawing.rows =
            row.cells.chunks(side).map(|cells| Row { place: row.place, cells: cells.to_vec() }).collect();
    }
}

fn check_row_count(rows: &[Row]) -> Result<(), InputError> {
    match rows.get(MAX_GRID_SIDE as usize) {
        Some(row) => Err(row.place.error(format!(
            "a grid is limited to {MAX_GRID_SIDE} rows; give a plain rectangle as `m n r c`"
        ))),
        None => Ok(()),
    }
}

fn too_wide(place: Place) -> InputError {
    place.error(format!("a grid is limited to {MAX_GRID_SIDE} columns; give a plain rectangle as `m n r c`"))
}

fn size(rows: &[Row]) -> Result<Size, InputError> {
    check_row_count(rows)?;
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    // The median, so that the odd row is blamed even when it is the first.
    let width = *widths.get(widths.len() / 2).ok_or_else(no_puzzle)?;
    if width > MAX_GRID_SIDE as usize {
        return Err(too_wide(rows[0].place));
    }
    match rows.iter().enumerate().find(|(_, row)| row.cells.len() != width) {
        Some((index, row)) => Err(row.place.error(format!(
            "row {} of the grid has {} cells, and others have {width}; make all rows equally long",
            index + 1,
            row.cells.len()
        ))),
        None => Ok(Size::new(rows.len() as u32, width as u32)),
    }
}

/// A size or labels that disagree with the cells mean that something was lost or misread.
fn check_surroundings(size: Size, extent: &Extent) -> Result<(), InputError> {
    let announced: Vec<u64> = extent.announced.iter().map(|&(number, _)| number).collect();
    let (rows, columns) = (u64::from(size.rows), u64::from(size.columns));
    if let Some((_, line)) = extent
        .announced
        .first()
        .filter(|_| ![&[rows][..], &[rows, columns], &[columns, rows]].contains(&&announced[..]))
    {
        return Err(line
            .place(0)
            .error(format!("this is not the size of the {size} grid below; correct it or leave it out")));
    }
    for line in &extent.column_labels {
        let count = tokens(&line.text).count();
        if count > 1 && count as u64 != columns {
            return Err(line.place(0).error(format!(
                "these are {count} column labels, and the rows have {columns} cells; make them agree"
            )));
        }
    }
    Ok(())
}

fn puzzle(size: Size, drawing: &Drawing) -> Result<Puzzle, InputError> {
    if let [first, second] = drawing.knights[..] {
        return Err(second.error(format!(
            "a second knight, after the one at {first}; keep one, or name other symbols with --symbols"
        )));
    }
    let mut holes: Vec<bool> = Vec::with_capacity(size.area() as usize);
    let (mut knight, mut treasures): (Option<Square>, Vec<Square>) = (None, Vec::new());
    for (row, Row { cells, .. }) in (0..).zip(&drawing.rows) {
        holes.extend(cells.iter().map(|&cell| cell == Cell::Hole));
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Knight => knight = Some(Square::new(row, column)),
                Cell::Treasure => treasures.push(Square::new(row, column)),
                Cell::Empty | Cell::Hole => {}
            }
        }
    }
    let board = Board::from_holes(size, holes);
    let start = knight.or_else(|| board.open_squares().next());
    let start = start.ok_or_else(|| {
        drawing.rows[0].place.error("every square is a hole; leave the knight at least one")
    })?;
    Ok(Puzzle::as_written(board, start, treasures))
}
