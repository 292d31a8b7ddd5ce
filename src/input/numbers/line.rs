//! The numbers on one line, named or not.

use crate::input::error::{quoted, InputError};
use crate::input::numbers::header::Header;
use crate::input::prose::is_date_alone;
use crate::input::words::{after_label, is_separator, without_comment};

/// A case's numbers in their usual order, each with the names that it goes by.
pub const NAMES: [&[&str]; 4] = [
    &["m", "rows", "height"],
    &["n", "columns", "cols", "width"],
    &["r", "row", "start_row"],
    &["c", "column", "col", "start_column", "start_col"],
];

/// Labels that introduce the rest of a pasted example, not its input.
const NOT_INPUT: [&str; 4] = ["output", "expected", "explanation", "constraints"];

/// No more tokens of a line are looked at. A case has at most eight, after its label.
const MOST_TOKENS: usize = 64;

/// An index into [`NAMES`].
pub type Field = usize;

#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub field: Option<Field>,
    pub text: &'a str,
}

pub enum Content<'a> {
    /// A blank line, a comment, or other text.
    Nothing,
    Header(Header),
    Values(Vec<Value<'a>>),
}

pub fn field(name: &str) -> Option<Field> {
    NAMES.iter().position(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

pub fn looks_numeric(token: &str) -> bool {
    token.trim_start_matches(['-', '+', '.']).starts_with(|letter: char| letter.is_ascii_digit())
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| is_separator(letter) || letter == '=' || letter == ':')
        .filter(|token| !token.is_empty())
}

fn unnamed(text: &str) -> Vec<Value<'_>> {
    split(text).take(MOST_TOKENS).map(|text| Value { field: None, text }).collect()
}

/// The sides of a line that begins `8x8` or `8 x 8`, and what follows them.
pub fn crossed_size(text: &str) -> Option<Vec<Value<'_>>> {
    let (rows, rest) = text.trim().split_once(['x', 'X', '×'])?;
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (is_digits(rows.trim()) && split(rest).next().is_some() && split(rest).all(is_digits))
        .then(|| [unnamed(rows), unnamed(rest)].concat())
}

pub fn content(line: &str) -> Content<'_> {
    // A sheet's first column may be headed `#`.
    let text =
        if line.starts_with("#,") && Header::of(line).is_some() { line } else { without_comment(line) };
    if !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
        if let Some(values) = crossed_size(text) {
            return Content::Values(values);
        } else if is_constraint(text) || is_date_alone(text) {
            return Content::Nothing;
        }
    }
    if !text.chars().any(char::is_alphabetic) {
        let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
        return if has_digit { Content::Values(unnamed(text)) } else { Content::Nothing };
    }
    if is_beside_the_input(text) {
        return Content::Nothing;
    }
    if let Some(header) = Header::of(text.trim_end_matches(':')) {
        return Content::Header(header);
    }

    let named = named_values(text);
    let label = after_label(text).filter(|_| named.is_none());
    let values = named.unwrap_or_else(|| unnamed(label.unwrap_or(text)));
    // A case with a typo begins with two numbers, or has more numbers and names than other words.
    let weight: usize = values
        .iter()
        .filter(|value| looks_numeric(value.text))
        .map(|value| 1 + usize::from(value.field.is_some()))
        .sum();
    let strays = || values.iter().filter(|value| !looks_numeric(value.text));
    let is_wordy = strays().any(|value| value.text.chars().nth(1).is_some());
    let begins_as_case = values.iter().take_while(|value| looks_numeric(value.text)).count() >= 2;
    let is_case = if is_wordy { weight > strays().count() || begins_as_case } else { weight > 0 };
    if is_case && (label.is_none() || values.len() > 1) {
        Content::Values(values)
    } else {
        Content::Nothing
    }
}

/// The line's fields after any label, if it has four.
pub fn four_fields(text: &str) -> Option<[&str; 4]> {
    let fields: Vec<&str> = split(after_label(text).unwrap_or(text)).take(5).collect();
    fields.try_into().ok().filter(|_| !is_beside_the_input(text) && !is_constraint(text))
}

fn is_beside_the_input(text: &str) -> bool {
    split(text).next().is_some_and(|first| NOT_INPUT.iter().any(|label| label.eq_ignore_ascii_case(first)))
}

/// A line of a problem's statement, such as `1 <= m, n <= 5`.
pub fn is_constraint(text: &str) -> bool {
    (text.contains("<=") || text.contains('≤')) && text.contains(char::is_alphabetic)
}

/// The values of a line that has at least one `name = number`. A label before the first is dropped.
fn named_values(text: &str) -> Option<Vec<Value<'_>>> {
    let tokens: Vec<&str> = split(text).take(MOST_TOKENS).collect();
    let offset = |token: &str| token.as_ptr() as usize - text.as_ptr() as usize;
    let pair_at = |index: usize| {
        let (name, value) = (tokens[index], *tokens.get(index + 1)?);
        let is_assigned = text[offset(name)..offset(value)].contains(['=', ':']) && looks_numeric(value);
        Some(Value { field: Some(field(name).filter(|_| is_assigned)?), text: value })
    };
    let first = (0..tokens.len()).find(|&index| pair_at(index).is_some())?;
    let mut index = if text[..offset(tokens[first])].contains(':') { first } else { 0 };
    let mut values: Vec<Value> = Vec::new();
    while index < tokens.len() {
        let value = pair_at(index).unwrap_or(Value { field: None, text: tokens[index] });
        index += 1 + usize::from(value.field.is_some());
        values.push(value);
    }
    Some(values)
}

impl Value<'_> {
    /// Too large a number becomes the largest, for the limits to refuse. A spreadsheet's `5.0` is 5.
    pub fn number(&self) -> Result<u64, InputError> {
        let text = self.text.strip_prefix('+').unwrap_or(self.text);
        let digits = text
            .split_once('.')
            .filter(|(_, decimals)| decimals.bytes().all(|byte| byte == b'0'))
            .map_or(text, |(whole, _)| whole);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            Ok(digits.parse().unwrap_or(u64::MAX))
        } else if text.starts_with('-') && looks_numeric(text) {
            Err(InputError::whole(format!(
                "{} is negative; rows and columns count from 0",
                quoted(self.text)
            )))
        } else {
            Err(InputError::whole(format!(
                "{} is not a whole number; a case is `m n r c`, as in `8 8 0 0`",
                quoted(self.text)
            )))
        }
    }
}
