//! From bytes to puzzles.
//!
//! `decode` and `lines` make clean lines of whatever was saved. `recognise` reads on until it can
//! tell numbers from squares from a grid. `numbers`, `squares` and `grid` each parse their kind, and
//! `limits` refuses what is too large. Cases are handed on one by one, as soon as each is whole.

pub mod decode;
pub mod error;
mod grid;
mod limits;
pub mod lines;
mod numbers;
mod recognise;
mod squares;
pub mod symbols;
mod words;

use std::io::Read;

use crate::board::size::Size;
use crate::input::error::InputError;
use crate::input::lines::Lines;
use crate::input::numbers::Cases;
use crate::input::recognise::Kind;
use crate::input::symbols::Symbols;
use crate::puzzle::Puzzle;

const CHESSBOARD: Size = Size::new(8, 8);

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

enum State {
    Unread,
    Numbers(Box<Cases>),
    Squares,
    Done,
}

pub struct Reader<'a, R> {
    lines: Lines<R>,
    dialect: &'a Dialect,
    state: State,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(source: R, dialect: &'a Dialect) -> Reader<'a, R> {
        Reader { lines: Lines::new(source), dialect, state: State::Unread }
    }

    /// Input without any puzzle is an error, so the first call never gives `None`.
    pub fn next_puzzle(&mut self) -> Result<Option<Puzzle>, InputError> {
        let puzzle = match &mut self.state {
            State::Unread => Some(self.first_puzzle()?),
            State::Numbers(cases) => cases.next_case(&mut self.lines)?,
            State::Squares => squares::next_case(&mut self.lines, self.dialect.board_for_squares())?,
            State::Done => None,
        };
        puzzle.as_ref().map(limits::check_treasure).transpose()?;
        Ok(puzzle)
    }

    /// Whether the cases are written as `m n r c`.
    pub fn holds_numbers(&self) -> bool {
        matches!(self.state, State::Numbers(_))
    }

    /// Whether the input was only `m n`, so that the start is a default.
    pub fn named_no_start(&self) -> bool {
        matches!(&self.state, State::Numbers(cases) if cases.named_no_start)
    }

    fn first_puzzle(&mut self) -> Result<Puzzle, InputError> {
        let symbols = self.dialect.symbols.as_ref();
        let kind = recognise::kind(&mut self.lines, symbols, self.dialect.board_for_squares())?;
        if symbols.is_some() && kind != Kind::Grid {
            return Err(InputError::whole(
                "--symbols applies to a grid, and this input is none; leave it out",
            ));
        }
        if self.dialect.board.is_some() && kind != Kind::Squares {
            return Err(InputError::whole(
                "--board applies to a list of squares, and this input gives its own size; leave it out",
            ));
        }
        self.state = match kind {
            Kind::Numbers => State::Numbers(Box::default()),
            Kind::Squares => State::Squares,
            Kind::Grid => State::Done,
        };
        if kind == Kind::Grid {
            return grid::read(&mut self.lines, symbols);
        }
        self.next_puzzle()?.ok_or_else(error::no_puzzle)
    }
}
