//! A board drawn as text: a table whose cells are symbols.
//!
//! `habit` tells which symbols the grid uses, `strays` what a row with a typo looks like, and
//! `positional` reads the grids in which a blank is a hole.

pub mod habit;
mod positional;
mod strays;

use std::io::Read;

use crate::board::grid::{Board, MAX_GRID_SIDE};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::input::error::{no_puzzle, quoted, InputError};
use crate::input::lines::{Held, Lines};
use crate::input::prose::is_prose;
use crate::input::symbols::{Cell, Symbols};
use crate::input::table::cut::{is_empty_word, Alphabet};
use crate::input::table::text::Text;
use crate::input::table::{Filled, Pattern, PuzzleAlphabet, Table};
use crate::input::words::tokens;
use crate::puzzle::Puzzle;

pub struct Grid {
    pub puzzle: Puzzle,
    pub has_knight: bool,
    pub note: Option<String>,
}

pub fn read(source: &mut Lines<impl Read>, custom: Option<&Symbols>) -> Result<Grid, InputError> {
    let mut held = Held::default();
    while let Some(line) = source.next_line()? {
        held.push(line)?;
    }
    let symbols = habit::prepare(&mut held.lines, custom);
    let text = Text::new(held.lines);
    let mut table = Table::find(&text, &symbols)?;
    if symbols.is_positional && positional::applies(&table) {
        positional::fill_holes(&mut table)?;
    } else {
        table.settle_empties()?;
    }
    if let Some(row) = table.rows.get(MAX_GRID_SIDE as usize) {
        return Err(text.place(row.start).error(symbols.too_large()));
    }
    let size = table.size()?;
    if size.long_side() > MAX_GRID_SIDE {
        return Err(text.place(table.rows[0].start).error(symbols.too_large()));
    }
    let (puzzle, has_knight) = puzzle(&table, size)?;
    Ok(Grid { puzzle, has_knight, note: table.note(size) })
}

fn puzzle(table: &Table<Symbols>, size: Size) -> Result<(Puzzle, bool), InputError> {
    let mut holes: Vec<bool> = Vec::with_capacity(size.area() as usize);
    let mut knight: Option<(Square, u32)> = None;
    let mut treasures: Vec<Square> = Vec::new();
    for row in &table.rows {
        for (cell, &offset) in row.values().zip(&row.offsets) {
            let square = || Square::new(holes.len() as u32 / size.columns, holes.len() as u32 % size.columns);
            match (cell, knight) {
                (Cell::Knight, None) => knight = Some((square(), offset)),
                (Cell::Knight, Some((_, first))) => {
                    let first = table.text.place(first);
                    let advice = format!("a second knight, after the one at {first}; keep one, or name other symbols with --symbols");
                    return Err(table.text.place(offset).error(advice));
                }
                (Cell::Treasure, _) => treasures.push(square()),
                (Cell::Empty | Cell::Hole, _) => {}
            }
            holes.push(cell == Cell::Hole);
        }
    }
    let board = Board::from_holes(size, holes);
    if board.open_count() == 0 {
        return Err(table
            .place(&table.rows[0], 0)
            .error("every square is a hole; leave the knight at least one"));
    }
    let start = knight.map_or_else(|| board.first_square(), |(square, _)| square);
    Ok((Puzzle::as_written(board, start, treasures), knight.is_some()))
}

impl Alphabet for Symbols {
    type Value = Cell;

    /// Twice the largest grid, which leaves room for its labels and for doubled dividers.
    const MOST_CELLS: usize = 2 * 4100 * 4100;

    #[inline]
    fn first_token(&self, _: Option<char>, text: &str) -> (usize, Option<Cell>) {
        let letter = text.chars().next().unwrap_or_default();
        match self.cell(letter) {
            None if letter.is_ascii_digit() => (text.bytes().take_while(u8::is_ascii_digit).count(), None),
            cell => (letter.len_utf8(), cell),
        }
    }
}

impl PuzzleAlphabet for Symbols {
    const HAS_SYMBOLS: bool = true;

    fn spells(&self, line: &str) -> bool {
        self.spell(line)
    }

    fn is_text(&self, line: &str) -> bool {
        is_prose(line, self)
            && (is_empty_word(line.trim())
                || tokens(line).any(|token| !is_empty_word(token) && is_prose(token, self)))
    }

    fn is_damaged_row(&self, line: &str, rows: &Pattern, is_touching: bool) -> bool {
        strays::is_slip(line, rows, self) || (is_touching && strays::fits(line, rows, self))
    }

    fn writes_blanks(&self, mut values: impl Iterator<Item = Cell>, _: bool) -> bool {
        !self.is_positional && values.any(|cell| cell == Cell::Empty)
    }

    fn is_whole(&self, _: impl Iterator<Item = Cell>, filled: Filled) -> bool {
        (filled.size.short_side() >= 2 || self.is_positional) && !filled.is_cut_through
    }

    fn empty_cell(&self, writes_blanks: bool) -> Option<Cell> {
        (!writes_blanks).then_some(if self.is_positional { Cell::Hole } else { Cell::Empty })
    }

    fn not_a_cell(&self, text: &str, row: usize, cell: usize) -> String {
        let token = quoted(&text[..self.first_token(None, text).0]);
        format!("{token} (row {row}, cell {cell} of the grid) is not a cell; use {}, or name your own with --symbols", self.legend())
    }

    fn legend(&self) -> String {
        self.examples()
    }

    fn too_large(&self) -> String {
        format!("a grid is limited to {MAX_GRID_SIDE} rows and {MAX_GRID_SIDE} columns; give a plain rectangle as `m n r c`")
    }

    fn no_table(&self) -> InputError {
        no_puzzle()
    }
}
