//! A legend is skipped, so it must not give a symbol another meaning than the one that is read.

use crate::input::symbols::Cell;
use crate::text::error::{quoted, InputError};
use crate::text::words::words;
use crate::text::Text;

/// The words that legends use for each kind of cell. The first is the manual's.
const ROLE_WORDS: [(Cell, &[&str]); 4] = [
    (Cell::Knight, &["knight", "start", "horse"]),
    (Cell::Empty, &["empty", "blank", "free", "open"]),
    (Cell::Treasure, &["treasure", "target", "goal", "gold", "coin"]),
    (Cell::Hole, &["hole", "wall", "blocked", "obstacle", "forbidden"]),
];
/// What may stand between a symbol and its meaning.
const LINKS: [&str; 9] = ["", "-", "->", "is", "a", "an", "the", "marks", "means"];
/// A line is judged by so many of its first words.
const MOST_WORDS: usize = 1000;

/// The kind of cell that a word such as `wall` or `Holes` names.
pub fn role(word: &str) -> Option<Cell> {
    let word = word.trim_end_matches('.');
    let singular = word.strip_suffix('s').unwrap_or(word);
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(singular));
    ROLE_WORDS.iter().find(|(_, names)| is_named(names)).map(|&(cell, _)| cell)
}

fn name(role: Cell) -> &'static str {
    ROLE_WORDS.iter().find(|&&(cell, _)| cell == role).map_or("", |(_, names)| names[0])
}

/// `read_as` tells what a symbol stands for in the table. It may come before its meaning or after it.
pub fn check(caption: &str, text: &Text, read_as: impl Fn(&str) -> Option<Cell>) -> Result<(), InputError> {
    let parts = words(caption).flat_map(|word| word.split([':', '='])).map(|part| part.trim_matches('`'));
    let parts: Vec<&str> = parts.filter(|part| !LINKS.contains(part)).take(MOST_WORDS).collect();
    for (at, &word) in parts.iter().enumerate() {
        let Some(stated) = role(word) else { continue };
        let beside = &parts[at.saturating_sub(1)..parts.len().min(at + 2)];
        let symbols: Vec<(&str, Cell)> =
            beside.iter().filter_map(|&part| Some((part, read_as(part)?))).collect();
        let agrees = symbols.iter().any(|&(_, cell)| cell == stated);
        if let (Some(&(symbol, cell)), false) = (symbols.first(), agrees) {
            let advice = format!(
                "this legend has {} for {}, and it is read as `{}`; use the usual symbols, or name a grid's own with --symbols",
                quoted(symbol),
                quoted(word),
                name(cell)
            );
            return Err(text.error(symbol, advice));
        }
    }
    Ok(())
}
