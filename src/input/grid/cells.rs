//! The cells of a grid's rows: side by side, between separators, or in arrays.

use crate::input::error::{quoted, InputError, Place};
use crate::input::lines::Line;
use crate::input::symbols::{Cell, Symbols};
use crate::input::words::is_separator;

pub struct Row {
    pub place: Place,
    pub cells: Vec<Cell>,
}

/// Rows as they were written, not yet checked against each other.
#[derive(Default)]
pub struct Drawing {
    pub rows: Vec<Row>,
    /// Where the first two knights stand in the text.
    pub knights: Vec<Place>,
}

impl Drawing {
    /// The cell that a letter stands for, as the next of a row of this length.
    #[inline(always)]
    pub fn read(
        &mut self,
        letter: char,
        place: Place,
        row_length: usize,
        symbols: &Symbols,
    ) -> Result<Cell, InputError> {
        let cell = symbols.cell(letter).ok_or_else(|| {
            let (letter, legend) = (quoted(&letter.to_string()), symbols.legend());
            let at = format!("row {}, cell {}", self.rows.len() + 1, row_length + 1);
            place.error(format!(
                "{letter} ({at} of the grid) is not a cell; use {legend}, or name your own with --symbols"
            ))
        })?;
        if cell == Cell::Knight && self.knights.len() < 2 {
            self.knights.push(place);
        }
        Ok(cell)
    }
}

/// A row ends with its line, unless it is an inner array: then it ends with its bracket.
struct Scanner {
    drawing: Drawing,
    row: Option<Row>,
    depth: usize,
}

pub fn scan(lines: &[Line], symbols: &Symbols) -> Result<Drawing, InputError> {
    let mut scanner = Scanner { drawing: Drawing::default(), row: None, depth: 0 };
    for line in lines {
        scanner.scan_line(line, symbols)?;
        if scanner.depth < 2 {
            scanner.end_row()?;
        }
    }
    scanner.end_row()?;
    Ok(scanner.drawing)
}

impl Scanner {
    fn scan_line(&mut self, line: &Line, symbols: &Symbols) -> Result<(), InputError> {
        // The commas and bars since the last cell, and the cells in an open quotation.
        let (mut dividers, mut quoted_cells): (usize, Option<usize>) = (0, None);
        for (index, letter) in line.text.chars().enumerate() {
            let place = Place { line: line.number, column: index + 1 };
            match letter {
                ' ' => {}
                ',' | ';' | '|' => dividers += 1,
                '[' | '{' | '(' => self.depth += 1,
                ']' | '}' | ')' => {
                    // Brackets round single cells, as in `[N][*]`, end no row.
                    if self.depth >= 2 && self.row.as_ref().is_some_and(|row| row.cells.len() > 1)
                        || self.depth == 2 && line.text.contains(',')
                    {
                        self.end_row()?;
                    }
                    self.depth = self.depth.saturating_sub(1);
                }
                '"' | '\'' => match quoted_cells.take() {
                    Some(2..) => self.end_row()?,
                    Some(_) => {}
                    None => quoted_cells = Some(0),
                },
                _ if is_separator(letter) => {}
                _ => {
                    let row = self.row.get_or_insert(Row { place, cells: Vec::new() });
                    if dividers > 1 && !row.cells.is_empty() {
                        return Err(place.error(format!(
                            "the cell before this one is blank; fill it in ({})",
                            symbols.legend()
                        )));
                    }
                    row.cells.push(self.drawing.read(letter, place, row.cells.len(), symbols)?);
                    (dividers, quoted_cells) = (0, quoted_cells.map(|count| count + 1));
                }
            }
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), InputError> {
        self.drawing.rows.extend(self.row.take());
        super::check_row_count(&self.drawing.rows)
    }
}
