//! Telling the text round a puzzle, such as a title or a border, from a line of the puzzle with a typo.

use crate::input::symbols::Symbols;
use crate::input::words::{is_separator, tokens};

/// Prose has a word: a token that is mostly letters, two or more in a row, not all of them cells.
pub fn is_prose(text: &str, symbols: &Symbols) -> bool {
    let is_word = |token: &str| {
        let mut runs = token.split(|letter: char| !letter.is_alphabetic());
        let cells = || {
            token.chars().filter(|&letter| !letter.is_alphabetic() && symbols.cell(letter).is_some()).count()
        };
        runs.any(|run| {
            run.chars().nth(1).is_some() && run.chars().any(|letter| symbols.cell(letter).is_none())
        }) && 2 * cells() <= token.chars().count()
    };
    text.chars().any(|letter| symbols.cell(letter).is_none() && letter.is_alphabetic())
        && tokens(text).any(is_word)
}

/// A line that may stand between cases of numbers or squares, and is skipped.
pub fn is_filler(text: &str) -> bool {
    is_ruled(text) || is_prose(text, &Symbols::zeros()) || is_date_alone(text)
}

/// A line that only decorates: a border, a bracket on its own, a Markdown fence.
fn is_ruled(text: &str) -> bool {
    let marks = || text.chars().filter(|&letter| !is_separator(letter));
    marks().next().is_none() || (marks().all(|mark| is_stroke(mark) || mark == '_') && marks().any(is_stroke))
}

pub fn is_stroke(letter: char) -> bool {
    matches!(letter, '+' | '-' | '=' | '~' | ':' | '`' | '/' | '\\' | '\u{2014}' | '\u{2500}'..='\u{257f}')
}

/// `2024-05-06`, `6/5/24` or `6.5.2024`, perhaps with a time of day after a `T`.
fn is_date(token: &str) -> bool {
    let date = token.split('T').next().unwrap_or(token);
    ['-', '/', '.'].into_iter().any(|mark| {
        let lengths: Option<Vec<usize>> = date
            .split(mark)
            .take(4)
            .map(|part| part.bytes().all(|byte| byte.is_ascii_digit()).then_some(part.len()))
            .collect();
        let is_short_year = matches!(lengths.as_deref(), Some([1..=2, 1..=2, 2]));
        // A row of zeros and holes has no digit above 1.
        let has_other_digit = date.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
        has_other_digit
            && (matches!(lengths.as_deref(), Some([4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]))
                || (is_short_year && mark != '-'))
    })
}

/// Whether a line is short enough for a title, and has a date in it.
pub fn has_date(text: &str) -> bool {
    text.len() < 1 << 14
        && text.bytes().any(|byte| byte.is_ascii_digit())
        && text.contains(['-', '/', '.'])
        && tokens(text).take(12).any(is_date)
}

/// A date, and at most a time of day after it.
pub fn is_date_alone(text: &str) -> bool {
    has_date(text) && tokens(text).all(|token| is_date(token) || token.contains(':'))
}
