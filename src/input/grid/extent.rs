//! Which lines are the grid's rows, among titles, labels, borders and a legend.

use std::collections::HashSet;

use crate::input::grid::labels::{is_column_labels, without_ranks};
use crate::input::lines::Line;
use crate::input::numbers::line::{content, Content};
use crate::input::prose::{is_prose, is_ruled};
use crate::input::symbols::{Cell, Symbols};
use crate::input::words::{is_separator, tokens};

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

pub fn find(lines: Vec<Line>, symbols: &Symbols) -> Extent {
    let mut extent = Extent { rows: Vec::new(), announced: Vec::new(), column_labels: Vec::new() };
    let mut kept: Vec<Line> = Vec::new();
    let mut span: Option<(usize, usize)> = None;
    for line in lines {
        let text = line.text.as_str();
        let is_cells = symbols.spell(text);
        if !is_cells && is_ruled(text, symbols) {
            let is_brackets = text.contains(['[', ']', '{', '}']) && tokens(text).next().is_none();
            kept.extend(is_brackets.then_some(line));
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
    let Some((mut first, mut last)) = span else { return extent };
    let pattern = Pattern::of(&kept[first..=last], symbols);
    let joins = |line: &Line| {
        tokens(&line.text).next().is_none() || pattern.is_resembled_by(without_ranks(&line.text, symbols))
    };
    first -= kept[..first].iter().rev().take_while(|line| joins(line)).count();
    last += kept[last + 1..].iter().take_while(|line| joins(line)).count();
    extent.rows = kept.drain(first..=last).collect();
    extent
}

fn size_numbers(text: &str) -> Option<Vec<u64>> {
    match content(text) {
        Content::Values(values) if values.len() <= 2 && !text.contains('#') => {
            values.iter().map(|value| value.number().ok()).collect()
        }
        _ => None,
    }
}

/// What the rows look like. A typo can make a word of the first or last row, which then differs
/// from prose by still looking like the others.
struct Pattern {
    width: usize,
    is_spaced: bool,
    letters: HashSet<char>,
    symbols: Symbols,
}

impl Pattern {
    fn of(rows: &[Line], symbols: &Symbols) -> Pattern {
        let sample = without_ranks(&rows[0].text, symbols);
        let is_spaced = tokens(sample).nth(1).is_some();
        let letters = rows
            .iter()
            .take(64)
            .flat_map(|row| row.text.chars().take(4096))
            .filter(|&letter| symbols.cell(letter).is_some())
            .collect();
        Pattern {
            width: sample.chars().filter(|&letter| !is_separator(letter)).count(),
            is_spaced,
            letters,
            symbols: symbols.clone(),
        }
    }

    fn is_resembled_by(&self, text: &str) -> bool {
        let is_familiar = |letter: char| {
            self.letters.contains(&letter)
                || (matches!(letter, 'N' | 'K') && self.symbols.cell(letter) == Some(Cell::Knight))
        };
        let cells: Vec<bool> = if self.is_spaced {
            tokens(text).map(|token| token.chars().nth(1).is_none() && self.symbols.spell(token)).collect()
        } else {
            text.chars().filter(|&letter| !is_separator(letter)).map(is_familiar).collect()
        };
        let (leading, known) =
            (cells.iter().take_while(|&&cell| cell).count(), cells.iter().filter(|&&cell| cell).count());
        leading + 1 >= self.width.max(3)
            || (cells.len().abs_diff(self.width) <= 1 && 2 * known >= self.width.max(3))
    }
}
