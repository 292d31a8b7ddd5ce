//! Which kind of input this is, told from as few lines as possible.
//!
//! Only numbers are hard: they may also be a grid's size, its column labels, or its cells. Such
//! lines are held until one comes that settles it. A whole case does, so only `4 3 2 1` waits.

use std::io::Read;

use crate::board::size::Size;
use crate::input::error::{no_puzzle, InputError};
use crate::input::grid::labels::{is_column_labels, is_spaced_labels, without_name, without_ranks};
use crate::input::lines::{Held, Lines};
use crate::input::numbers::line::{content, crossed_size, Content, Value};
use crate::input::prose::is_prose;
use crate::input::squares;
use crate::input::symbols::Symbols;
use crate::input::{Dialect, CHESSBOARD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    Squares,
    Grid,
}

/// Every line that is read is handed back.
pub fn kind(lines: &mut Lines<impl Read>, dialect: &Dialect) -> Result<Notation, InputError> {
    let symbols = dialect.symbols.clone().unwrap_or_else(Symbols::standard);
    let mut evidence = Evidence {
        symbols,
        zeros: Symbols::zeros(),
        board: dialect.board,
        is_lone_square: false,
        numbers: Vec::new(),
        zero_rows: 0,
        has_comment_row: false,
    };
    let mut held = Held::default();
    let kind = loop {
        let Some(line) = lines.next_line()? else { break evidence.at_end().ok_or_else(no_puzzle)? };
        let settled = evidence.weigh(line.text.trim());
        held.push(line)?;
        if let Some(kind) = settled {
            break kind;
        }
    };
    lines.hand_back(held.lines);
    Ok(kind)
}

struct Evidence {
    symbols: Symbols,
    zeros: Symbols,
    board: Option<Size>,
    /// Whether all so far is one line such as `k1`: a square, or the top of a grid one column wide.
    is_lone_square: bool,
    /// The numbers so far; 0 for one that cannot be read.
    numbers: Vec<u64>,
    /// How many lines could be rows of `0` and `1`.
    zero_rows: usize,
    has_comment_row: bool,
}

impl Evidence {
    fn weigh(&mut self, text: &str) -> Option<Notation> {
        let symbols = &self.symbols;
        // A line of `#` may be a row of holes or part of a comment; what follows it decides.
        if text.bytes().all(|byte| byte == b'#') {
            self.has_comment_row |= !text.is_empty();
            return None;
        }
        if let Some(values) = crossed_size(text).filter(|_| !symbols.has_digits()) {
            return self.weigh_numbers(text, &values);
        }
        if self.is_lone_square {
            return Some(Notation::Grid);
        } else if self.board.is_some_and(|board| squares::is_list(text, board)) {
            return Some(Notation::Squares);
        }
        let cells = without_ranks(without_name(text.trim_start_matches(['#', '/'])), symbols);
        if symbols.spell(text) || (symbols.spell(cells) && !self.zeros.spell(text)) {
            self.is_lone_square =
                self.numbers.is_empty() && squares::is_list(text, CHESSBOARD) && text.len() <= 3;
            return (!self.is_lone_square).then_some(Notation::Grid);
        }
        let is_file_letters = is_spaced_labels(text) && text.contains(char::is_alphabetic);
        if is_file_letters || (self.zeros.spell(text) && text.matches('[').count() > 2) {
            return Some(Notation::Grid);
        }
        if squares::is_list(text, self.board.unwrap_or(CHESSBOARD)) {
            return Some(Notation::Squares);
        }
        match content(text) {
            Content::Values(values)
                if values.iter().any(|value| value.field.is_some())
                    || !is_row_with_typo(cells, symbols)
                    || self.zeros.spell(text) =>
            {
                self.weigh_numbers(text, &values)
            }
            Content::Header(header) => header.is_delimited().then_some(Notation::Numbers),
            _ => is_row_with_typo(cells, symbols).then_some(Notation::Grid),
        }
    }

    fn weigh_numbers(&mut self, text: &str, values: &[Value]) -> Option<Notation> {
        let (is_zeros, is_labels) = (self.zeros.spell(text), is_column_labels(text));
        let numbers: Vec<u64> = values.iter().map(|value| value.number().unwrap_or(0)).collect();
        let is_case = |numbers: &[u64]| matches!(numbers, [(1..), (1..), _, _]);
        // `4 3 2 1` is a case, and may label columns: only the line after it can tell.
        let may_label = is_labels && self.numbers.is_empty();
        let follows_count_or_case = (self.numbers.len() == 1 || is_case(&self.numbers)) && is_case(&numbers);
        self.numbers.extend(numbers);
        self.zero_rows += usize::from(is_zeros);
        if (is_case(&self.numbers) && !may_label) || follows_count_or_case {
            Some(Notation::Numbers)
        } else if self.zero_rows > 1 && self.numbers.len() > 4 {
            Some(Notation::Grid)
        } else {
            let may_be_size = self.numbers.len() <= 3;
            (!is_zeros && !is_labels && !may_be_size).then_some(Notation::Numbers)
        }
    }

    fn at_end(&self) -> Option<Notation> {
        match self.numbers[..] {
            [] if self.is_lone_square => Some(Notation::Squares),
            [] => self.has_comment_row.then_some(Notation::Grid),
            [(1..), (1..)] => Some(Notation::Numbers),
            _ if self.zero_rows > 1 => Some(Notation::Grid),
            _ => Some(Notation::Numbers),
        }
    }
}

/// Mostly cells, and no sentence.
fn is_row_with_typo(text: &str, symbols: &Symbols) -> bool {
    let cells = text.chars().filter(|&letter| symbols.cell(letter).is_some()).count();
    let others =
        text.chars().filter(|&letter| letter.is_alphanumeric() && symbols.cell(letter).is_none()).count();
    cells > others && !text.contains('=') && !is_prose(text, symbols)
}
