//! What is written along a table's edges: borders, file letters, and rank or index numbers.
//!
//! In a puzzle they never change a square's name: the bottom row is rank 1 whatever stands beside it.

use crate::board::notation::file_name;
use crate::input::error::InputError;
use crate::input::table::cut::{Content, Divider, Row};
use crate::input::table::text::Text;
use crate::input::table::{PuzzleAlphabet, Table};
use crate::input::words::{is_separator, tokens};

/// More labels than a grid can have columns.
const MOST_LABELS: usize = 5000;

/// Whether the numbers run up from 0 or 1, or down to it. A tour's never do along an edge.
pub fn is_counting(numbers: impl DoubleEndedIterator<Item = i32> + Clone) -> bool {
    (0..2).any(|first| {
        let counts_up = numbers.clone().zip(first..).all(|(number, label)| number == label);
        counts_up || numbers.clone().rev().zip(first..).all(|(number, label)| number == label)
    })
}

fn are_letters<'a>(labels: impl DoubleEndedIterator<Item = &'a str> + Clone) -> bool {
    let is_file = |(label, column): (&str, u32)| label.eq_ignore_ascii_case(&file_name(column));
    labels.clone().zip(0..).all(is_file) || labels.rev().zip(0..).all(is_file)
}

fn are_labels(labels: &[&str]) -> bool {
    let numbers: Option<Vec<i32>> = labels.iter().map(|label| label.parse().ok()).collect();
    match numbers {
        Some(numbers) => numbers.len() > 1 && is_counting(numbers.into_iter()),
        None => are_letters(labels.iter().copied()),
    }
}

/// `abc` or `01234567890`, in either direction.
fn are_packed_labels(text: &str) -> bool {
    if !text.is_ascii() || !(3..MOST_LABELS).contains(&text.len()) {
        return false;
    }
    let digits_from = |first: usize| (first..first + text.len()).map(|number| b'0' + (number % 10) as u8);
    let counts =
        |first: usize| digits_from(first).eq(text.bytes()) || digits_from(first).rev().eq(text.bytes());
    counts(0) || counts(1) || are_letters((0..text.len()).map(|at| &text[at..=at]))
}

/// `a b c`, `1 2 3` or `0 1 2`, in either direction; or the same without spaces.
pub fn is_column_labels(text: &str) -> bool {
    if !text.trim_start_matches(is_separator).starts_with(|letter: char| letter.is_ascii_alphanumeric()) {
        return false;
    }
    let labels: Vec<&str> = tokens(text).take(MOST_LABELS).collect();
    are_labels(&labels) || matches!(labels[..], [only] if are_packed_labels(only))
}

pub fn is_spaced_labels(text: &str) -> bool {
    is_column_labels(text) && tokens(text).nth(1).is_some()
}

/// Column labels after a word or a mark in the corner, as in `row,1,2,3` or `. a b c .`.
pub fn has_corner_and_labels(text: &str) -> bool {
    let words: Vec<&str> = tokens(text).take(MOST_LABELS).collect();
    let is_corner =
        |word: &str| !word.starts_with(|letter: char| letter.is_ascii_digit()) && !word.ends_with(':');
    let without_last = words.len() - usize::from(words.len() > 1 && words.first() == words.last());
    words.len() > 3 && is_corner(words[0]) && without_last > 3 && are_labels(&words[1..without_last])
}

/// The whole number that is written at this offset, with its length.
pub fn number_at(text: &Text, offset: u32) -> Option<(u32, u32)> {
    let rest = text.after(offset);
    let length = rest.bytes().take_while(u8::is_ascii_digit).count();
    Some((rest[..length].parse().ok()?, length as u32))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// A row's label: its text, and the indices of the cells that are left without it.
struct Label<'a> {
    text: &'a str,
    offset: u32,
    is_cell: bool,
    rest: std::ops::Range<usize>,
}

impl<'a, A: PuzzleAlphabet> Table<'a, A> {
    /// A bar at either end of every row is the table's border, and no cell lies beyond it.
    pub(super) fn remove_borders(&mut self) {
        let text = self.text;
        let is_barred = |row: &&Row<A::Value>| row.divider == Some(Divider::Bar);
        let has_left = |row: &Row<A::Value>| {
            row.contents[0] == Content::Empty && text.after(row.offsets[0]).starts_with('|')
        };
        let has_right = |row: &Row<A::Value>| text.after(row.offsets[row.len() - 1]).is_empty();
        // An empty row of a labelled table has no label, so only the others are asked.
        let has_filled = self.rows.iter().any(|row| !row.is_wholly_empty());
        let asked = || self.rows.iter().filter(is_barred).filter(|row| !has_filled || !row.is_wholly_empty());
        let (left, right) = (asked().all(has_left), asked().all(has_right));
        for row in self.rows.iter_mut().filter(|row| row.divider == Some(Divider::Bar)) {
            let kept = usize::from(left)..row.len() - usize::from(right);
            row.retain(|_, cell| kept.contains(&cell));
        }
        self.rows.retain(|row| row.len() > 0);
    }

    pub(super) fn remove_side_labels(&mut self) -> Result<(), InputError> {
        for side in [Side::Left, Side::Right] {
            let labelled: Vec<usize> =
                (0..self.rows.len()).filter(|&row| !self.rows[row].is_wholly_empty()).collect();
            let empty_cells = |row: &Row<A::Value>| match side {
                Side::Left => row.contents.iter().take_while(|&&content| content == Content::Empty).count(),
                Side::Right => {
                    row.contents.iter().rev().take_while(|&&content| content == Content::Empty).count()
                }
            };
            // Labels stand in the outermost column that is not wholly empty.
            let Some(margin) = labelled.iter().map(|&row| empty_cells(&self.rows[row])).min() else {
                return Ok(());
            };
            let labels: Option<Vec<Label>> =
                labelled.iter().map(|&row| self.label(&self.rows[row], side, margin)).collect();
            let Some(labels) = labels else { continue };
            if self.are_row_labels(&labels)? {
                for (row, label) in labelled.into_iter().zip(labels) {
                    self.rows[row].retain(|_, cell| label.rest.contains(&cell));
                }
            }
        }
        Ok(())
    }

    /// The digits or the one letter at this end of a row. In a grid of zeros, `10` has been cut as two cells.
    fn label(&self, row: &Row<A::Value>, side: Side, margin: usize) -> Option<Label<'a>> {
        let cell = if side == Side::Left { margin } else { row.len() - 1 - margin };
        let is_digit = |letter: char| letter.is_ascii_digit();
        let before = self.text.before(row.offsets[cell]);
        let offset = row.offsets[cell] - (before.len() - before.trim_end_matches(is_digit).len()) as u32;
        let rest = self.text.after(offset);
        let length = match rest.len() - rest.trim_start_matches(is_digit).len() {
            _ if row.contents[cell] == Content::Empty => return None,
            0 if rest.starts_with(|letter: char| letter.is_ascii_alphabetic())
                && !rest[1..].starts_with(char::is_alphanumeric) =>
            {
                1
            }
            0 => return None,
            digits => digits,
        };
        let end = offset + length as u32 + u32::from(rest[length..].starts_with(':'));
        let (first, after) =
            (row.offsets.partition_point(|&at| at < offset), row.offsets.partition_point(|&at| at < end));
        let is_cell = !row.contents[first..after].contains(&Content::Other);
        let kept = if side == Side::Left { after..row.len() } else { 0..first };
        (!kept.is_empty()).then_some(Label { text: &rest[..length], offset, is_cell, rest: kept })
    }

    fn are_row_labels(&self, labels: &[Label]) -> Result<bool, InputError> {
        let Some(numbers) = labels.iter().map(|label| label.text.parse().ok()).collect::<Option<Vec<i32>>>()
        else {
            let are_words = !A::HAS_SYMBOLS && labels.iter().all(|label| !label.is_cell);
            return Ok(labels.len() > 1 && (are_words || are_letters(labels.iter().map(|label| label.text))));
        };
        let step = |at: usize| i64::from(numbers[at]) - i64::from(numbers[at - 1]);
        let out_of_turn = (1..numbers.len()).find(|&at| step(at).abs() != 1 || step(at) != step(1));
        match out_of_turn {
            // Where the numbers could be cells, it takes three that count to show that they are not.
            None if labels.iter().all(|label| label.is_cell) => {
                Ok(numbers.len() > 2 && is_counting(numbers.into_iter()))
            }
            None => Ok(true),
            Some(_) if labels.iter().any(|label| label.is_cell) => Ok(false),
            Some(at) => Err(self.text.place(labels[at].offset).error(format!(
                "the row labelled {} follows {}; put back the missing row or correct the label",
                numbers[at],
                numbers[at - 1]
            ))),
        }
    }
}
