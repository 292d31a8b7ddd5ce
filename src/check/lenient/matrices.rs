//! Readings that could be a matrix: runs of rows with equally many numbers, less their labels.

use std::ops::Range;

use crate::board::size::Size;
use crate::check::lenient::cut::Cutter;
use crate::check::lenient::reading::{Content, Reading};
use crate::check::lenient::scan::{first_lexeme, scan, Lexeme};
use crate::check::lenient::{paragraphs, runs, wording};
use crate::table::labels::{column_labels, first_out_of_turn};
use crate::text::words::{is_date_or_time, words};

/// Cells are held as numbers, to save memory. These stand for the cells that are none.
const BLANK: i32 = -1;
/// A letter, a piece or a word, which may stand for the first or the last number.
const STAND_IN: i32 = i32::MIN;
/// An `x`, which may be a stand-in or a blank.
const CROSS: i32 = i32::MIN + 1;

/// The text is read twice if it has cells that are no numbers, since they may also be decoration.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cells {
    OnlyNumbers,
    WithBlanksAndStandIns,
}

impl Cells {
    fn first_token(self, before: Option<char>, text: &str) -> (usize, Option<i32>) {
        let (length, lexeme) = first_lexeme(before, text);
        (length, lexeme.number().or(other_cell(lexeme).filter(|_| self == Cells::WithBlanksAndStandIns)))
    }
}

fn other_cell(lexeme: Lexeme) -> Option<i32> {
    match lexeme {
        Lexeme::Blank("x" | "X") => Some(CROSS),
        Lexeme::Blank(_) => Some(BLANK),
        Lexeme::Word(word) if word.starts_with(char::is_alphabetic) => Some(STAND_IN),
        Lexeme::Mark('@' | '♔'..='♟' | '🐴' | '🐎') => Some(STAND_IN),
        _ => None,
    }
}

/// What one line holds.
#[derive(Default)]
struct Survey {
    numbers: usize,
    words: usize,
    wording: u16,
    blanks: usize,
    /// Its longest stretch of numbers. A prompt or a name may stand before that, and a remark after.
    stretch: Range<usize>,
    /// Whether a word stands right before the stretch, so that its first numbers may belong to a prompt.
    follows_word: bool,
    /// Where the text after its last colon or question mark begins, with the stand-ins and numbers there.
    after_prompt: usize,
    last_stand_ins: usize,
    last_numbers: usize,
}

impl Survey {
    fn of(line: &str) -> Survey {
        let mut survey = Survey::default();
        let has_words = line.contains(char::is_alphabetic);
        let (mut start, mut follows_word) = (0, false);
        let (mut count, mut most) = (0, 0);
        for (range, lexeme) in scan(line).chain([(line.len()..line.len(), Lexeme::Word(""))]) {
            let is_word =
                matches!(lexeme, Lexeme::Word(word) if word != "vec") || matches!(lexeme, Lexeme::Square(_));
            let is_prompt = has_words && matches!(lexeme, Lexeme::Mark(':' | '?' | '=' | '>'));
            let is_number = lexeme.number().is_some();
            survey.numbers += usize::from(is_number);
            survey.last_numbers += usize::from(is_number);
            survey.words += usize::from(is_word && !range.is_empty());
            survey.blanks += usize::from(matches!(lexeme, Lexeme::Blank(_)));
            survey.last_stand_ins += usize::from(other_cell(lexeme) == Some(STAND_IN));
            survey.wording = wording(survey.wording, lexeme);
            count += usize::from(is_number);
            if is_prompt {
                (survey.after_prompt, survey.last_stand_ins, survey.last_numbers) = (range.end, 0, 0);
            }
            if is_word || is_prompt {
                if count >= most {
                    (most, survey.stretch, survey.follows_word) = (count, start..range.start, follows_word);
                }
                (start, count, follows_word) = (range.end, 0, is_word);
            }
        }
        survey
    }

    fn has_stand_ins(&self) -> bool {
        (1..=2).contains(&self.last_stand_ins) && self.last_numbers >= self.last_stand_ins
    }
}

#[derive(Clone, Copy)]
struct PrintedRow {
    /// Where its numbers end, among those of all rows.
    end: u32,
    line: u32,
    wording: u16,
    /// Whether a line without numbers stands between it and the row before.
    follows_text: bool,
    follows_word: bool,
    /// Whether its line has more numbers than words, as a row with a word in it has and a sentence has not.
    is_mostly_numbers: bool,
}

struct Rows {
    rows: Vec<PrintedRow>,
    numbers: Vec<i32>,
    /// The lines of file letters.
    files: Vec<u32>,
    board: Option<Size>,
    /// Whether rows before these, or after them, had to be left for another turn.
    is_cut: [bool; 2],
}

pub fn each_reading(text: &str, board: Option<Size>, visit: &mut dyn FnMut(Reading)) {
    if read_as(Cells::OnlyNumbers, text, board, visit) {
        read_as(Cells::WithBlanksAndStandIns, text, board, visit);
    }
}

/// Tells whether the text has cells that are no numbers.
fn read_as(cells: Cells, text: &str, board: Option<Size>, visit: &mut dyn FnMut(Reading)) -> bool {
    // The numbers of one tour all differ, so so many rows of them would make a longer text than this.
    let most_rows = (text.len() / 6).max(1 << 17);
    let mut all =
        Rows { rows: Vec::new(), numbers: Vec::new(), files: Vec::new(), board, is_cut: [false; 2] };
    let first_token = |before: Option<char>, text: &str| cells.first_token(before, text);
    let mut cutter = Cutter::new(first_token);
    let (mut has_other_cells, mut follows_text) = (false, false);
    for (number, line) in (1..).zip(text.lines()) {
        let survey = Survey::of(line);
        let is_text = (survey.numbers == 0 && survey.words > 0)
            || (survey.numbers <= 5
                && words(line).take(12).any(|word| is_date_or_time(word) && word.contains(['-', '/', '.'])));
        // A line of dashes or stars without a number is a rule.
        let is_rule =
            survey.numbers == 0 && !line.contains(['.', '?', '#', '·', 'x', 'X', '[', ']', '{', '}']);
        has_other_cells |= !is_text && !is_rule && (survey.blanks > 0 || survey.has_stand_ins());
        let has_stand_ins = cells == Cells::WithBlanksAndStandIns && survey.has_stand_ins();
        let wording = if has_stand_ins && survey.after_prompt == 0 { 0 } else { survey.wording };
        let is_mostly_numbers = survey.numbers >= survey.words;
        let take = &mut |row: &[i32]| {
            if all.rows.len() >= most_rows {
                all.is_cut[1] = true;
                all.each_reading(visit);
                all.clear();
            }
            all.numbers.extend(row);
            let follows_text = std::mem::take(&mut follows_text);
            all.rows.push(PrintedRow {
                end: all.numbers.len() as u32,
                line: number,
                wording,
                follows_text,
                follows_word: survey.follows_word,
                is_mostly_numbers,
            });
        };
        if is_text || line.trim().is_empty() {
            cutter.interrupt(take);
            // A name may open the array that holds the rows, as in `"board": [`.
            if line.trim_end().ends_with(['[', '{']) {
                cutter.cut("[", take);
            }
        } else if !is_rule {
            cutter.cut(
                &line[if has_stand_ins { survey.after_prompt..line.len() } else { survey.stretch.clone() }],
                take,
            );
            // Brackets that were opened or closed among the words would leave the count of them wrong.
            if survey.words > 0 && !line.trim_end().ends_with(['[', '{']) {
                cutter.interrupt(take);
            }
        }
        follows_text |= is_text;
        if is_text
            && column_labels(line).is_some()
            && words(line).all(|word| word.len() < 3 && word.chars().all(char::is_alphabetic))
        {
            all.files.push(number);
        }
    }
    let line = text.lines().count() as u32;
    cutter.interrupt(&mut |row| {
        all.numbers.extend(row);
        all.rows.push(PrintedRow {
            end: all.numbers.len() as u32,
            line,
            wording: 0,
            follows_text,
            follows_word: false,
            is_mostly_numbers: true,
        });
    });
    all.each_reading(visit);
    has_other_cells
}

impl Rows {
    fn clear(&mut self) {
        self.rows.clear();
        self.numbers.clear();
        self.is_cut = [true, false];
    }

    /// The numbers of these rows, one after another.
    fn numbers_of(&self, rows: Range<usize>) -> &[i32] {
        let end_before = |row: usize| row.checked_sub(1).map_or(0, |before| self.rows[before].end as usize);
        &self.numbers[end_before(rows.start)..end_before(rows.end)]
    }

    fn row(&self, row: usize) -> &[i32] {
        self.numbers_of(row..row + 1)
    }

    fn each_reading(&self, visit: &mut dyn FnMut(Reading)) {
        for run in runs(self.rows.len(), |row| {
            self.rows[row].follows_text || self.row(row).len() != self.row(row - 1).len()
        }) {
            let pieces = paragraphs(run.len(), |at| self.rows[run.start + at].line)
                .filter(|piece| piece.len() < run.len());
            for piece in pieces {
                self.read_block(run.start + piece.start..run.start + piece.end, visit);
            }
            // Boards that are printed one after another may have nothing between them.
            let is_stack = |board: &Size| {
                board.columns as usize == self.row(run.start).len()
                    && board.rows > 2
                    && run.len() > board.rows as usize
                    && run.len() % board.rows as usize == 0
            };
            if let Some(height) = self.board.filter(is_stack).map(|board| board.rows as usize) {
                run.clone().step_by(height).for_each(|first| self.read_block(first..first + height, visit));
            }
            self.read_block(run, visit);
        }
        let is_apart = |row: usize| {
            self.rows[row].follows_text
                || self.rows[row].wording != 0
                || self.rows[row].line > self.rows[row - 1].line + 1
        };
        runs(self.rows.len(), is_apart).for_each(|run| self.read_wrapped(run, visit));
    }

    /// The line of a row just outside these that could be one of them.
    fn neighbour(&self, rows: &Range<usize>) -> Option<u32> {
        let (first, last) = (self.rows[rows.start].line, self.rows[rows.end - 1].line);
        let could_belong = |(row, line): (usize, u32)| {
            let near = self.rows.get(row).filter(|near| near.line.abs_diff(line) <= 2)?;
            (near.is_mostly_numbers && !is_header(self.row(row))).then_some(near.line)
        };
        let cut =
            [(rows.start == 0, first), (rows.end == self.rows.len(), last)].into_iter().zip(self.is_cut);
        let at_cut = cut.filter(|&((is_at_end, _), is_cut)| is_at_end && is_cut).map(|((_, line), _)| line);
        [(rows.start.wrapping_sub(1), first), (rows.end, last)]
            .into_iter()
            .filter_map(could_belong)
            .chain(at_cut)
            .next()
    }

    fn read_block(&self, block: Range<usize>, visit: &mut dyn FnMut(Reading)) {
        let (first, last) = (block.start, block.end - 1);
        let width = self.row(first).len();
        let lines = self.rows[first].line..=self.rows[last].line;
        let has_files = self
            .files
            .get(self.files.partition_point(|&line| line + 3 < *lines.start()))
            .is_some_and(|&line| line <= lines.end() + 3);
        let is_near = |&row: &usize| {
            self.rows
                .get(row)
                .is_some_and(|near| near.line + 2 >= *lines.start() && near.line <= lines.end() + 2)
        };
        let has_indices = [first.wrapping_sub(1), first, block.end]
            .iter()
            .filter(|row| is_near(row))
            .any(|&row| is_header(self.row(row)));

        // An outer line with words of its own may be a row after a prompt, or a sentence with as many numbers.
        let may_be_text = |outer: usize, inner: usize| {
            first < last
                && self.rows[outer].wording != 0
                && self.rows[outer].wording != self.rows[inner].wording
        };
        let middle = first + block.len() / 2;
        let begins_with_empty_board = block.len() > 5
            && block.len() % 2 == 0
            && self.numbers_of(first..middle).windows(2).all(|pair| pair[0] == pair[1]);
        let firsts = [
            Some(first),
            may_be_text(first, first + 1).then_some(first + 1),
            begins_with_empty_board.then_some(middle),
        ];
        let mut candidates: Vec<(&[i32], Range<usize>)> = Vec::new();
        for first in firsts.into_iter().flatten() {
            for end in [Some(block.end), may_be_text(last, last.saturating_sub(1)).then_some(last)]
                .into_iter()
                .flatten()
                .filter(|&end| end > first)
            {
                candidates.push((self.numbers_of(first..end), first..end));
            }
        }
        // A prompt with numbers in it may stand before the first row.
        if let Some(before) = first.checked_sub(1).filter(|&row| {
            self.rows[row].follows_word && self.row(row).len() > width && !self.rows[first].follows_text
        }) {
            candidates.push((
                &self.numbers_of(before..block.end)[self.row(before).len() - width..],
                before..block.end,
            ));
        }
        for (numbers, rows) in candidates {
            let (cells, width, labels_rise) = without_labels(numbers, width);
            // Labels that rise from 1 are ranks beside file letters, and indices beside indices.
            let flipped: Option<Vec<i32>> =
                (labels_rise && !has_indices).then(|| cells.rchunks(width).flatten().copied().collect());
            let upright: Option<Vec<i32>> = (!(labels_rise && has_files)).then_some(cells);
            for cells in upright.into_iter().chain(flipped) {
                let one_line = folded(width).filter(|size| cells.len() == width && size.rows > 3);
                let size = one_line.unwrap_or(Size::new((cells.len() / width) as u32, width as u32));
                let lines = self.rows[rows.start].line.min(*lines.start())..=*lines.end();
                with_stand_ins_filled(cells, &mut |numbers| {
                    visit(Reading {
                        lines: lines.clone(),
                        neighbour: self.neighbour(&rows),
                        content: Content::Matrix { size, numbers, is_wrapped: false },
                    });
                });
            }
        }
    }

    /// The numbers of a known board, or of a square one, may be wrapped over lines in any way.
    fn read_wrapped(&self, run: Range<usize>, visit: &mut dyn FnMut(Reading)) {
        let (all, first_row) = (self.numbers_of(run.clone()), self.row(run.start));
        let is_heading = self.rows[run.start].wording != 0
            || (run.len() > 1 && first_row.len() <= 4 && first_row.len() < self.row(run.start + 1).len());
        let after_prompt = self
            .board
            .and_then(|board| all.len().checked_sub(board.area() as usize))
            .filter(|&extra| self.rows[run.start].follows_word && (1..first_row.len()).contains(&extra));
        for skipped in [Some(0), is_heading.then_some(first_row.len()), after_prompt].into_iter().flatten() {
            let numbers = &all[skipped..];
            let Some(size) = self
                .board
                .or(folded(numbers.len()))
                .filter(|size| size.area() == numbers.len() as u64 && size.area() >= 12)
            else {
                continue;
            };
            if run
                .clone()
                .skip(usize::from(skipped > 0))
                .all(|row| self.row(row).len() == size.columns as usize)
                && run.len() > 1
            {
                continue;
            }
            let lines = self.rows[run.start].line..=self.rows[run.end - 1].line;
            with_stand_ins_filled(numbers.to_vec(), &mut |numbers| {
                visit(Reading {
                    lines: lines.clone(),
                    neighbour: self.neighbour(&run),
                    content: Content::Matrix { size, numbers, is_wrapped: true },
                });
            });
        }
    }
}

/// One row of k² cells is a k×k board.
fn folded(cells: usize) -> Option<Size> {
    let size = Size::square((cells as f64).sqrt() as u32);
    (size.area() == cells as u64).then_some(size)
}

/// Whether the numbers count by one, as a tour's never do along an edge. Two alone must begin at 0 or 1.
fn is_counting(numbers: impl Iterator<Item = i32>) -> bool {
    let values: Vec<i64> = numbers.map(i64::from).collect();
    let least = values.iter().min().copied().unwrap_or(0);
    least >= 0 && (least <= 1 || values.len() > 2) && first_out_of_turn(&values).is_none()
}

/// Column numbers from 0 or 1, perhaps after something in the corner. Later ones go on from another block.
fn is_header(numbers: &[i32]) -> bool {
    let are_indices = |labels: &[i32]| {
        labels.len() > 2 && labels.iter().any(|&label| label <= 1) && is_counting(labels.iter().copied())
    };
    are_indices(numbers) || numbers.get(1..).is_some_and(are_indices)
}

/// The cells inside any numbers that count along an edge, their width, and whether the labels beside
/// the rows rise from 1.
fn without_labels(mut numbers: &[i32], width: usize) -> (Vec<i32>, usize, bool) {
    if numbers.len() > width && is_header(&numbers[..width]) {
        numbers = &numbers[width..];
    }
    if numbers.len() > width && is_header(&numbers[numbers.len() - width..]) {
        numbers = &numbers[..numbers.len() - width];
    }
    let is_labels =
        |column: usize| numbers.len() > width && is_counting(numbers.chunks(width).map(|row| row[column]));
    let left = usize::from(width > 1 && is_labels(0));
    let right = width - usize::from(width > left + 1 && is_labels(width - 1));
    let rises = |column: usize| numbers[column] == 1 && numbers[width + column] == 2;
    let labels_rise = (left == 1 && rises(0)) || (right < width && rises(width - 1));
    (numbers.chunks(width).flat_map(|row| &row[left..right]).copied().collect(), right - left, labels_rise)
}

/// Each way of taking the stand-ins for the first and the last number, if those are what is missing.
fn with_stand_ins_filled(cells: Vec<i32>, take: &mut dyn FnMut(Vec<i32>)) {
    let places: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] <= CROSS).take(3).collect();
    if places.is_empty() {
        return take(cells);
    }
    let count = cells.iter().filter(|&&cell| cell != BLANK).count() as i32;
    for (first, last) in [(0, count - 1), (1, count)] {
        let fillings: [Vec<i32>; 2] = if places.len() == 1 {
            [vec![first], vec![last]]
        } else {
            [vec![first, last], vec![last, first]]
        };
        let is_in_range = cells.iter().all(|&cell| cell < 0 || (first..=last).contains(&cell));
        for filling in fillings.iter().filter(|filling| {
            is_in_range
                && filling.len() == places.len()
                && !filling.iter().any(|number| cells.contains(number))
        }) {
            let mut filled = cells.clone();
            places.iter().zip(filling).for_each(|(&at, &number)| filled[at] = number);
            take(filled);
        }
    }
    if !cells.contains(&STAND_IN) {
        take(cells.into_iter().map(|cell| if cell == CROSS { BLANK } else { cell }).collect());
    }
}
