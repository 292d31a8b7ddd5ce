//! A line that a person or their program wrote, cut into numbers, squares, words and marks.

use crate::board::notation::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexeme<'a> {
    /// Also `012`, `12.`, `12.0` and `1.2e+01`. One too large to hold becomes the largest.
    Number(i32),
    Square(Name),
    Word(&'a str),
    /// What stands in a cell without a number, such as `.` or `--`, with nothing touching it.
    Blank(&'a str),
    Mark(char),
}

impl Lexeme<'_> {
    pub fn number(&self) -> Option<i32> {
        match *self {
            Lexeme::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// Each lexeme, with the bytes of the text that it takes.
pub fn scan(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, Lexeme<'_>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        at += length_of(&text[at..], char::is_whitespace);
        let rest = Some(&text[at..]).filter(|rest| !rest.is_empty())?;
        let (length, lexeme) = first_lexeme(text[..at].chars().next_back(), rest);
        at += length;
        Some((at - length..at, lexeme))
    })
}

fn length_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter: char| !belongs(letter)).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The lexeme with which a text begins, and its length. `before` is the character before the text.
pub fn first_lexeme(before: Option<char>, text: &str) -> (usize, Lexeme<'_>) {
    let first = text.chars().next().unwrap_or_default();
    let is_wall = |letter: Option<char>| {
        letter.map_or(true, |letter| letter.is_whitespace() || "|,;[](){}'\"".contains(letter))
    };
    if first.is_ascii_digit() {
        return number(text);
    } else if first == '-' && digits(&text[1..]) > 0 && is_wall(before) {
        // The dashes of `-1-` only set the number off.
        if let (length, Lexeme::Number(number)) = number(&text[1..]) {
            if !text[1 + length..].starts_with('-') {
                return (1 + length, Lexeme::Number(-number));
            }
        }
    } else if ".*_?-#·xX".contains(first) && is_wall(before) {
        let length = length_of(text, |letter| letter == first);
        if is_wall(text[length..].chars().next()) {
            return (length, Lexeme::Blank(&text[..length]));
        }
    }
    if !first.is_alphabetic() {
        return (first.len_utf8(), Lexeme::Mark(first));
    }
    let letters = length_of(text, char::is_alphabetic);
    let length = letters + digits(&text[letters..]);
    let piece = usize::from(first == 'N' && text[1..].starts_with(|file: char| file.is_ascii_lowercase()));
    match Name::parse(&text.as_bytes()[piece..length]).filter(|_| letters - piece <= 3) {
        Some(name) => (length, Lexeme::Square(name)),
        None => (letters, Lexeme::Word(&text[..letters])),
    }
}

fn number(text: &str) -> (usize, Lexeme<'_>) {
    let whole = digits(text);
    let after = &text[whole..];
    let decimals = after.strip_prefix('.').map_or(0, digits);
    let mantissa = if decimals > 0 { whole + 1 + decimals } else { whole };
    let exponent = text[mantissa..]
        .strip_prefix(['e', 'E'])
        .and_then(|rest| rest.strip_prefix(['+', '-']))
        .map_or(0, digits);
    if decimals > 0 || exponent > 0 {
        let length = if exponent > 0 { mantissa + 2 + exponent } else { mantissa };
        let value = text[..length].parse::<f64>().ok().filter(|value| value.fract() == 0.0);
        return (length, value.map_or(Lexeme::Word(&text[..length]), |value| Lexeme::Number(value as i32)));
    }
    // A log's time of day.
    if let [b':', b'0'..=b'9', b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9', ..] = after.as_bytes() {
        return (whole + 6, Lexeme::Word(&text[..whole + 6]));
    }
    let value = Lexeme::Number(text[..whole].parse().unwrap_or(i32::MAX));
    match &after[..length_of(after, char::is_alphanumeric)] {
        // numpy prints `12.` for a whole number.
        "" if after.starts_with('.')
            && after[1..].chars().next().map_or(true, |next| " ,]\t".contains(next)) =>
        {
            (whole + 1, value)
        }
        "" => (whole, value),
        "st" | "nd" | "rd" | "th" => (whole + 2, value),
        // As in `8x8` or `12ms`.
        rest => (whole + rest.len(), Lexeme::Word(&text[..whole + rest.len()])),
    }
}
