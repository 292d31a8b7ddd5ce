//! Cases written as a line of squares: the knight, then the treasure.

use std::collections::HashSet;
use std::io::Read;

use crate::board::grid::Board;
use crate::board::notation::Name;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::input::captions::{after_label, is_heading, without_comment};
use crate::input::cases::is_rest_of_example;
use crate::input::legend;
use crate::input::symbols::Cell;
use crate::puzzle::Puzzle;
use crate::text::error::{quoted, InputError};
use crate::text::lines::{Line, Lines};
use crate::text::words::{is_blank, is_rule, words};

fn listed(text: &str) -> &str {
    after_label(without_comment(text))
}

/// Whether the line is meant as a list of squares, perhaps with a typo. `Test1` is a title, unless
/// the board is so wide that it is a square.
pub fn is_list(text: &str, board: Size) -> bool {
    let is_square = |token: &str| {
        let is_short = token.bytes().take_while(u8::is_ascii_alphabetic).count() <= 2;
        Name::parse(token.as_bytes()).is_some_and(|name| is_short || name.on(board).is_some())
    };
    let first: Vec<&str> = words(listed(text)).take(64).collect();
    let squares = first.iter().filter(|word| is_square(word)).count();
    first.first().is_some_and(|word| is_square(word))
        && 2 * squares >= first.len()
        && !is_heading(text, board)
}

pub fn next_case(lines: &mut Lines<impl Read>, board: Size) -> Result<Option<Puzzle>, InputError> {
    while let Some(line) = lines.next_line()? {
        let parsed = parse(&line, board);
        let text = without_comment(&line.text);
        if parsed.is_ok()
            || !(is_blank(text) || is_rule(text) || is_rest_of_example(text) || is_heading(text, board))
        {
            lines.note_case();
            return parsed.map(Some);
        }
        check_roles(text, &line)?;
    }
    Ok(None)
}

/// A heading that only names roles says what the squares below are, so it must agree with how they are read.
fn check_roles(heading: &str, line: &Line) -> Result<(), InputError> {
    let role = |word: &str| match word.trim_end_matches(':') {
        word if word.eq_ignore_ascii_case("from") => Some(Cell::Knight),
        word if word.eq_ignore_ascii_case("to") || word.eq_ignore_ascii_case("end") => Some(Cell::Treasure),
        word => legend::role(word),
    };
    let roles: Option<Vec<Cell>> = words(heading).map(role).collect();
    match roles.as_deref() {
        None | Some([]) => Ok(()),
        Some([Cell::Knight, rest @ ..]) if !rest.is_empty() && rest.iter().all(|&cell| cell == Cell::Treasure) => Ok(()),
        Some(_) => Err(line.place_of(heading).error(
            "this heading gives the squares other roles than are read; write each case on one line, the knight first and then the treasure",
        )),
    }
}

pub fn parse(line: &Line, board: Size) -> Result<Puzzle, InputError> {
    let (mut start, mut treasures): (Option<Square>, Vec<Square>) = (None, Vec::new());
    let mut seen: HashSet<Square> = HashSet::new();
    for token in words(listed(&line.text)) {
        let square = square(token, board).map_err(|error| error.at(line.place_of(token)))?;
        if start.is_none() {
            start = Some(square);
        } else if seen.insert(square) {
            treasures.push(square);
        }
    }
    let start = start
        .ok_or_else(|| line.place(0).error("this line names no square; write squares such as `a8 e6`"))?;
    Ok(Puzzle::as_written(Board::full(board), start, treasures))
}

fn square(token: &str, board: Size) -> Result<Square, InputError> {
    let name = Name::parse(token.as_bytes()).ok_or_else(|| {
        InputError::whole(format!("{} is not a square; write a file and a rank, as in `e4`", quoted(token)))
    })?;
    name.on(board).ok_or_else(|| {
        let far_corner = Name::of(Square::new(0, board.columns - 1), board);
        InputError::whole(format!(
            "{} is off the {board} board, which runs from a1 to {far_corner}; \
             give another size with --board MxN",
            quoted(token)
        ))
    })
}
