//! A text as lines, of which each may be a row. Each row of an array becomes a line, however it was laid out.
//!
//! ```text
//! board = [[1, 0],        1, 0
//!          [0, 8]]   is   0, 8
//! ```

use std::ops::Range;

use crate::text::offset;
use crate::text::words::{is_digits, words};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// An array is looked for at so many brackets. A declaration has only a few before its array.
const MOST_BRACKETS: usize = 64;

#[derive(Clone)]
pub struct Layout<'a> {
    pub lines: Vec<&'a str>,
    /// The lines that are the rows of an array. None of them can be a title.
    pub array: Range<usize>,
}

pub fn lay_out(text: &str) -> Layout<'_> {
    let found =
        text.match_indices(OPENING).take(MOST_BRACKETS).find_map(|(at, _)| Some((at, array(&text[at..])?)));
    let Some((start, (rows, after))) = found else {
        return Layout { lines: text.lines().map(peeled).collect(), array: 0..0 };
    };
    // A declaration is program text, whatever its name is. It is cut off before the name of its variable.
    let mut before: Vec<&str> = text[..start].split('\n').collect();
    if let Some(declaration) = before.last_mut().filter(|line| line.contains(['=', ':'])) {
        let assigned = declaration.rfind(['=', ':']).unwrap_or(0);
        let name = declaration[..assigned].trim_end();
        *declaration =
            name.trim_end_matches(|letter: char| letter.is_alphanumeric() || "_[]\"'".contains(letter));
    }
    let after = after.trim_start_matches([',', ';', ')', ' ']);
    let has_words = |line: &&str| words(line).next().is_some();
    before.retain(has_words);
    let array = before.len()..before.len() + rows.len();
    Layout { lines: before.into_iter().chain(rows).chain(after.lines().filter(has_words)).collect(), array }
}

/// The rows of the array with which this text begins, and the text after it. A row is a list with no
/// list inside it, or a string of several characters.
fn array(text: &str) -> Option<(Vec<&str>, &str)> {
    let mut rows: Vec<&str> = Vec::new();
    let mut has_long_row = false;
    let mut rest = text[1..].trim_start();
    while !rest.starts_with(CLOSING) {
        let item = rest.strip_prefix("vec!").unwrap_or(rest);
        let (row, after) = enclosed(item)?;
        has_long_row |= item.starts_with(OPENING) || row.chars().nth(2).is_some();
        rows.push(without_last_comma(row));
        rest = after.trim_start();
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }
    has_long_row.then(|| (rows, &rest[1..]))
}

/// What stands inside the brackets or quotes with which this text begins, and the text after them.
fn enclosed(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    if first == '"' || first == '\'' {
        return text[1..].split_once(first);
    }
    let closing = CLOSING[OPENING.iter().position(|&opening| opening == first)?];
    let (inside, after) = text[1..].split_once(closing)?;
    (!inside.contains(OPENING)).then_some((inside, after))
}

/// Formatters end a list with a comma, which makes no empty cell.
fn without_last_comma(row: &str) -> &str {
    row.trim_end().strip_suffix(',').unwrap_or(row)
}

/// A line without the brackets or quotes round all of it, and without the word in the label `Row 3:`.
fn peeled(line: &str) -> &str {
    let trimmed = line.trim();
    if let Some((inside, "" | "," | ";")) = enclosed(trimmed).filter(|(inside, _)| !inside.trim().is_empty())
    {
        return without_last_comma(inside);
    }
    match trimmed.split_once(':').and_then(|(label, _)| label.split_once(' ')) {
        Some((word, number)) if word.eq_ignore_ascii_case("row") && is_digits(number) => {
            &line[offset(line, number)..]
        }
        _ => line,
    }
}
