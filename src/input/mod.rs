//! From bytes to puzzles.
//!
//! `decode` and `lines` make clean lines of whatever was saved. `recognise` reads on until it can
//! tell numbers from squares from a grid, and `numbers`, `squares` and `grid` each parse their kind.
//! A `grid` and a grid of `clues` are both read as a `table`. Cases are handed on one by one, as soon
//! as each is whole.

mod clues;
pub mod decode;
pub mod error;
pub mod folder;
mod grid;
pub mod lines;
mod numbers;
pub mod prose;
mod recognise;
pub mod scan;
pub mod source;
mod squares;
pub mod symbols;
pub mod table;
#[cfg(test)]
mod tests;
pub mod words;

use std::io::Read;

use crate::board::size::Size;
use crate::input::error::InputError;
use crate::input::grid::Grid;
use crate::input::lines::Lines;
use crate::input::numbers::Cases;
use crate::input::recognise::Notation;
use crate::input::symbols::Symbols;
use crate::puzzle::Puzzle;

pub const CHESSBOARD: Size = Size::new(8, 8);

/// What the user has said about how the input is written.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    pub symbols: Option<Symbols>,
    /// The board on which lists of squares lie.
    pub board: Option<Size>,
}

impl Dialect {
    pub fn board_for_squares(&self) -> Size {
        self.board.unwrap_or(CHESSBOARD)
    }
}

/// How a puzzle was written, which matters to some commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Numbers,
    /// Only `m n`, so the start is a default.
    SizeOnly,
    Squares,
    Grid,
    /// The start is a default.
    GridWithoutKnight,
}

enum Stage {
    Unread,
    Numbers(Box<Cases>),
    Squares,
    Done { has_knight: bool, note: Option<String> },
}

pub struct Reader<'a, R> {
    lines: Lines<R>,
    dialect: &'a Dialect,
    stage: Stage,
}

/// The puzzle of a text that must hold exactly one.
pub fn only_puzzle(text: &[u8]) -> Result<Puzzle, InputError> {
    let dialect = Dialect::default();
    let mut reader = Reader::new(text, &dialect);
    match (reader.next_puzzle()?, reader.next_puzzle()?) {
        (Some(puzzle), None) => Ok(puzzle),
        _ => Err(InputError::whole("the text holds several cases; give one")),
    }
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(source: R, dialect: &'a Dialect) -> Reader<'a, R> {
        Reader { lines: Lines::new(source), dialect, stage: Stage::Unread }
    }

    /// Input without any puzzle is an error, so the first call never gives `None`.
    pub fn next_puzzle(&mut self) -> Result<Option<Puzzle>, InputError> {
        Ok(match &mut self.stage {
            Stage::Unread => Some(self.first_puzzle()?),
            Stage::Numbers(cases) => cases.next_case(&mut self.lines)?,
            Stage::Squares => squares::next_case(&mut self.lines, self.dialect.board_for_squares())?,
            Stage::Done { .. } => None,
        })
    }

    /// After an error: whether the input looks like a grid of step numbers.
    pub fn resembles_clues(&self) -> bool {
        clues::resembles_clues(&self.lines.opening, self.lines.has_text_waiting())
    }

    /// What the user should know about how the text was read, a line each.
    pub fn take_notes(&mut self) -> Vec<String> {
        match &mut self.stage {
            Stage::Numbers(cases) => std::mem::take(&mut cases.warnings),
            Stage::Done { note, .. } => Vec::from_iter(note.take()),
            Stage::Unread | Stage::Squares => Vec::new(),
        }
    }

    /// How the last puzzle was written.
    pub fn written(&self) -> Written {
        match &self.stage {
            Stage::Numbers(cases) if cases.named_no_start => Written::SizeOnly,
            Stage::Unread | Stage::Numbers(_) => Written::Numbers,
            Stage::Squares => Written::Squares,
            Stage::Done { has_knight: true, .. } => Written::Grid,
            Stage::Done { has_knight: false, .. } => Written::GridWithoutKnight,
        }
    }

    fn first_puzzle(&mut self) -> Result<Puzzle, InputError> {
        let symbols = self.dialect.symbols.as_ref();
        let kind = recognise::kind(&mut self.lines, self.dialect)?;
        if symbols.is_some() && kind != Notation::Grid {
            return Err(InputError::whole(
                "--symbols applies to a grid, and this input is none; leave it out",
            ));
        }
        if self.dialect.board.is_some() && kind != Notation::Squares {
            return Err(InputError::whole(
                "--board applies to a list of squares, and this input gives its own size; leave it out",
            ));
        }
        self.stage = match kind {
            Notation::Numbers => Stage::Numbers(Box::default()),
            Notation::Squares => Stage::Squares,
            Notation::Grid => {
                let Grid { puzzle, has_knight, note } = grid::read(&mut self.lines, symbols)?;
                self.stage = Stage::Done { has_knight, note };
                return Ok(puzzle);
            }
        };
        self.next_puzzle()?.ok_or_else(error::no_puzzle)
    }
}
