//! Which kind of input this is, told from as few lines as possible.
//!
//! Only numbers are hard: they may also be a grid's size, its column labels, or its cells. Such
//! lines are held until one comes that settles it. A whole case settles it at once, unless it could
//! label columns, as `4 3 2 1` could.

use std::io::Read;

use crate::board::size::Size;
use crate::input::error::{no_puzzle, InputError};
use crate::input::grid::habit::without_ranks;
use crate::input::lines::{Held, Lines};
use crate::input::numbers::line::{content, crossed_size, Content, Value};
use crate::input::prose::{has_date, is_prose};
use crate::input::squares;
use crate::input::symbols::Symbols;
use crate::input::table::code::without_declaration;
use crate::input::table::cut::is_empty_word;
use crate::input::table::labels::{has_corner_and_labels, is_column_labels, is_spaced_labels};
use crate::input::words::{is_separator, tokens};
use crate::input::{Dialect, CHESSBOARD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    Squares,
    Grid,
}

/// Every line that this reads is put back, so that the chosen reader sees it too.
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
        empty_rows: 0,
    };
    let mut held = Held::default();
    let kind = loop {
        let Some(line) = lines.next_line()? else { break evidence.at_end().ok_or_else(no_puzzle)? };
        let settled = evidence.weigh(&line.text);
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
    /// How many lines are rows of empty cells, with or without a label.
    empty_rows: usize,
}

impl Evidence {
    fn weigh(&mut self, line: &str) -> Option<Notation> {
        let symbols = &self.symbols;
        // The beginning of a very long line tells as much as all of it.
        let text = line
            [..(0..=line.len().min(1 << 16)).rfind(|&end| line.is_char_boundary(end)).unwrap_or(0)]
            .trim();
        let written: Vec<&str> =
            tokens(without_declaration(text)).filter(|token| !is_empty_word(token)).collect();
        let is_only_label = matches!(written[..], [label] if label.len() <= 4 && label.bytes().all(|byte| byte.is_ascii_digit()));
        if (written.is_empty() || is_only_label)
            && line.matches([',', ';', '|', '\t']).count() > 1 + usize::from(is_only_label)
        {
            self.empty_rows += 1;
            // In a grid of zeros such a line is a row, and a sheet may count its cases in it.
            if !is_only_label || !self.numbers.is_empty() && self.zero_rows == 0 {
                return None;
            }
        }
        let is_title = has_date(text)
            && written.iter().filter(|token| token.bytes().all(|byte| byte.is_ascii_digit())).count() < 2;
        if is_title || (has_corner_and_labels(text) && !text.starts_with('#') && !text.contains(':')) {
            return None;
        }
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
        let declared = without_declaration(text.trim_start_matches(['#', '/']));
        let has_empty_words = tokens(declared).any(is_empty_word) && declared.contains(is_separator);
        let words = if has_empty_words { written.join(" ") } else { declared.to_owned() };
        let cells = without_ranks(words.strip_prefix("Row ").unwrap_or(&words), symbols);
        if symbols.spell(text) || (symbols.spell(cells) && !self.zeros.spell(text)) {
            self.is_lone_square =
                self.numbers.is_empty() && squares::is_list(text, CHESSBOARD) && text.len() <= 3;
            return (!self.is_lone_square).then_some(Notation::Grid);
        }
        let is_file_letters = is_spaced_labels(text) && text.contains(char::is_alphabetic);
        let is_array =
            declared.starts_with(['[', '{']) && declared.len() < text.len() && self.zeros.spell(&words);
        if is_file_letters
            || (is_array && words.matches(['[', '{']).count() > 1)
            || (self.zeros.spell(text) && text.matches('[').count() > 2)
        {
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
            [] => (self.has_comment_row || self.empty_rows > 1).then_some(Notation::Grid),
            _ if self.empty_rows > 2 && self.numbers.len() != 2 => Some(Notation::Grid),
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
