//! Lines that look like a title or a legend, and are rows all the same.

use crate::input::grid::habit::without_ranks;
use crate::input::symbols::{Cell, Symbols};
use crate::input::table::Pattern;
use crate::input::words::{is_separator, tokens};

/// The line's cells, cut as the rows' are; `None` for one of several characters.
fn cells(line: &str, rows: &Pattern) -> Vec<Option<char>> {
    // A line much longer than a row is told by its beginning.
    let most = 2 * rows.width + 8;
    if rows.is_spaced {
        tokens(line)
            .take(most)
            .map(|token| token.chars().next().filter(|letter| letter.len_utf8() == token.len()))
            .collect()
    } else {
        line.chars().filter(|&letter| !is_separator(letter)).take(most).map(Some).collect()
    }
}

/// Whether the line falls into cells as the rows do, and one is a symbol that no word would hold.
pub fn fits(line: &str, rows: &Pattern, symbols: &Symbols) -> bool {
    let falls_alike = |line: &str| {
        let cells = cells(line, rows);
        let before_full_stop = cells.strip_suffix(&[Some('.')]).filter(|_| !rows.is_spaced).unwrap_or(&cells);
        let has_symbol = before_full_stop
            .iter()
            .flatten()
            .any(|&letter| !letter.is_alphabetic() && symbols.cell(letter).is_some());
        cells.len() == rows.width
            && cells.iter().all(Option::is_some)
            && (rows.is_spaced || tokens(line).count() == 1)
            && has_symbol
    };
    falls_alike(line) || falls_alike(without_ranks(line, symbols))
}

/// Whether the line is a row with a remark after it, or a row that typos have given a word.
pub fn is_slip(line: &str, rows: &Pattern, symbols: &Symbols) -> bool {
    // Many letters are symbols, so side by side only those count that the rows use, and the usual knights.
    let is_known = |letter: char| match symbols.cell(letter) {
        Some(Cell::Knight) if letter == 'N' || letter == 'K' => true,
        Some(_) => rows.is_spaced || rows.lines.iter().any(|row| row.contains(letter)),
        None => false,
    };
    let known: Vec<bool> = cells(without_ranks(line, symbols), rows)
        .into_iter()
        .map(|cell| cell.is_some_and(is_known))
        .collect();
    let leading = known.iter().take_while(|&&is_known| is_known).count();
    let count = known.iter().filter(|&&is_known| is_known).count();
    // In a legend each symbol stands before its word, or each after it.
    let is_legend = rows.is_spaced
        && [[true, false], [false, true]]
            .iter()
            .any(|entry| known.windows(2).filter(|pair| pair == entry).count() == count);
    let is_half_known = known.len().abs_diff(rows.width) <= 1 && 2 * count >= rows.width.max(3);
    leading + 1 >= rows.width.max(3) || (is_half_known && !is_legend)
}
