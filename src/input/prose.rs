//! Telling prose and decoration from a puzzle with a typo in it.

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

/// A line that may stand between cases of numbers or squares, and is passed over.
pub fn is_filler(text: &str) -> bool {
    is_ruled(text, &Symbols::standard()) || is_prose(text, &Symbols::zeros())
}

/// A line that only decorates: a border, a bracket on its own, a Markdown fence.
pub fn is_ruled(text: &str, symbols: &Symbols) -> bool {
    let is_stroke = |letter: char| {
        matches!(
            letter,
            '+' | '-' | '=' | '~' | ':' | '`' | '/' | '\\' | '\u{2014}' | '\u{2500}'..='\u{257f}'
        )
    };
    let marks = || text.chars().filter(|&letter| !is_separator(letter));
    let is_bare = marks().next().is_none();
    is_bare
        || (marks().all(|mark| is_stroke(mark) || mark == '_')
            && marks().any(|mark| symbols.cell(mark).is_none()))
}
