//! What all the readers of puzzles share: how a text is written, and the error for one that holds nothing.

use crate::board::size::Size;
use crate::input::symbols::Symbols;
use crate::text::error::InputError;

pub const CHESSBOARD: Size = Size::new(8, 8);

/// What the user has said about how the input is written.
#[derive(Clone, Debug, Default)]
pub struct Conventions {
    pub symbols: Option<Symbols>,
    /// The board on which lists of squares lie.
    pub board: Option<Size>,
}

impl Conventions {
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
}

pub fn no_puzzle() -> InputError {
    InputError::whole(
        "the input holds no puzzle; \
         give `m n r c` as in `8 8 0 0`, squares as in `a1 h8`, or a grid",
    )
    .and_for_command(" (see --help)")
}
