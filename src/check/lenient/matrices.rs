//! Blocks that could be a matrix: runs of rows with equally many numbers, less their labels.

use crate::board::size::Size;
use crate::check::lenient::reading::{Printout, Reading};
use crate::check::lenient::{paragraphs, wording, Block};
use crate::input::grid::labels::{is_counting, is_spaced_labels};
use crate::input::scan::Lexeme;

struct PrintedRow {
    line: u32,
    numbers: Vec<i32>,
    wording: u32,
    /// How many lines of prose come before it in the whole text.
    section: u32,
}

/// The rows, as each of three ways of cutting the text gives them.
#[derive(Default)]
pub struct Collector {
    by_line: Vec<PrintedRow>,
    /// The same, with `.` and its like as cells without a number. It begins at the first of those.
    with_blanks: Option<Vec<PrintedRow>>,
    /// The numbers in each innermost pair of brackets, on however many lines.
    by_bracket: Vec<PrintedRow>,
    open_bracket: Option<Vec<i32>>,
    section: u32,
    /// The lines of file letters.
    files: Vec<u32>,
}

/// A line's longest stretch of cells. A prompt or a name may stand before it, and a remark after.
fn longest_stretch<'a, 'b>(lexemes: &'a [Lexeme<'b>]) -> &'a [Lexeme<'b>] {
    let is_word = |lexeme: &Lexeme| matches!(lexeme, Lexeme::Word(_) | Lexeme::Square(_));
    let has_words = lexemes.iter().any(is_word);
    let stretches = lexemes.split(|lexeme| {
        is_word(lexeme) || (has_words && matches!(lexeme, Lexeme::Mark(':' | '?' | '=' | '>')))
    });
    stretches.max_by_key(|stretch| stretch.iter().filter_map(Lexeme::number).count()).unwrap_or_default()
}

impl Collector {
    pub fn take(&mut self, line: u32, text: &str, lexemes: &[Lexeme]) {
        let (stretch, wording) = (longest_stretch(lexemes), wording(0, lexemes));
        let has_number = stretch.iter().any(|lexeme| lexeme.number().is_some());
        if !has_number && lexemes.iter().any(|lexeme| matches!(lexeme, Lexeme::Word(_) | Lexeme::Square(_))) {
            self.section += 1;
            self.files.extend(is_spaced_labels(text).then_some(line));
            return;
        }
        let section = self.section;
        let row = |numbers: Vec<i32>| {
            (!numbers.is_empty()).then_some(PrintedRow { line, numbers, wording, section })
        };
        let numbers = |part: &[Lexeme]| part.iter().filter_map(Lexeme::number).collect::<Vec<i32>>();
        let cell = |lexeme: &Lexeme| match lexeme {
            Lexeme::Blank(blank) if has_number || !blank.starts_with(['-', '_', '*']) => Some(-1),
            other => other.number(),
        };
        if self.with_blanks.is_none()
            && stretch.iter().any(|lexeme| lexeme.number().is_none() && cell(lexeme).is_some())
        {
            self.with_blanks = Some(
                self.by_line.iter().map(|row| PrintedRow { numbers: row.numbers.clone(), ..*row }).collect(),
            );
        }
        self.with_blanks
            .iter_mut()
            .for_each(|rows| rows.extend(row(stretch.iter().filter_map(cell).collect())));
        // Semicolons part the rows of `[1 4 7; 2 5 8]`, and the cells of `1;4;7`.
        let parts = || stretch.split(|lexeme| matches!(lexeme, Lexeme::Mark(';'))).map(numbers);
        if parts().any(|part| part.len() > 2) {
            self.by_line.extend(parts().filter_map(row));
        } else {
            self.by_line.extend(row(numbers(stretch)));
        }
        for lexeme in stretch {
            match lexeme {
                Lexeme::Mark('[' | '{' | '(') => self.open_bracket = Some(Vec::new()),
                Lexeme::Mark(']' | '}' | ')') => self
                    .by_bracket
                    .extend(self.open_bracket.take().filter(|cells| cells.len() > 2).and_then(row)),
                _ => self.open_bracket.iter_mut().for_each(|cells| cells.extend(lexeme.number())),
            }
        }
    }

    pub fn blocks(self) -> impl Iterator<Item = Block> {
        let mut blocks: Vec<Block> = Vec::new();
        for rows in [&self.by_line, &self.by_bracket].into_iter().chain(&self.with_blanks) {
            let mut first = 0;
            while first < rows.len() {
                let is_alike = |row: &&PrintedRow| {
                    (row.numbers.len(), row.section) == (rows[first].numbers.len(), rows[first].section)
                };
                let run = first..first + rows[first..].iter().take_while(is_alike).count();
                let pieces = paragraphs(&rows[run.clone()].iter().map(|row| row.line).collect::<Vec<u32>>());
                if pieces.len() > 1 {
                    blocks.extend(
                        pieces
                            .into_iter()
                            .map(|piece| self.block(rows, first + piece.start..first + piece.end)),
                    );
                }
                first = run.end;
                blocks.push(self.block(rows, run));
            }
        }
        blocks.into_iter()
    }

    fn block(&self, all: &[PrintedRow], range: std::ops::Range<usize>) -> Block {
        let rows = &all[range.clone()];
        let (last, width) = (rows.len() - 1, rows[0].numbers.len());
        let lines = rows[0].line..=rows[last].line;
        let beside = [(range.start.wrapping_sub(1), rows[0].line), (range.end, rows[last].line)];
        let neighbours = || {
            beside.into_iter().filter_map(|(at, line)| all.get(at).filter(|row| row.line.abs_diff(line) <= 2))
        };
        let ragged = neighbours().find(|row| {
            row.numbers.len().abs_diff(width) == 1 && row.wording == 0 && !is_header(&row.numbers)
        });
        let flaw = ragged.map(|row| {
            format!("line {} has {} numbers, and the rows beside it {width}", row.line, row.numbers.len())
        });
        let has_files = self
            .files
            .get(self.files.partition_point(|&line| line + 3 < *lines.start()))
            .is_some_and(|&line| line <= lines.end() + 3);
        let has_indices = neighbours().chain([&rows[0]]).any(|row| is_header(&row.numbers));

        // An outer line with words of its own may be a row after a prompt, or prose that has as many numbers.
        let may_be_prose = |outer: usize, inner: usize| {
            last > 0 && rows[outer].wording != 0 && rows[outer].wording != rows[inner].wording
        };
        let is_empty_board = |rows: &[PrintedRow]| {
            rows.iter().flat_map(|row| &row.numbers).all(|&number| number == rows[0].numbers[0])
        };
        let half = rows.len() / 2;
        let firsts = [
            Some(0),
            may_be_prose(0, last.min(1)).then_some(1),
            (half > 2 && rows.len() % 2 == 0 && is_empty_board(&rows[..half])).then_some(half),
        ];
        let mut readings: Vec<Reading> = Vec::new();
        for first in firsts.into_iter().flatten() {
            for end in [Some(last + 1), may_be_prose(last, last.saturating_sub(1)).then_some(last)]
                .into_iter()
                .flatten()
            {
                let (mut cells, rises) =
                    without_labels(rows[first.min(end)..end].iter().map(|row| &row.numbers[..]).collect());
                // Labels that rise from 1 are ranks beside file letters, and indices beside indices.
                for is_flipped in [false, true].into_iter().filter(|&is_flipped| {
                    if is_flipped {
                        rises && !has_indices
                    } else {
                        !(rises && has_files)
                    }
                }) {
                    if is_flipped {
                        cells.reverse();
                    }
                    readings.extend(matrix(&cells).map(|content| Reading { content, flaw: flaw.clone() }));
                }
            }
        }
        Block { lines, readings }
    }
}

/// Column numbers, perhaps after something in the corner.
fn is_header(numbers: &[i32]) -> bool {
    numbers.len() > 2
        && (is_counting(numbers.iter().copied())
            || (numbers.len() > 3 && is_counting(numbers[1..].iter().copied())))
}

/// The cells inside any numbers that count along an edge, which a tour's never do; and whether
/// those beside the rows rise from 1.
fn without_labels(mut rows: Vec<&[i32]>) -> (Vec<&[i32]>, bool) {
    if rows.len() > 1 && is_header(rows[0]) {
        rows.remove(0);
    }
    if rows.len() > 1 && is_header(rows[rows.len() - 1]) {
        rows.pop();
    }
    let mut rises = false;
    for is_left in [true, false] {
        let label = |row: &&[i32]| row[if is_left { 0 } else { row.len() - 1 }];
        if rows.len() > 1 && rows[0].len() > 1 && is_counting(rows.iter().map(label)) {
            rises |= label(&rows[0]) == 1 && label(&rows[1]) == 2;
            rows.iter_mut().for_each(|row| *row = if is_left { &row[1..] } else { &row[..row.len() - 1] });
        }
    }
    (rows, rises)
}

/// One row of k² numbers is a k×k board.
fn matrix(rows: &[&[i32]]) -> Option<Printout> {
    let width = rows.first()?.len() as u32;
    let side = f64::from(width).sqrt() as u32;
    let size = if rows.len() == 1 && side * side == width && side > 3 {
        Size::new(side, side)
    } else {
        Size::new(rows.len() as u32, width)
    };
    Some(Printout::Matrix { size, numbers: rows.concat() })
}
