//! What is written round a grid: comment marks, a variable's name, file letters and rank numbers.
//!
//! Labels are blanked out, not cut, so that every cell keeps its column in the text. They never
//! change a square's name: the bottom row is rank 1 whatever stands beside it.

use std::ops::Range;

use crate::board::notation::file_name;
use crate::input::error::InputError;
use crate::input::lines::Line;
use crate::input::symbols::Symbols;
use crate::input::words::{is_separator, tokens};

/// `a b c`, `1 2 3` or `0 1 2`, in either direction; or without the spaces, as in `abc` and `01234567890`.
pub fn is_column_labels(text: &str) -> bool {
    if !text.trim_start_matches(is_separator).starts_with(|letter: char| letter.is_ascii_alphanumeric()) {
        return false;
    }
    let mut labels: Vec<&str> = tokens(text).take(5000).collect();
    let is_packed = matches!(labels[..], [only] if only.is_ascii() && (3..5000).contains(&only.len()));
    if is_packed {
        labels = (0..labels[0].len()).map(|at| &labels[0][at..=at]).collect();
    }
    let wrap = if is_packed { 10 } else { u64::MAX };
    let run_from_first = |labels: &[&str]| {
        let counts_from = |first: u64| {
            labels.len() > 1
                && labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number % wrap))
        };
        counts_from(0)
            || counts_from(1)
            || labels.iter().zip(0..).all(|(label, column)| label.eq_ignore_ascii_case(&file_name(column)))
    };
    !labels.is_empty()
        && (run_from_first(&labels) || run_from_first(&labels.iter().rev().copied().collect::<Vec<&str>>()))
}

/// Whether the numbers run up from 0 or 1, or down to it.
pub fn is_counting(numbers: impl DoubleEndedIterator<Item = i32> + Clone) -> bool {
    (0..2).any(|first| {
        numbers.clone().zip(first..).all(|(number, label)| number == label)
            || numbers.clone().rev().zip(first..).all(|(number, label)| number == label)
    })
}

pub fn is_spaced_labels(text: &str) -> bool {
    is_column_labels(text) && tokens(text).nth(1).is_some()
}

/// The line after `Input:`, or after the `grid =` before an array.
pub fn without_name(text: &str) -> &str {
    let text = text.trim_start();
    let text =
        text.get(..6).filter(|label| label.eq_ignore_ascii_case("input:")).map_or(text, |_| &text[6..]);
    let name_end = text.bytes().take(80).position(|byte| matches!(byte, b'[' | b'{')).filter(|&bracket| {
        text[..bracket].trim_end_matches(|letter| letter == '"' || is_separator(letter)).ends_with(['=', ':'])
    });
    &text[name_end.unwrap_or(0)..]
}

/// Where the digits stand that begin the line, and those that end it.
fn outer_digits(text: &str) -> [Range<usize>; 2] {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let left = text.trim_start_matches(is_separator);
    let left_end = text.len() - left.trim_start_matches(is_digit).len();
    let right = text[left_end..].trim_end_matches(is_separator);
    [
        text.len() - left.len()..left_end,
        left_end + right.trim_end_matches(is_digit).len()..left_end + right.len(),
    ]
}

/// The line between any numbers at its ends, unless digits are cells.
pub fn without_ranks<'a>(text: &'a str, symbols: &Symbols) -> &'a str {
    if symbols.has_digits() {
        return text;
    }
    let [left, right] = outer_digits(text);
    let rest = &text[left.end..right.start];
    rest.strip_prefix(':').filter(|_| !left.is_empty()).unwrap_or(rest)
}

fn blank(line: &mut Line, range: Range<usize>) {
    let spaces = " ".repeat(line.text[range.clone()].chars().count());
    line.text.replace_range(range, &spaces);
}

/// Blanks `//`; and `#`, which is also a hole, if labels show that the board sits in a comment.
pub fn uncomment(lines: &mut [Line], symbols: &Symbols) {
    fn inside(line: &Line) -> Option<&str> {
        line.text.trim_start().strip_prefix('#').map(|rest| rest.trim_start_matches('#'))
    }
    let is_labelled = |text: &str| {
        let cells = without_ranks(text, symbols);
        is_spaced_labels(text)
            || (cells.trim().len() < text.trim().len()
                && outer_digits(text).iter().any(|digits| !digits.is_empty())
                && symbols.spell(cells))
    };
    let all_rows_marked =
        lines.iter().all(|line| inside(line).is_some() || !symbols.spell(without_ranks(&line.text, symbols)));
    let header_unmarked = lines.iter().any(|line| inside(line).is_none() && is_spaced_labels(&line.text));
    let in_hash_comment =
        all_rows_marked && !header_unmarked && lines.iter().filter_map(inside).any(is_labelled);
    for line in lines {
        let rest = line.text.trim_start();
        let marks = match rest.strip_prefix("//").filter(|_| symbols.cell('/').is_none()) {
            Some(_) => rest.len() - rest.trim_start_matches(['/', '!']).len(),
            None if in_hash_comment && rest.bytes().all(|byte| byte == b'#') => rest.len(),
            None if in_hash_comment => usize::from(rest.starts_with('#')),
            None => 0,
        };
        let indent = line.text.len() - rest.len();
        blank(line, indent..indent + marks);
        let name = line.text.len() - without_name(&line.text).len();
        if !line.text[..name].trim().is_empty() {
            blank(line, 0..name);
        }
    }
}

/// Blanks the numbers down either side of the rows. Where digits may be cells, only three or more
/// that count are taken for labels; elsewhere numbers that do not count mean a lost row.
pub fn blank_ranks(rows: &mut [Line], symbols: &Symbols) -> Result<(), InputError> {
    for side in [1, 0] {
        let ranges: Vec<Range<usize>> =
            rows.iter().map(|row| outer_digits(&row.text)[side].clone()).collect();
        let labels = rows.iter().zip(&ranges).map(|(row, range)| row.text[range.clone()].parse().ok());
        let Some(numbers) = labels.collect::<Option<Vec<u32>>>() else { continue };
        let step = |at: usize| i64::from(numbers[at]) - i64::from(numbers[at - 1]);
        let out_of_turn = (1..numbers.len()).find(|&at| step(at).abs() != 1 || step(at) != step(1));
        let may_be_cells = symbols.has_digits();
        match out_of_turn {
            Some(at) if !may_be_cells => {
                let advice = format!(
                    "the row labelled {} follows {}; put back the missing row or mend the label",
                    numbers[at],
                    numbers[at - 1]
                );
                return Err(rows[at].place(ranges[at].start).error(advice));
            }
            None if !may_be_cells || numbers.len() >= 3 => {
                for (row, range) in rows.iter_mut().zip(ranges) {
                    let colon = usize::from(side == 0 && row.text[range.end..].starts_with(':'));
                    blank(row, range.start..range.end + colon);
                }
            }
            _ => {}
        }
    }
    Ok(())
}
