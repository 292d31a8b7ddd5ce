//! The one reader of tables. A grid, a grid of clues and a printed matrix are all tables, and differ
//! only in what a cell may be, which an `Alphabet` says.
//!
//! `code` blanks the program text round an array, and `cut` makes rows of cells from lines. `extent`
//! finds which of the rows are the table, `labels` takes off what is written along its edges, and
//! `empties` decides whether an empty cell is a square or only layout.

pub mod code;
pub mod cut;
mod empties;
mod extent;
pub mod labels;
#[cfg(test)]
mod tests;
pub mod text;

use crate::board::size::Size;
use crate::input::error::{InputError, Place};
use crate::input::table::cut::{Alphabet, Content, Row};
use crate::input::table::extent::Surroundings;
use crate::input::table::text::Text;

/// What more must be known of an alphabet to read a puzzle in it.
pub trait PuzzleAlphabet: Alphabet {
    /// Whether each cell is one character, so that cells may stand side by side and a number is no cell.
    const HAS_SYMBOLS: bool;

    /// Whether the line holds cells and nothing else.
    fn spells(&self, line: &str) -> bool;

    /// Whether a line that holds something other than cells may be a title or a legend.
    fn is_text(&self, line: &str) -> bool;

    /// Whether such a line, next to these rows, is really a row with a typo or a remark.
    fn is_damaged_row(&self, line: &str, rows: &Pattern, is_touching: bool) -> bool;

    /// Whether the table has a symbol for its blanks, so that its empty cells are only layout.
    fn writes_blanks(&self, values: impl Iterator<Item = Self::Value>, has_scattered_empties: bool) -> bool;

    /// Whether cells that fill a rectangle are the whole puzzle, in spite of the empty lines about them.
    fn is_whole(&self, values: impl Iterator<Item = Self::Value>, filled: Filled) -> bool;

    /// What an empty cell stands for; `None` if it is an error in a table that writes its blanks.
    fn empty_cell(&self, writes_blanks: bool) -> Option<Self::Value>;

    /// What to say about text that stands in a row and is no cell. The row and the cell count from 1.
    fn not_a_cell(&self, text: &str, row: usize, cell: usize) -> String;

    /// The cells that may be written, for messages.
    fn legend(&self) -> String;

    /// What to say if there are too many cells, or no table at all.
    fn too_large(&self) -> String;
    fn no_table(&self) -> InputError;
}

/// What the rows look like.
pub struct Pattern<'a> {
    pub width: usize,
    /// Whether something stands between any two cells.
    pub is_spaced: bool,
    /// The first few rows as they are written.
    pub lines: Vec<&'a str>,
}

/// A table whose cells that are not empty fill a rectangle.
#[derive(Clone, Copy)]
pub struct Filled {
    pub size: Size,
    pub has_empty_rows: bool,
    /// Whether an empty row or column runs through it.
    pub is_cut_through: bool,
}

pub struct Table<'a, A: Alphabet> {
    pub rows: Vec<Row<A::Value>>,
    pub text: &'a Text,
    alphabet: &'a A,
    surroundings: Surroundings,
    /// Why its size is open to doubt, if it is.
    doubt: Option<Doubt>,
}

#[derive(Clone, Copy)]
enum Doubt {
    EmptyRowBesideText,
    EmptyHeader,
    TitleInLaterCell,
    TallCells,
    Blocks,
}

impl<'a, A: PuzzleAlphabet> Table<'a, A> {
    /// The table's rows, without their labels. They may still have empty cells, and differ in length.
    pub fn find(text: &'a Text, alphabet: &'a A) -> Result<Table<'a, A>, InputError> {
        let (rows, surroundings) = extent::find(text, alphabet)?;
        let mut table = Table { rows, text, alphabet, surroundings, doubt: None };
        table.remove_borders();
        table.remove_side_labels()?;
        table.check_cells()?;
        Ok(table)
    }

    pub fn place(&self, row: &Row<A::Value>, cell: usize) -> Place {
        self.text.place(row.offsets[cell])
    }

    /// Every cell that is not empty, in reading order.
    pub fn values(&self) -> impl Iterator<Item = A::Value> + '_ {
        self.rows.iter().flat_map(Row::values)
    }

    /// The offset in the text of every cell with its value, in reading order.
    pub fn located_values(&self) -> impl Iterator<Item = (u32, A::Value)> + '_ {
        let cells = self.rows.iter().flat_map(|row| row.offsets.iter().zip(&row.contents));
        cells.filter_map(|(&offset, content)| Some((offset, content.value()?)))
    }

    fn check_cells(&self) -> Result<(), InputError> {
        let strays = || {
            let rows = self.rows.iter().enumerate().filter(|(_, row)| row.contents.contains(&Content::Other));
            rows.flat_map(|(index, row)| {
                (0..row.len())
                    .filter(|&cell| row.contents[cell] == Content::Other)
                    .map(move |cell| (index, row, cell))
            })
        };
        // One damaged row keeps all labels from being known, and those are not to blame.
        let is_no_label = |&(_, row, cell): &(usize, &Row<A::Value>, usize)| {
            labels::number_at(self.text, row.offsets[cell]).is_none()
        };
        match strays().find(is_no_label).or_else(|| strays().next()) {
            Some((index, row, cell)) => Err(self.place(row, cell).error(self.alphabet.not_a_cell(
                self.text.after(row.offsets[cell]),
                index + 1,
                cell + 1,
            ))),
            None => Ok(()),
        }
    }

    /// The size, once the rows are checked to be a rectangle that agrees with what is written round it.
    pub fn size(&self) -> Result<Size, InputError> {
        let width =
            usual_width(&self.rows).filter(|&width| width > 0).ok_or_else(|| self.alphabet.no_table())?;
        if let Some((index, row)) = self.rows.iter().enumerate().find(|(_, row)| row.len() != width) {
            return Err(self.text.place(row.start).error(format!(
                "row {} of the grid has {} cells, and others have {width}; make all rows equally long",
                index + 1,
                row.len()
            )));
        }
        let size = match &self.rows[..] {
            [row] if row.is_spaced && self.surroundings.headers.is_empty() => {
                folded(width).unwrap_or(Size::new(1, width as u32))
            }
            rows => Size::new(rows.len() as u32, width as u32),
        };
        self.surroundings.check(size, self.text)?;
        Ok(size)
    }

    /// A line for the user, if the text could also have meant another size.
    pub fn note(&self, size: Size) -> Option<String> {
        let has_blocks =
            self.surroundings.blocks(self.text, &self.rows).filter(|&rows| rows >= 3).count() > 1;
        let reason = match self.doubt.or(has_blocks.then_some(Doubt::Blocks))? {
            Doubt::EmptyRowBesideText => "the empty row beside the title or footer counts as a row",
            Doubt::EmptyHeader => "the empty header of the table does not count as a row",
            Doubt::TitleInLaterCell => "the line with only a word in it does not count as a row",
            Doubt::TallCells => "each band between two ruled lines counts as one row",
            Doubt::Blocks => "the blocks with a blank line between them count as one board; give each board a file of its own",
        };
        Some(format!("the board was read as {size}: {reason}"))
    }
}

/// The median, so that an odd row is blamed even when it is the first.
fn usual_width<'a, V: Copy + PartialEq + 'a>(rows: impl IntoIterator<Item = &'a Row<V>>) -> Option<usize> {
    let mut widths: Vec<usize> = rows.into_iter().map(Row::len).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied()
}

/// One row of k² cells is a k×k board.
pub fn folded(cells: usize) -> Option<Size> {
    let size = Size::square((cells as f64).sqrt() as u32);
    (size.area() == cells as u64).then_some(size)
}
