//! Lines that have four fields, as a case has, but are not a case. Each gets an error or a warning.

use crate::input::error::{quoted, InputError};
use crate::input::lines::Line;
use crate::input::numbers::line::looks_numeric;

/// What programs and spreadsheets write where a number is lacking.
fn is_missing(field: &str) -> bool {
    let is_sheet_error = field.strip_prefix('#').is_some_and(|code| {
        code == "N/A"
            || (code.starts_with(|letter: char| letter.is_ascii_uppercase()) && code.ends_with(['!', '?']))
    });
    is_sheet_error
        || ["", "nan", "none", "null", "nil", "na", "n/a"].iter().any(|word| word.eq_ignore_ascii_case(field))
}

/// Whether the line begins a comment, and not with a spreadsheet's `#N/A`.
pub fn is_commented_out(text: &str, first_field: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("//")
        || (text.starts_with('#') && !(first_field.starts_with('#') && is_missing(first_field)))
}

/// An error if a value is missing from what would otherwise be a case.
pub fn check_none_missing(line: &Line, fields: [&str; 4]) -> Result<(), InputError> {
    let has_no_word = fields.iter().all(|field| is_missing(field) || looks_numeric(field));
    let is_case = has_neighbours(fields) || (has_no_word && fields.iter().any(|field| !field.is_empty()));
    match fields.into_iter().find(|field| is_case && is_missing(field)) {
        Some(field) => {
            let what = if field.is_empty() { "this blank cell".to_owned() } else { quoted(field) };
            Err(line
                .place_of(field)
                .error(format!("{what} is a missing value; fill the number in, or remove the line")))
        }
        None => Ok(()),
    }
}

fn has_neighbours(fields: [&str; 4]) -> bool {
    fields.windows(2).any(|pair| looks_numeric(pair[0]) && looks_numeric(pair[1]))
}

/// What to say of a line with two numbers side by side, and two words.
pub fn warning(line: &Line, fields: [&str; 4]) -> Option<String> {
    (has_neighbours(fields) && fields.iter().filter(|field| looks_numeric(field)).count() == 2).then(|| {
        format!(
            "line {}: {} is passed over; if it is a case write four numbers, and if not begin it with #",
            line.number,
            quoted(line.text.trim())
        )
    })
}
