//! What a table's empty cells mean.
//!
//! A spreadsheet has no symbol for a blank square, so there every empty cell is one:
//!
//! ```text
//! N,,        N . .
//! ,,x   is   . . x
//! ```
//!
//! A table that does write its blanks has empty rows and columns only as padding.

use std::ops::RangeInclusive;

use crate::table::alphabet::{Alphabet, Style};
use crate::table::dialect::Dialect;
use crate::table::draft::{Draft, LineRole};
use crate::text::error::InputError;
use crate::text::slices::between;
use crate::text::words::is_nothing;

impl<A: Alphabet> Draft<'_, '_, A> {
    /// Afterwards all rows are equally long, and each empty cell that is left is a square.
    pub fn settle_empty_cells(&mut self) -> Result<(), InputError> {
        let has_fields = matches!(self.dialect, Dialect::Fields(_));
        if self.alphabet.style() == Style::Positions && self.rows.iter().any(|row| !row.is_empty()) {
            if !has_fields && self.rows.len() > 1 {
                self.place_by_position()?;
            }
            self.crop_shape();
            Ok(())
        } else if self.writes_blanks() {
            self.remove_padding()
        } else {
            if !has_fields {
                self.check_no_blank_is_a_space()?;
            }
            self.check_width()?;
            self.may_be_padded = self.tokens().any(str::is_empty) && self.scattered_empty_cell().is_none();
            self.check_empty_rows_beside_captions()
        }
    }

    fn check_width(&self) -> Result<(), InputError> {
        let width = self.usual_width();
        let Some(index) = self.rows.iter().position(|row| row.tokens.len() != width) else { return Ok(()) };
        let row = &self.rows[index];
        let advice = format!(
            "row {} of the grid has {} cells, and others have {width}; make all rows equally long",
            index + 1,
            row.tokens.len()
        );
        Err(self.text.error(row.tokens[0], advice))
    }

    fn is_empty_column(&self, column: usize) -> bool {
        self.rows.iter().all(|row| row.tokens.get(column).map_or(true, |token| is_nothing(token)))
    }

    /// The columns from the first that holds something to the last.
    fn filled_columns(&self) -> RangeInclusive<usize> {
        let mut all = 0..self.rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
        let first = all.clone().find(|&column| !self.is_empty_column(column)).unwrap_or(0);
        first..=all.rfind(|&column| !self.is_empty_column(column)).unwrap_or(0)
    }

    /// The row and column of an empty cell whose row and column both hold something.
    fn scattered_empty_cell(&self) -> Option<(usize, usize)> {
        let is_empty: Vec<bool> =
            (0..self.rows[0].tokens.len()).map(|column| self.is_empty_column(column)).collect();
        let mut filled_rows = self.rows.iter().enumerate().filter(|(_, row)| !row.is_empty());
        filled_rows.find_map(|(index, row)| {
            Some((
                index,
                (0..row.tokens.len()).find(|&column| is_nothing(row.tokens[column]) && !is_empty[column])?,
            ))
        })
    }

    /// A shape is as large as its cells reach, and a short row ends in empty cells.
    fn crop_shape(&mut self) {
        let first = self.rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
        let last = self.rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
        self.recast(LineRole::Blank, |index, _| !(first..=last).contains(&index));
        let columns = self.filled_columns();
        for row in &mut self.rows {
            let empty = &row.tokens[0][..0];
            row.tokens.resize(columns.end() + 1, empty);
            row.tokens.drain(..columns.start());
        }
    }

    fn remove_padding(&mut self) -> Result<(), InputError> {
        let cells_before = self.rows.iter().map(|row| row.tokens.len()).sum::<usize>();
        self.recast(LineRole::Blank, |_, row| row.is_empty());
        // Some rows may end in a comma, and others not.
        if self.check_width().is_err() {
            for row in &mut self.rows {
                let length = row.tokens.iter().rposition(|token| !token.is_empty()).unwrap_or(0) + 1;
                row.tokens.truncate(length);
            }
        }
        self.check_width()?;
        if let Some((index, column)) = self.scattered_empty_cell() {
            let width = self.rows[0].tokens.len();
            let has_padding = self.rows.len() * width < cells_before
                || (0..width).any(|column| self.is_empty_column(column));
            // Among numbers an empty cell is one more kind of blank, but then so might the padding be.
            if self.alphabet.style() == Style::Numbers && !has_padding {
                return Ok(());
            }
            let tokens = &self.rows[index].tokens;
            let (token, which) = tokens
                .get(column + 1)
                .map_or((tokens[column], "this cell"), |next| (next, "the cell before this one"));
            return Err(self.text.error(
                token,
                format!("{which} is blank, and other blanks have a symbol; write all blanks alike"),
            ));
        }
        self.remove_empty_columns()
    }

    /// Doubled tabs or bars put an empty column between any two. One between only some cuts the table in two.
    fn remove_empty_columns(&mut self) -> Result<(), InputError> {
        let filled: Vec<usize> =
            self.filled_columns().filter(|&column| !self.is_empty_column(column)).collect();
        let gaps: Vec<usize> = filled.windows(2).map(|pair| pair[1] - pair[0]).collect();
        if let Some(at) = gaps.iter().position(|&gap| gap > 1).filter(|_| gaps.contains(&1)) {
            let advice = "this empty column cuts the grid in two; remove it, or fill it with blanks";
            return Err(self.text.error(self.rows[0].tokens[filled[at] + 1], advice));
        }
        if filled.len() < self.rows[0].tokens.len() {
            for row in &mut self.rows {
                row.tokens = filled.iter().map(|&column| row.tokens[column]).collect();
            }
        }
        Ok(())
    }

    fn check_empty_rows_beside_captions(&self) -> Result<(), InputError> {
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        for (row, neighbour) in [(first, first.line.wrapping_sub(1)), (last, last.line + 1)] {
            if self.array.is_empty()
                && self.roles.get(neighbour) == Some(&LineRole::Caption)
                && row.tokens.iter().all(|token| token.is_empty())
            {
                let advice = "this empty row beside a title could be a row of the grid or only a gap; remove the title, or the row";
                return Err(self.text.error(self.lines[row.line], advice));
            }
        }
        Ok(())
    }

    /// With no symbol for a blank, wide or uneven spaces may be meant as blanks.
    fn check_no_blank_is_a_space(&self) -> Result<(), InputError> {
        if self.alphabet.style() != Style::Letters {
            return Ok(());
        }
        let advice =
            "the grid has no symbol for a blank square, and spaces cannot show one; write each blank as `.`";
        if let Some(line) = self.with_role(LineRole::Blank).find(|line| line.contains(' ')) {
            return Err(self.text.error(line, advice));
        }
        // What stands before a row's first cell, and between its cells.
        let spacing = |index: usize| {
            let line = self.lines[self.rows[index].line];
            let tokens = &self.rows[index].tokens;
            let gaps = tokens.windows(2).map(move |pair| between(line, pair[0], pair[1]));
            (between(line, &line[..0], tokens[0]), gaps)
        };
        let indent = spacing(0).0;
        let usual_gap = spacing(0).1.next();
        let last_spaces = |text: &str| text.len() - text.trim_end().len();
        for index in 0..self.rows.len() {
            let (own_indent, mut gaps) = spacing(index);
            // Labels such as 9 and 10 differ in length, so the cells need not begin in line.
            let is_indented_alike = own_indent.chars().count() == indent.chars().count()
                || last_spaces(own_indent) == last_spaces(indent);
            if !is_indented_alike || gaps.any(|gap| Some(gap) != usual_gap || gap.contains("   ")) {
                return Err(self.text.error(self.rows[index].tokens[0], advice));
            }
        }
        Ok(())
    }
}
