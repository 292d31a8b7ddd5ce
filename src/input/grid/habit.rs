//! Which symbols a grid uses, and whether its `#` begins a comment or is a hole.

use crate::input::lines::Line;
use crate::input::prose::{has_date, is_prose};
use crate::input::symbols::Symbols;
use crate::input::table::code::{blank, blank_code, blank_slashes};
use crate::input::table::cut::is_empty_word;
use crate::input::table::labels::{has_corner_and_labels, is_column_labels, is_spaced_labels};
use crate::input::words::{is_separator, tokens};

/// Blanks out all that is program text, and gives the grid's symbols.
pub fn prepare(lines: &mut [Line], custom: Option<&Symbols>) -> Symbols {
    let assumed = custom.cloned().unwrap_or_else(Symbols::standard);
    let is_commented = is_in_hash_comment(lines, &assumed);
    for line in lines.iter_mut() {
        let rest = line.text.trim_start();
        let indent = line.text.len() - rest.len();
        if is_commented && rest.starts_with('#') {
            let marks = if rest.bytes().all(|byte| byte == b'#') { rest.len() } else { 1 };
            blank(line, indent..indent + marks);
        } else if assumed.cell('/').is_none() {
            blank_slashes(line);
        }
        blank_code(line);
    }
    let symbols = if custom.is_none() && has_zero_cells(lines) { Symbols::zeros() } else { assumed };
    if symbols.has_digits() {
        blank_decimal_points(lines);
    }
    symbols
}

/// The line between any numbers at its ends, unless digits are cells.
pub fn without_ranks<'a>(text: &'a str, symbols: &Symbols) -> &'a str {
    if symbols.has_digits() {
        return text;
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let inner = text.trim_matches(is_separator);
    let after_left = inner.trim_start_matches(is_digit);
    after_left
        .strip_prefix(':')
        .filter(|_| after_left.len() < inner.len())
        .unwrap_or(after_left)
        .trim_end_matches(is_digit)
}

/// `#` is also a hole, so it marks a comment only if every row has one and there are labels after it.
fn is_in_hash_comment(lines: &[Line], symbols: &Symbols) -> bool {
    fn inside(line: &Line) -> Option<&str> {
        line.text.trim_start().strip_prefix('#').map(|rest| rest.trim_start_matches('#'))
    }
    let is_labelled = |text: &str| {
        let cells = without_ranks(text, symbols);
        is_spaced_labels(text)
            || (cells.len() < text.trim_matches(is_separator).len() && symbols.spell(cells))
    };
    let is_row_or_header =
        |line: &Line| symbols.spell(without_ranks(&line.text, symbols)) || is_spaced_labels(&line.text);
    !lines.iter().any(|line| inside(line).is_none() && is_row_or_header(line))
        && lines.iter().filter_map(inside).any(is_labelled)
}

/// Whether the grid is drawn in `0` and `1`: more of its cells are `0` than can only be standard.
fn has_zero_cells(lines: &[Line]) -> bool {
    if !lines.iter().any(|line| line.text.contains('0')) {
        return false;
    }
    let (standard, zeros) = (Symbols::standard(), Symbols::zeros());
    let is_only_standard = |letter: char| standard.cell(letter).is_some() && zeros.cell(letter).is_none();
    let has_knight_and_zero =
        |text: &str| ["0", "1"].iter().all(|cell| tokens(text).any(|token| token == *cell));
    let is_header = |text: &str| is_column_labels(text) || has_corner_and_labels(text);
    let texts = || lines.iter().map(|line| line.text.as_str());
    let has_ranks = texts().take(64).any(|text| tokens(text).next() == Some("2"));
    let (mut zero_cells, mut standard_cells) = (0, 0);
    for text in texts().filter(|text| !is_header(text) && !has_date(text)).take(4096) {
        let words: Vec<&str> = tokens(text).filter(|token| !is_empty_word(token)).take(4096).collect();
        let text = words.join(" ");
        if is_prose(&text, &standard) {
            continue;
        }
        // The 0 of `0 . . .` or `10 . . .` is a row's label. That of `1 . . 0` is a cell.
        let is_labelled = (standard.spell(without_ranks(&text, &standard)) && !has_knight_and_zero(&text))
            || (has_ranks && words.len() == 1 && text.len() <= 2);
        zero_cells += if is_labelled { 0 } else { text.matches('0').count() };
        standard_cells += text.matches(is_only_standard).count();
        if zero_cells + standard_cells > 4096 {
            break;
        }
    }
    zero_cells > standard_cells
}

/// An array of floats has `0.` or `0.0` for a cell, and there the point is no hole.
fn blank_decimal_points(lines: &mut [Line]) {
    let is_float = |token: &str| matches!(token.as_bytes(), [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0']);
    let is_array_row = |line: &Line| line.text.contains('[') && line.text.contains('.');
    if lines
        .iter()
        .filter(|line| is_array_row(line))
        .all(|line| tokens(&line.text).all(is_float) && !line.text.contains(['"', '\'']))
    {
        for line in lines.iter_mut().filter(|line| is_array_row(line)) {
            line.text = line.text.replace(".0", "  ").replace('.', " ");
        }
    }
}
