//! Lines that look like prose or a rule, and are rows all the same: to be read, or to be refused.

use std::collections::HashSet;

use crate::input::grid::labels::without_ranks;
use crate::input::lines::Line;
use crate::input::symbols::{Cell, Symbols};
use crate::input::words::{is_separator, tokens};

/// What the rows look like.
pub struct Pattern<'a> {
    width: usize,
    is_spaced: bool,
    /// The symbols that they use, and the knight's usual two.
    familiar: HashSet<char>,
    symbols: &'a Symbols,
}

impl<'a> Pattern<'a> {
    pub fn of(rows: &[Line], symbols: &'a Symbols) -> Pattern<'a> {
        let used = rows.iter().take(64).flat_map(|row| row.text.chars().take(4096));
        let knights = ['N', 'K'].into_iter().filter(|&letter| symbols.cell(letter) == Some(Cell::Knight));
        let familiar = used.filter(|&letter| symbols.cell(letter).is_some()).chain(knights).collect();
        let sample = without_ranks(&rows[0].text, symbols);
        let mut pattern = Pattern { width: 0, is_spaced: tokens(sample).nth(1).is_some(), familiar, symbols };
        pattern.width = sample.chars().filter(|&letter| !is_separator(letter)).count();
        pattern
    }

    /// The line's cells, cut as the rows' are; `None` for one of several characters.
    fn cells(&self, text: &str) -> Vec<Option<char>> {
        if self.is_spaced {
            tokens(text)
                .map(|token| token.chars().next().filter(|letter| letter.len_utf8() == token.len()))
                .collect()
        } else {
            text.chars().filter(|&letter| !is_separator(letter)).map(Some).collect()
        }
    }

    /// Whether the line falls into cells as the rows do, and one is a symbol that no word would hold.
    pub fn fits(&self, text: &str) -> bool {
        let falls_alike = |text: &str| {
            let cells = self.cells(text);
            let inner = cells.strip_suffix(&[Some('.')]).filter(|_| !self.is_spaced).unwrap_or(&cells);
            cells.len() == self.width
                && cells.iter().all(Option::is_some)
                && (self.is_spaced || tokens(text).count() == 1)
                && inner
                    .iter()
                    .flatten()
                    .any(|&letter| !letter.is_alphabetic() && self.symbols.cell(letter).is_some())
        };
        falls_alike(text) || falls_alike(without_ranks(text, self.symbols))
    }

    /// Whether the line is a row with a remark after it, or a row that typos have given a word.
    pub fn is_slip(&self, text: &str) -> bool {
        let is_known = |letter: char| {
            self.familiar.contains(&letter) || (self.is_spaced && self.symbols.cell(letter).is_some())
        };
        let cells = self.cells(without_ranks(text, self.symbols));
        let known: Vec<bool> = cells.into_iter().map(|cell| cell.is_some_and(is_known)).collect();
        let (leading, count) =
            (known.iter().take_while(|&&cell| cell).count(), known.iter().filter(|&&cell| cell).count());
        let is_legend = self.is_spaced
            && [[true, false], [false, true]]
                .iter()
                .any(|entry| known.windows(2).filter(|pair| pair == entry).count() == count);
        let is_half_known = known.len().abs_diff(self.width) <= 1 && 2 * count >= self.width.max(3);
        leading + 1 >= self.width.max(3) || (is_half_known && !is_legend)
    }
}

/// The first line of dashes between two rows, unless all rows are so ruled or it is a Markdown table's rule.
pub fn dashes_between<'a>(rows: &[Line], rules: &'a [Line]) -> Option<&'a Line> {
    let rows_above = |rule: &Line| rows.partition_point(|row| row.number < rule.number);
    let inner = || rules.iter().filter(|rule| (1..rows.len()).contains(&rows_above(rule)));
    let is_stray = |rule: &&Line| {
        rule.text.chars().all(|letter| letter == '-' || is_separator(letter))
            && !(rows_above(rule) == 1 && rule.text.contains('|'))
    };
    let ruled_gaps: HashSet<usize> = inner().map(rows_above).collect();
    inner().find(is_stray).filter(|_| ruled_gaps.len() + 1 < rows.len())
}
