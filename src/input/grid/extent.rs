//! Which lines are the grid's rows, among titles, labels, borders and a legend.

use crate::input::error::InputError;
use crate::input::grid::labels::{is_column_labels, without_ranks};
use crate::input::grid::strays::{dashes_between, Pattern};
use crate::input::lines::Line;
use crate::input::numbers::line::{content, Content};
use crate::input::prose::{is_prose, is_ruled};
use crate::input::symbols::Symbols;
use crate::input::words::tokens;

pub struct Extent {
    /// From the first row to the last, with any line of brackets between them.
    pub rows: Vec<Line>,
    /// The numbers of a line such as `8 8` above the grid.
    pub announced: Vec<(u64, Line)>,
    /// A line of labels, one for each column.
    pub column_labels: Vec<Line>,
}

/// Whether the grid is drawn in `0` and `1`: more of its cells are `0` than can only be standard.
pub fn has_zero_cells(lines: &[Line]) -> bool {
    let (standard, zeros) = (Symbols::standard(), Symbols::zeros());
    let is_only_standard = |letter: char| standard.cell(letter).is_some() && zeros.cell(letter).is_none();
    let has_knight_and_zero =
        |text: &str| ["0", "1"].iter().all(|cell| tokens(text).any(|token| token == *cell));
    let is_row = |text: &&str| !is_prose(text, &standard) && !is_column_labels(text);
    let (mut zero_cells, mut standard_cells) = (0, 0);
    for text in lines.iter().map(|line| line.text.as_str()).filter(is_row).take(64) {
        // The 0 of `0 . . .` or `10 . . .` is a row's label. That of `1 . . 0` is a cell.
        let is_labelled = standard.spell(without_ranks(text, &standard)) && !has_knight_and_zero(text);
        zero_cells += if is_labelled { 0 } else { text.matches('0').count() };
        standard_cells += text.matches(is_only_standard).count();
    }
    zero_cells > standard_cells
}

pub fn find(lines: Vec<Line>, symbols: &Symbols) -> Result<Extent, InputError> {
    let mut extent = Extent { rows: Vec::new(), announced: Vec::new(), column_labels: Vec::new() };
    let mut kept: Vec<Line> = Vec::new();
    let (mut rules, mut blanks): (Vec<Line>, Vec<u64>) = (Vec::new(), Vec::new());
    let mut span: Option<(usize, usize)> = None;
    for line in lines {
        let text = line.text.as_str();
        let is_cells = symbols.spell(text);
        if !is_cells && is_ruled(text, symbols) {
            let is_brackets = text.contains(['[', ']', '{', '}']) && tokens(text).next().is_none();
            if is_brackets {
                kept.push(line);
            } else if tokens(text).next().is_none() {
                blanks.push(line.number);
            } else {
                rules.push(line);
            }
        } else if !is_cells && is_column_labels(text) {
            extent.column_labels.push(line);
        } else if let Some(numbers) = (!is_cells && span.is_none()).then(|| size_numbers(text)).flatten() {
            extent.announced.extend(numbers.into_iter().map(|number| (number, line.clone())));
        } else {
            if is_cells || !is_prose(text, symbols) {
                span = Some((span.map_or(kept.len(), |(first, _)| first), kept.len()));
            }
            kept.push(line);
        }
    }
    let Some((mut first, mut last)) = span else { return Ok(extent) };
    let pattern = Pattern::of(&kept[first..=last], symbols);
    let blanks_between = |one: &Line, other: &Line| {
        let before = |line: &Line| blanks.partition_point(|&blank| blank < line.number);
        before(one).abs_diff(before(other))
    };
    // In a double-spaced grid, a line touches it across as many blank lines as its rows do.
    let spacing = if first < last { blanks_between(&kept[first], &kept[first + 1]) } else { 0 };
    let joins = |line: &Line, row: &Line| {
        tokens(&line.text).next().is_none()
            || pattern.is_slip(&line.text)
            || (blanks_between(line, row) <= spacing && pattern.fits(&line.text))
    };
    first -= kept[..=first].windows(2).rev().take_while(|pair| joins(&pair[0], &pair[1])).count();
    last += kept[last..].windows(2).take_while(|pair| joins(&pair[1], &pair[0])).count();
    extent.rows = kept.drain(first..=last).collect();
    match dashes_between(&extent.rows, &rules) {
        Some(dashes) => Err(dashes.place_of(dashes.text.trim_start()).error(format!(
            "this line of dashes stands between two rows; remove it, or write its cells ({})",
            symbols.legend()
        ))),
        None => Ok(extent),
    }
}

fn size_numbers(text: &str) -> Option<Vec<u64>> {
    match content(text) {
        Content::Values(values) if values.len() <= 2 && !text.contains('#') => {
            values.iter().map(|value| value.number().ok()).collect()
        }
        _ => None,
    }
}
