//! From text to puzzles. A text is read as it was meant, or it is refused: no reader guesses or warns.
//!
//! `recognise` tells the three notations apart. `cases` and `squares` hand on each case as soon as it is
//! whole. A `grid` and a grid of `clues` are each one `table`, and say only what its cells mean.

mod captions;
mod cases;
mod clues;
pub mod conventions;
pub mod folder;
mod grid;
mod legend;
pub mod names;
pub mod order;
mod recognise;
pub mod source;
mod squares;
pub mod symbols;
#[cfg(test)]
mod tests;

use std::io::Read;

use crate::input::cases::Cases;
use crate::input::conventions::{no_puzzle, Conventions, Written};
use crate::input::recognise::{recognise, Notation};
use crate::puzzle::Puzzle;
use crate::text::error::InputError;
use crate::text::lines::Lines;

enum Stage {
    Unread,
    Cases(Box<Cases>),
    Squares,
    Done,
}

pub struct Reader<'a, R> {
    lines: Lines<R>,
    conventions: &'a Conventions,
    stage: Stage,
}

/// The puzzle of a text that must hold exactly one.
pub fn only_puzzle(text: &[u8]) -> Result<Puzzle, InputError> {
    let conventions = Conventions::default();
    let mut reader = Reader::new(text, &conventions);
    match (reader.next_puzzle()?, reader.next_puzzle()?) {
        (Some((puzzle, _)), None) => Ok(puzzle),
        _ => Err(InputError::whole("the text holds several cases; give one")),
    }
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(source: R, conventions: &'a Conventions) -> Reader<'a, R> {
        Reader { lines: Lines::new(source), conventions, stage: Stage::Unread }
    }

    /// Input without any puzzle is an error, so the first call never gives `None`.
    pub fn next_puzzle(&mut self) -> Result<Option<(Puzzle, Written)>, InputError> {
        match &mut self.stage {
            Stage::Unread => self.first_puzzle().map(Some),
            Stage::Cases(cases) => cases.next_case(&mut self.lines),
            Stage::Squares => {
                let puzzle = squares::next_case(&mut self.lines, self.conventions.board_for_squares())?;
                Ok(puzzle.map(|puzzle| (puzzle, Written::Squares)))
            }
            Stage::Done => Ok(None),
        }
    }

    fn first_puzzle(&mut self) -> Result<(Puzzle, Written), InputError> {
        let notation = recognise(&mut self.lines, self.conventions)?;
        if self.conventions.symbols.is_some() && !matches!(notation, Notation::Grid(_)) {
            return Err(InputError::whole(
                "--symbols applies to a grid, and this input is none; leave it out",
            ));
        }
        if self.conventions.board.is_some() && !matches!(notation, Notation::Squares) {
            return Err(InputError::whole(
                "--board applies to a list of squares, and this input gives its own size; leave it out",
            ));
        }
        self.stage = match notation {
            Notation::Cases => Stage::Cases(Box::default()),
            Notation::Squares => Stage::Squares,
            Notation::Grid(puzzle) => {
                self.stage = Stage::Done;
                return Ok((puzzle, Written::Grid));
            }
        };
        self.next_puzzle()?.ok_or_else(no_puzzle)
    }
}
