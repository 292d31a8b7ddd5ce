//! Cutting a line into tokens.

/// What may stand between numbers, squares or cells.
pub fn is_separator(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | '\x0c' | ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The line up to any `#` or `//`. The `#` of `Case #1` begins no comment.
pub fn without_comment(text: &str) -> &str {
    let begins_comment = |at: usize| match text.as_bytes()[at..] {
        [b'#', b'0'..=b'9', ..] => !text[..at].trim_end().ends_with(char::is_alphabetic),
        [b'#', ..] | [b'/', b'/', ..] => true,
        _ => false,
    };
    &text[..(0..text.len()).find(|&at| begins_comment(at)).unwrap_or(text.len())]
}

/// What follows a label such as `Input:` or `Case 2:`, if the line has one.
pub fn after_label(text: &str) -> Option<&str> {
    text.rsplit_once(':').filter(|(label, _)| label.chars().any(char::is_alphabetic)).map(|(_, rest)| rest)
}
