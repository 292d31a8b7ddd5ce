//! What a table's empty cells mean.
//!
//! A spreadsheet has no symbol for a blank square, so there an empty cell is one:
//!
//! ```text
//! N,,        N . .
//! ,,x   is   . . x
//! ```
//!
//! A table that does write its blanks has empty cells only for layout, such as doubled tabs or a
//! comma at the end of a row.

use crate::board::size::Size;
use crate::input::error::InputError;
use crate::input::table::cut::{Content, Divider, Row};
use crate::input::table::text::Text;
use crate::input::table::{usual_width, Doubt, Filled, PuzzleAlphabet, Table};

/// Which empty cells are taken for layout, besides those of wholly empty columns.
#[derive(Clone, Copy)]
enum Layout {
    /// A run of tabs or bars is one separator, and a comma at the end of a row is no cell.
    Runs,
    Nothing,
    /// Also every empty cell at the end of a row, as a wide title leaves them in a spreadsheet.
    RunsAndEnds,
}

fn is_between_touching_bars<V: Copy + PartialEq>(row: &Row<V>, cell: usize, text: &Text) -> bool {
    row.contents[cell] == Content::Empty
        && text.before(row.offsets[cell]).ends_with('|')
        && text.after(row.offsets[cell]).starts_with('|')
}

impl<A: PuzzleAlphabet> Table<'_, A> {
    /// Afterwards no cell is empty.
    pub fn settle_empties(&mut self) -> Result<(), InputError> {
        if !self.rows.iter().any(|row| row.contents.contains(&Content::Empty)) {
            self.doubt = None;
            return Ok(());
        }
        let is_empty_column = self.empty_columns();
        let filled_rows = || self.rows.iter().filter(|row| !row.is_wholly_empty());
        let is_scattered = |row: &Row<A::Value>| {
            (0..row.len()).any(|cell| row.contents[cell] == Content::Empty && !is_empty_column[cell])
        };
        let width = usual_width(filled_rows());
        let has_scattered =
            filled_rows().any(is_scattered) && filled_rows().all(|row| Some(row.len()) == width);
        let writes_blanks = self.alphabet.writes_blanks(self.values(), has_scattered);
        let is_divided = self.rows.iter().all(|row| row.is_divided || row.divider.is_none());
        let is_whole = self.filled().is_some_and(|filled| self.alphabet.is_whole(self.values(), filled));
        if writes_blanks || !is_divided || is_whole {
            self.remove_layout(&is_empty_column);
        } else {
            self.doubt = self.surroundings.doubt;
            self.remove_decoration();
        }
        self.fill_empties(writes_blanks)
    }

    fn empty_columns(&self) -> Vec<bool> {
        let mut is_empty: Vec<bool> = vec![true; self.rows.iter().map(Row::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (is_empty, &content) in is_empty.iter_mut().zip(&row.contents) {
                *is_empty &= content == Content::Empty;
            }
        }
        is_empty
    }

    /// The rectangle that the cells with something in them fill, if they fill one.
    fn filled(&self) -> Option<Filled> {
        let columns_of = |row: &Row<A::Value>| {
            Vec::from_iter((0..row.len()).filter(|&cell| row.contents[cell] != Content::Empty))
        };
        let rows: Vec<usize> =
            (0..self.rows.len()).filter(|&row| !self.rows[row].is_wholly_empty()).collect();
        let columns = columns_of(&self.rows[*rows.first()?]);
        let has_gap = |lines: &[usize]| lines[lines.len() - 1] - lines[0] + 1 != lines.len();
        rows.iter().all(|&row| columns_of(&self.rows[row]) == columns).then(|| Filled {
            size: Size::new(rows.len() as u32, columns.len() as u32),
            has_empty_rows: self
                .rows
                .iter()
                .any(|row| row.is_wholly_empty() && row.len() > columns[columns.len() - 1]),
            is_cut_through: has_gap(&rows) || has_gap(&columns),
        })
    }

    fn remove_layout(&mut self, is_empty_column: &[bool]) {
        self.rows.retain(|row| !row.is_wholly_empty());
        let text = self.text;
        let is_kept = |layout: Layout, row: &Row<A::Value>, cell: usize| {
            let is_in_run = || match row.divider {
                Some(Divider::Tab) => true,
                Some(Divider::Bar) => {
                    is_between_touching_bars(row, cell, text) || cell == 0 || cell + 1 == row.len()
                }
                Some(Divider::Comma) | None => text.after(row.offsets[cell]).is_empty(),
            };
            let is_at_end = || row.contents[cell..].iter().all(|&content| content == Content::Empty);
            match layout {
                _ if row.contents[cell] != Content::Empty => true,
                _ if is_empty_column[cell] => false,
                Layout::Runs => !is_in_run(),
                Layout::Nothing => true,
                Layout::RunsAndEnds => !is_in_run() && !is_at_end(),
            }
        };
        let gives_rectangle = |&layout: &Layout| {
            let mut widths =
                self.rows.iter().map(|row| (0..row.len()).filter(|&cell| is_kept(layout, row, cell)).count());
            let first = widths.next();
            widths.all(|width| Some(width) == first)
        };
        let layout = [Layout::Runs, Layout::Nothing, Layout::RunsAndEnds]
            .into_iter()
            .find(gives_rectangle)
            .unwrap_or(Layout::Runs);
        for row in &mut self.rows {
            row.retain(|row, cell| is_kept(layout, row, cell));
        }
    }

    /// Even where empty cells count, some are plainly drawing: double bars, stray dividers, tall cells.
    fn remove_decoration(&mut self) {
        let text = self.text;
        let has_room = |row: &Row<A::Value>| {
            (0..row.len()).any(|cell| {
                row.contents[cell] == Content::Empty && text.before(row.offsets[cell]).ends_with(' ')
            })
        };
        if self.rows.iter().any(|row| row.divider == Some(Divider::Bar) && has_room(row)) {
            for row in &mut self.rows {
                row.retain(|row, cell| !is_between_touching_bars(row, cell, text));
            }
        }
        if let Some(model) = self.rows.iter().find(|row| !row.is_wholly_empty()) {
            let (divider, width) = (model.divider, model.len());
            let is_row = |row: &Row<A::Value>| {
                row.len() == width
                    || (row.divider == divider && divider == Some(Divider::Comma) && row.len() > 2)
            };
            self.rows.retain(|row| !row.is_wholly_empty() || is_row(row));
        }
        let bands = self.surroundings.bands(text, &self.rows);
        let height = bands[0];
        let has_tall_cells = bands.len() > 2
            && height > 1
            && bands.iter().all(|&band| band == height)
            && self
                .rows
                .chunks(height)
                .all(|band| band.iter().filter(|row| !row.is_wholly_empty()).count() <= 1);
        if has_tall_cells {
            let mut rows = std::mem::take(&mut self.rows).into_iter();
            while let Some(row) = rows.by_ref().take(height).min_by_key(Row::is_wholly_empty) {
                self.rows.push(row);
            }
            self.doubt = Some(Doubt::TallCells);
        }
    }

    fn fill_empties(&mut self, writes_blanks: bool) -> Result<(), InputError> {
        for row in &mut self.rows {
            for cell in 0..row.len() {
                if row.contents[cell] != Content::Empty {
                    continue;
                }
                let Some(value) = self.alphabet.empty_cell(writes_blanks) else {
                    let (which, offset) = row
                        .offsets
                        .get(cell + 1)
                        .map_or(("this cell", row.offsets[cell]), |&next| ("the cell before this one", next));
                    return Err(self
                        .text
                        .place(offset)
                        .error(format!("{which} is blank; fill it in ({})", self.alphabet.legend())));
                };
                row.contents[cell] = Content::Value(value);
            }
        }
        Ok(())
    }
}
