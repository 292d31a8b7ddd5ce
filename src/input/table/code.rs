//! The program text round a table: comment marks, a declaration, and the calls that make an array.
//!
//! It is blanked out and not cut off, so that every cell keeps its column for messages.

use std::ops::Range;

use crate::input::lines::Line;

pub fn blank(line: &mut Line, range: Range<usize>) {
    if !line.text[range.clone()].trim_matches(' ').is_empty() {
        let spaces = " ".repeat(line.text[range.clone()].chars().count());
        line.text.replace_range(range, &spaces);
    }
}

/// The line after `Input:`, and after what stands before an array, such as `int grid[3][4] =` or `np.array(`.
pub fn without_declaration(text: &str) -> &str {
    let text = text.trim_start();
    let text =
        text.get(..6).filter(|label| label.eq_ignore_ascii_case("input:")).map_or(text, |_| &text[6..]);
    let assignments = text.char_indices().take(160).filter(|&(_, letter)| letter == '=' || letter == ':');
    let mut after_assignments = assignments.map(|(at, _)| (&text[..at], &text[at + 1..]));
    // The number of `3: [N, *, *]` is a row's label.
    let assigned = after_assignments
        .find_map(|(name, rest)| array_in(rest).filter(|_| name.contains(char::is_alphabetic)));
    assigned.or_else(|| array_in(text)).unwrap_or(text)
}

/// The array with which this expression begins, after any call that makes it.
fn array_in(expression: &str) -> Option<&str> {
    let expression = expression.trim_start();
    let is_in_name = |letter: char| letter.is_ascii_alphabetic() || letter == '.' || letter == '_';
    let after_name = expression.trim_start_matches("new ").trim_start_matches(is_in_name);
    let is_call = expression.len() - after_name.len() > 2;
    let array = match after_name.as_bytes() {
        [b'(' | b'!', ..] if is_call => after_name[1..].trim_start(),
        [b'[', b']', ..] if is_call => after_name.trim_start_matches("[]").trim_start(),
        _ => expression.trim_start_matches("[][]int").trim_start_matches("[][]rune"),
    };
    array.starts_with(['[', '{']).then_some(array)
}

pub fn blank_code(line: &mut Line) {
    let declaration = line.text.len() - without_declaration(&line.text).len();
    if !line.text[..declaration].trim().is_empty() {
        blank(line, 0..declaration);
    }
    if line.text.contains(['[', ']']) {
        line.text = line.text.replace("vec![", "    [");
        if let Some(at) = line.text.find(", dtype=") {
            blank(line, at..line.text.len());
        }
    }
    // `Row 3:` is only a longer way to write that row's label.
    let rest = line.text.trim_start();
    let is_row_label = rest.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("row "))
        && rest[4..].trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with(':');
    if is_row_label {
        blank(line, 0..line.text.len() - rest.len() + 3);
    }
}

pub fn blank_slashes(line: &mut Line) {
    let rest = line.text.trim_start();
    if rest.starts_with("//") {
        blank(
            line,
            line.text.len() - rest.len()..line.text.len() - rest.trim_start_matches(['/', '!']).len(),
        );
    }
}
