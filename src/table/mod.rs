//! The one reader of tables. It knows nothing of knights: an `Alphabet` says what a cell may be.
//!
//! It never asks what can be skipped. It asks under which `dialect` every line is explained:
//!
//! ```text
//! cut       each line into tokens                                            dialect.rs, brackets.rs
//! rows      are the lines that hold only cells, but for a label at either end
//! account   for every other line: blank, rule, labels, size or caption       account.rs
//! check     labels that count, one width, no odd blank along an edge         edges.rs, empties.rs
//! ```
//!
//! The dialect whose rows take up most of the text decides, and its fault is final. No other dialect gets a
//! second chance, since that is how a damaged table comes to be read as another one.

mod account;
pub mod alphabet;
pub mod brackets;
pub mod cells;
mod dialect;
mod draft;
mod edges;
mod empties;
pub mod labels;
mod positions;

use crate::table::alphabet::Alphabet;
use crate::table::brackets::{lay_out, Unbracketed};
use crate::table::cells::Table;
use crate::table::dialect::{Dialect, DIALECTS};
use crate::table::draft::Draft;
use crate::text::error::InputError;
use crate::text::lines::MAX_IDLE_LINES;
use crate::text::Text;

/// Why a text is no table.
pub struct Misfit {
    /// `None` if nothing in the text is like a row.
    pub error: Option<InputError>,
    /// How many lines are rows with a cell in them.
    pub rows: usize,
}

/// A text with more cells than `most_cells` gets the error `too_large`.
pub struct SizeLimit<'a> {
    pub most_cells: usize,
    pub too_large: &'a str,
}

pub fn read<'a, A: Alphabet>(
    text: &'a Text,
    alphabet: &A,
    limit: &SizeLimit,
) -> Result<Table<'a, A::Cell>, Misfit> {
    // `#` may be a cell, so it marks a comment only before a table with labels.
    for mark in ["#", "//"] {
        if let Some(table) = read_comment(text, mark, alphabet, limit) {
            return Ok(table);
        }
    }
    let mut draft = best_draft(text, &lay_out(text.as_str()), alphabet, limit)?;
    let rows =
        draft.rows.iter().filter(|row| row.tokens.iter().any(|token| alphabet.cell(token).is_some())).count();
    match draft.check() {
        Ok(()) if draft.rows.is_empty() => Err(Misfit { error: None, rows }),
        Ok(()) => Ok(draft.into_table()),
        Err(error) => Err(Misfit { error: Some(error), rows }),
    }
}

fn read_comment<'a, A: Alphabet>(
    text: &'a Text,
    mark: &str,
    alphabet: &A,
    limit: &SizeLimit,
) -> Option<Table<'a, A::Cell>> {
    let inside = |line: &'a str| line.trim_start().strip_prefix(mark);
    // Labels are letters or digits. This spares a large grid with a wall of holes a second reading.
    let is_label_like = |letter: char| letter.is_ascii_digit() || letter.eq_ignore_ascii_case(&'a');
    text.as_str().lines().filter_map(inside).find(|line| line.contains(is_label_like))?;

    let written: Vec<&str> = text.as_str().lines().collect();
    let lines: Vec<&str> = written.iter().map(|line| inside(line).unwrap_or(line)).collect();
    let mut draft =
        best_draft(text, &Unbracketed { lines, array: 0..0, declared_size: None }, alphabet, limit).ok()?;
    draft.check().ok()?;
    let is_inside = draft.rows.iter().all(|row| inside(written[row.line]).is_some());
    (is_inside && !draft.rows.is_empty() && draft.has_labels()).then(|| draft.into_table())
}

fn best_draft<'a, 'b, A: Alphabet>(
    text: &'a Text,
    layout: &Unbracketed<'a>,
    alphabet: &'b A,
    limit: &SizeLimit,
) -> Result<Draft<'a, 'b, A>, Misfit> {
    let too_large = || Misfit { error: Some(InputError::whole(limit.too_large)), rows: layout.lines.len() };
    if layout.lines.len() as u64 > MAX_IDLE_LINES {
        return Err(too_large());
    }
    let mut best: Option<Draft<A>> = None;
    for dialect in DIALECTS.into_iter().filter(|dialect: &Dialect| dialect.suits(alphabet.style())) {
        let draft = Draft::cut(text, layout, alphabet, dialect, limit.most_cells).ok_or_else(too_large)?;
        if best.as_ref().map_or(true, |best| draft.fit() > best.fit()) {
            best = Some(draft);
        }
    }
    Ok(best.expect("some dialect suits every style"))
}
