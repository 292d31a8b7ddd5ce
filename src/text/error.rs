//! What is wrong with the input, where, and how to fix it.

use std::fmt;

/// A line and a column of the text, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: usize,
}

#[derive(Debug)]
pub enum InputError {
    Unreadable(std::io::Error),
    Bad { place: Option<Place>, advice: String },
}

impl InputError {
    /// A fault of the input as a whole.
    pub fn whole(advice: impl Into<String>) -> InputError {
        InputError::Bad { place: None, advice: advice.into() }
    }

    pub fn at(self, place: Place) -> InputError {
        match self {
            InputError::Bad { advice, .. } => place.error(advice),
            unreadable => unreadable,
        }
    }

    pub fn with_hint(self, hint: &str) -> InputError {
        match self {
            InputError::Bad { place, advice } => {
                InputError::Bad { place, advice: format!("{advice}; {hint}") }
            }
            unreadable => unreadable,
        }
    }
}

impl Place {
    pub fn error(self, advice: impl Into<String>) -> InputError {
        InputError::Bad { place: Some(self), advice: advice.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            InputError::Unreadable(error) => write!(formatter, "{error}"),
            InputError::Bad { place: Some(place), advice } => write!(formatter, "{place}: {advice}"),
            InputError::Bad { place: None, advice } => write!(formatter, "{advice}"),
        }
    }
}

/// A user's text, made fit to stand in a one-line message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).map(printable).collect();
    format!("`{shown}{}`", if text.chars().nth(LONGEST).is_some() { "..." } else { "" })
}

/// A control character could break a message's line, or command the terminal.
pub fn printable(letter: char) -> char {
    if letter.is_control() {
        char::REPLACEMENT_CHARACTER
    } else {
        letter
    }
}
