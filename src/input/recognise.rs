//! Which kind of input this is, told from as few lines as possible.
//!
//! Only numbers are hard: they may also be a grid's size, its column labels, or its cells. Such
//! lines are held until one comes that settles it. A whole case does, so it never waits.

use std::io::Read;

use crate::board::size::Size;
use crate::input::error::{no_puzzle, InputError};
use crate::input::grid::labels::{is_column_labels, is_spaced_labels, without_name, without_ranks};
use crate::input::lines::{Held, Lines};
use crate::input::numbers::line::{content, crossed_size, Content, Value};
use crate::input::prose::is_prose;
use crate::input::squares;
use crate::input::symbols::Symbols;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    Squares,
    Grid,
}

/// Every line that is read is handed back.
pub fn kind(
    lines: &mut Lines<impl Read>,
    custom: Option<&Symbols>,
    board: Size,
) -> Result<Notation, InputError> {
    let symbols = custom.cloned().unwrap_or_else(Symbols::standard);
    let mut evidence = Evidence {
        symbols,
        zeros: Symbols::zeros(),
        board,
        numbers: Vec::new(),
        zero_rows: 0,
        has_comment_row: false,
    };
    let mut held = Held::default();
    let kind = loop {
        let Some(line) = lines.next_line()? else { break evidence.at_end().ok_or_else(no_puzzle)? };
        let settled = evidence.weigh(line.text.trim(), || lines.has_line_ready());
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
    board: Size,
    /// The numbers so far; 0 for one that cannot be read.
    numbers: Vec<u64>,
    /// How many lines could be rows of `0` and `1`.
    zero_rows: usize,
    has_comment_row: bool,
}

impl Evidence {
    fn weigh(&mut self, text: &str, has_line_ready: impl Fn() -> bool) -> Option<Notation> {
        let symbols = &self.symbols;
        // A line of `#` may be a row of holes or part of a comment; what follows it decides.
        if text.bytes().all(|byte| byte == b'#') {
            self.has_comment_row |= !text.is_empty();
            return None;
        }
        if let Some(values) = crossed_size(text).filter(|_| !symbols.has_digits()) {
            return self.weigh_numbers(text, &values, has_line_ready);
        }
        let cells = without_ranks(without_name(text.trim_start_matches(['#', '/'])), symbols);
        if symbols.spell(text) || (symbols.spell(cells) && !self.zeros.spell(text)) {
            return Some(Notation::Grid);
        }
        let is_file_letters = is_spaced_labels(text) && text.contains(char::is_alphabetic);
        if is_file_letters || (self.zeros.spell(text) && text.matches('[').count() > 2) {
            return Some(Notation::Grid);
        }
        if squares::is_list(text, self.board) {
            return Some(Notation::Squares);
        }
        match content(text) {
            Content::Values(values) if !is_row_with_typo(cells, symbols) || self.zeros.spell(text) => {
                self.weigh_numbers(text, &values, has_line_ready)
            }
            Content::Header(_) => None,
            _ => is_row_with_typo(cells, symbols).then_some(Notation::Grid),
        }
    }

    fn weigh_numbers(
        &mut self,
        text: &str,
        values: &[Value],
        has_line_ready: impl Fn() -> bool,
    ) -> Option<Notation> {
        let (is_zeros, is_labels) = (self.zeros.spell(text), is_column_labels(text));
        let numbers: Vec<u64> = values.iter().map(|value| value.number().unwrap_or(0)).collect();
        let is_case = |numbers: &[u64]| matches!(numbers, [(1..), (1..), _, _]);
        // `1 2 3 4` is no valid case. `4 3 2 1` is, so it is taken for labels only if more is there to see.
        let may_label = is_labels && self.numbers.is_empty() && (numbers[0] == 1 || has_line_ready());
        let follows_count = self.numbers.len() == 1 && is_case(&numbers);
        self.numbers.extend(numbers);
        self.zero_rows += usize::from(is_zeros);
        if (is_case(&self.numbers) && !may_label) || follows_count {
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
