//! The parts that the problems' checkers are made of.

use std::io::{self, Write};

use crate::board::grid::Board;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::claim::Ordinal;
use crate::check::fault::Fault;
use crate::check::matrix::{self, Brackets};
use crate::check::naming::Coordinates;
use crate::check::task::Task;
use crate::check::tokens::{Token, Tokens};
use crate::judges::input::Input;
use crate::puzzle::{Puzzle, Rules};
use crate::tour::ending::Kind;
use crate::tour::rectangle::existence;

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::CannotJudge(format!("INPUT: {error}"))
    }
}

/// A plain matrix from 1, of a tour from `start` or, without one, from anywhere.
pub fn tour_matrix(
    size: Size,
    start: Option<Square>,
    coordinates: Coordinates,
    output: &mut Tokens,
) -> Result<(), Fault> {
    let puzzle = Puzzle::tour(Board::rectangle(size), start.unwrap_or_default());
    let task =
        Task { start, base: Some(1), coordinates: Some(coordinates), ..Task::new(&puzzle, Rules::default()) };
    matrix::check(task, Brackets::None, Ordinal::Inner, output)
}

/// LeetCode's array of arrays, from 0.
pub fn tour_arrays(size: Size, start: Square, output: &mut Tokens) -> Result<(), Fault> {
    let puzzle = Puzzle::tour(Board::rectangle(size), start);
    let task = Task {
        base: Some(0),
        coordinates: Some(Coordinates::FROM_ZERO),
        ..Task::new(&puzzle, Rules::default())
    };
    matrix::check(task, Brackets::WithCommas, Ordinal::Inner, output)
}

/// Reads the judge's words for "no tour" if they are there, and holds that against the truth.
/// Gives back whether a tour is still to be read.
pub fn tour_follows(
    size: Size,
    start: Square,
    kind: Kind,
    denial: &str,
    output: &mut Tokens,
) -> Result<bool, Fault> {
    let exists = existence::decide(size, start, kind).is_ok();
    let denies = output.peek()? == Tokens::new(denial.as_bytes()).peek()?;
    if denies {
        output.expect(denial)?;
    }
    match (exists, denies) {
        (true, true) => Err(Fault::Wrong(format!("it says `{denial}`, and there is a tour"))),
        (false, false) => Err(mismatch(&format!("`{denial}`"), true, output)),
        _ => Ok(exists),
    }
}

/// For problems that have one right answer.
pub fn same_as(
    solve: fn(&mut Input, &mut dyn Write) -> io::Result<()>,
    input: &mut Input,
    output: &mut Tokens,
) -> Result<(), Fault> {
    let mut right: Vec<u8> = Vec::new();
    solve(input, &mut right)?;
    let mut right = Tokens::exact(&right[..]);
    loop {
        match right.take()? {
            Token::End => return Ok(()),
            token if output.skip(&token)? => {}
            token => return Err(mismatch(&token.to_string(), matches!(token, Token::Word(_)), output)),
        }
    }
}

/// Another number, or another word for a word, is a wrong answer; anything else is no answer at all.
fn mismatch(wanted: &str, wants_word: bool, output: &mut Tokens) -> Fault {
    let is_answer = match output.peek() {
        Ok(Token::Number(_)) => true,
        Ok(Token::Word(word)) => wants_word && !wanted.trim_matches('`').eq_ignore_ascii_case(word),
        _ => false,
    };
    match output.unexpected(wanted) {
        Fault::Unreadable(message) if is_answer => Fault::Wrong(message),
        fault => fault,
    }
}
