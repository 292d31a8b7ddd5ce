//! Which lines are the table's rows, among titles, labels, ruled lines and a legend.
//!
//! The table runs from the first line that is plainly a row to the last. It then grows over each
//! neighbour that could be a row too, so that a damaged row is refused and never dropped.

use std::ops::Range;

use crate::board::size::Size;
use crate::input::error::InputError;
use crate::input::numbers::line::{content, Content as Numbers};
use crate::input::prose::{has_date, is_stroke};
use crate::input::table::cut::{is_empty_word, Alphabet, Content, Cutter, Divider, Row};
use crate::input::table::labels::{has_corner_and_labels, is_column_labels, number_at};
use crate::input::table::text::Text;
use crate::input::table::{usual_width, Doubt, Pattern, PuzzleAlphabet};
use crate::input::words::{is_separator, tokens};

/// A table with more rows than this is refused before they are all cut.
const MOST_ROWS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Rule,
    ColumnLabels,
    Size,
    Text,
    Cells,
}

/// What stands round the rows, and between them.
pub struct Surroundings {
    kinds: Vec<Kind>,
    /// The lines of column labels.
    pub headers: Vec<usize>,
    /// The lines that give the size, such as `8 8`.
    size_lines: Vec<usize>,
    /// What would make the size doubtful, if the table's empty cells turn out to count.
    pub doubt: Option<Doubt>,
}

struct Finder<'a, A: PuzzleAlphabet> {
    text: &'a Text,
    alphabet: &'a A,
    kinds: Vec<Kind>,
    rows: Vec<Row<A::Value>>,
    doubt: Option<Doubt>,
}

type Rows<A> = Vec<Row<<A as Alphabet>::Value>>;

pub fn find<A: PuzzleAlphabet>(text: &Text, alphabet: &A) -> Result<(Rows<A>, Surroundings), InputError> {
    let mut finder = Finder { text, alphabet, kinds: Vec::new(), rows: Vec::new(), doubt: None };
    finder.cut_lines()?;
    finder.set_aside_labels_and_rules();
    let lines = finder.grown(finder.plain_rows().ok_or_else(|| alphabet.no_table())?);
    finder.check_dashes(&lines)?;
    let Finder { mut rows, kinds, doubt, .. } = finder;
    rows.retain(|row| lines.contains(&text.line_at(row.start)));
    for line in lines.filter(|&line| kinds[line] == Kind::Text) {
        rows.push(damaged_row(text, alphabet, line));
    }
    rows.sort_by_key(|row| row.start);
    let lines_of = |kind: Kind| (0..kinds.len()).filter(|&line| kinds[line] == kind).collect();
    Ok((
        rows,
        Surroundings {
            headers: lines_of(Kind::ColumnLabels),
            size_lines: lines_of(Kind::Size),
            kinds,
            doubt,
        },
    ))
}

/// A line of text as one row, whatever brackets and quotes it has.
fn damaged_row<A: PuzzleAlphabet>(text: &Text, alphabet: &A, line: usize) -> Row<A::Value> {
    let flat =
        text.lines[line].text.replace(['[', ']', '{', '}', '(', ')', '"', '\''], " ").replace(';', ",");
    let mut only: Option<Row<A::Value>> = None;
    let mut cutter = Cutter::new(alphabet);
    cutter.cut(&flat, text.start_of(line), &mut |row| only = Some(row));
    only.unwrap_or_else(|| Row::of_other(text.start_of(line)))
}

fn size_numbers(line: &str) -> Option<Vec<u64>> {
    match content(line) {
        Numbers::Values(values) if values.len() <= 2 && !line.contains('#') => {
            values.iter().map(|value| value.number().ok()).collect()
        }
        _ => None,
    }
}

impl<A: PuzzleAlphabet> Finder<'_, A> {
    fn line_of(&self, row: &Row<A::Value>) -> usize {
        self.text.line_at(row.start)
    }

    fn line(&self, index: usize) -> &str {
        &self.text.lines[index].text
    }

    fn cut_lines(&mut self) -> Result<(), InputError> {
        let mut cutter = Cutter::new(self.alphabet);
        for (index, line) in self.text.lines.iter().enumerate() {
            let kind = self.kind(&line.text, cutter.is_inside_array());
            self.kinds.push(kind);
            let rows = &mut self.rows;
            let take = &mut |row: Row<A::Value>| rows.extend((rows.len() <= MOST_ROWS).then_some(row));
            match kind {
                Kind::Cells => cutter.cut(&line.text, self.text.start_of(index), take),
                Kind::Blank => {}
                _ => cutter.interrupt(take),
            }
            if cutter.cells_cut > A::MOST_CELLS || self.rows.len() > MOST_ROWS {
                return Err(line.place(0).error(self.alphabet.too_large()));
            }
        }
        cutter.interrupt(&mut |row| self.rows.push(row));
        Ok(())
    }

    fn kind(&self, line: &str, is_inside_array: bool) -> Kind {
        if line.trim_matches([' ', '\x0c']).is_empty() {
            return Kind::Blank;
        } else if tokens(line).all(is_empty_word) && (is_inside_array || !is_empty_word(line.trim())) {
            return Kind::Cells;
        }
        let is_spelt = self.alphabet.spells(line);
        let is_ruled = line.chars().all(|letter| is_separator(letter) || is_stroke(letter) || letter == '_');
        let is_first = self.rows.iter().all(Row::is_wholly_empty);
        // A row's label followed by empty cells looks like a size, and is told from one later.
        let may_be_empty_row =
            || tokens(line).count() == 1 && line.matches([',', ';', '|', '\t']).count() > 1;
        if is_ruled && (!is_spelt || (!A::HAS_SYMBOLS && line.contains("|--|"))) {
            Kind::Rule
        } else if is_spelt {
            Kind::Cells
        } else if is_column_labels(line) || has_corner_and_labels(line) {
            Kind::ColumnLabels
        } else if has_date(line) {
            Kind::Text
        } else if A::HAS_SYMBOLS && is_first && size_numbers(line).is_some() && !may_be_empty_row() {
            Kind::Size
        } else if self.alphabet.is_text(line) {
            Kind::Text
        } else {
            Kind::Cells
        }
    }

    fn set_aside(&mut self, row: usize, kind: Kind) {
        let row = self.rows.remove(row);
        let line = self.line_of(&row);
        self.kinds[line] = kind;
    }

    fn filled_rows(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..self.rows.len()).filter(|&row| !self.rows[row].is_wholly_empty())
    }

    /// Some lines are made of cells and are no rows all the same. Only their place tells.
    fn set_aside_labels_and_rules(&mut self) {
        while let Some(row) = self.leading_size() {
            self.set_aside(row, Kind::Size);
        }
        for is_top in [true, false] {
            let outer = if is_top { self.filled_rows().next() } else { self.filled_rows().next_back() };
            let is_header = |&row: &usize| {
                let line = self.line(self.line_of(&self.rows[row]));
                self.rows.len() > 1
                    && tokens(line).nth(2).is_some()
                    && (is_column_labels(line) || has_corner_and_labels(line))
            };
            if let Some(row) = outer.filter(is_header) {
                self.set_aside(row, Kind::ColumnLabels);
            }
        }
        if !A::HAS_SYMBOLS {
            let width = usual_width(&self.rows).unwrap_or(0);
            for row in (0..self.rows.len()).rev() {
                let line = self.line_of(&self.rows[row]);
                let is_dashes = self.line(line).contains('-')
                    && self.line(line).chars().all(|letter| " \t|-".contains(letter));
                let is_under_header = row < 2
                    && line > 0
                    && self.rows[..row].iter().all(Row::is_wholly_empty)
                    && self.line(line - 1).contains('|');
                if is_dashes
                    && (self.rows[row].len() > width || (is_under_header && self.line(line).contains("|-|")))
                {
                    self.set_aside(row, Kind::Rule);
                }
            }
        }
        self.set_aside_empty_header();
    }

    /// The first row, if it is really the size of the rows below it.
    fn leading_size(&self) -> Option<usize> {
        let mut filled = self.filled_rows();
        let (index, next) = (filled.next()?, &self.rows[filled.next()?]);
        let row = &self.rows[index];
        size_numbers(self.line(self.line_of(row)))?;
        let is_size = if A::HAS_SYMBOLS {
            let is_next_labelled =
                next.offsets.iter().take(2).any(|&offset| number_at(self.text, offset).is_some());
            row.contents.contains(&Content::Other) && !is_next_labelled
        } else {
            row.len() <= 2 && next.len() > 2
        };
        is_size.then_some(index)
    }

    /// A Markdown table must have a header, so one that is empty is no row.
    fn set_aside_empty_header(&mut self) {
        let Some(first) = self.rows.iter().position(|row| row.divider == Some(Divider::Bar)) else { return };
        let line = self.line_of(&self.rows[first]);
        let is_rule = |line: usize| self.kinds.get(line) == Some(&Kind::Rule);
        let is_markdown =
            is_rule(line + 1) && self.line(line + 1).contains('|') && !self.line(line + 1).contains('+');
        let is_ruled_box = (is_rule(line.wrapping_sub(1)) && !self.line(line - 1).contains('`'))
            || (is_rule(line + 3) && self.line(line + 3).contains('|'));
        if self.rows[first].is_wholly_empty() && is_markdown && !is_ruled_box {
            self.set_aside(first, Kind::Rule);
            self.doubt = Some(Doubt::EmptyHeader);
        }
    }

    /// The lines from the first row that has something in it to the last; failing that, of all rows.
    fn plain_rows(&self) -> Option<Range<usize>> {
        let first = self.filled_rows().next().unwrap_or(0);
        let last = self.filled_rows().next_back().or(self.rows.len().checked_sub(1))?;
        Some(self.line_of(&self.rows[first])..self.line_of(&self.rows[last]) + 1)
    }

    fn grown(&mut self, lines: Range<usize>) -> Range<usize> {
        let filled: Vec<&Row<A::Value>> = self.filled_rows().map(|row| &self.rows[row]).collect();
        let Some(&model) = filled.first() else { return lines };
        let pattern = Pattern {
            width: model.values().count(),
            is_spaced: model.is_spaced || tokens(self.line(lines.start)).count() > 3,
            lines: filled.iter().take(64).map(|row| self.line(self.line_of(row))).collect(),
        };
        let has_empties =
            filled.iter().any(|row| row.divider.is_some() && row.contents.contains(&Content::Empty));
        let counts_empties =
            has_empties && !self.alphabet.writes_blanks(filled.iter().flat_map(|row| row.values()), true);
        // In a double-spaced table, a line touches it across as many blank lines as its rows do.
        let spacing = filled.get(1).map_or(0, |second| {
            (lines.start..self.line_of(second)).filter(|&line| self.kinds[line] == Kind::Blank).count()
        });

        let mut doubt = self.doubt;
        let mut farthest = |from: usize, outwards: &mut dyn Iterator<Item = usize>| {
            let (mut reached, mut blanks) = (from, 0);
            for line in outwards {
                let is_touching = blanks <= spacing;
                let joins = match self.kinds[line] {
                    Kind::Blank | Kind::Rule => {
                        blanks += usize::from(self.kinds[line] == Kind::Blank);
                        continue;
                    }
                    // Only empty rows, and lines of brackets, lie outside the plain rows.
                    Kind::Cells => is_touching,
                    Kind::ColumnLabels | Kind::Size => false,
                    Kind::Text if counts_empties && is_touching && self.has_fields_of(model, line) => {
                        self.is_damaged_among_empties(model, line, &mut doubt)
                    }
                    Kind::Text => self.is_damaged(line, &pattern, is_touching, counts_empties),
                };
                if !joins {
                    let has_empty_row =
                        self.rows.iter().any(|row| self.line_of(row) == reached && row.is_wholly_empty());
                    if has_empty_row
                        && is_touching
                        && self.kinds[line] == Kind::Text
                        && line.abs_diff(reached) == 1
                    {
                        doubt = Some(Doubt::EmptyRowBesideText);
                    }
                    break;
                }
                (reached, blanks) = (line, 0);
            }
            reached
        };
        let first = farthest(lines.start, &mut (0..lines.start).rev());
        let last = farthest(lines.end - 1, &mut (lines.end..self.kinds.len()));
        self.doubt = doubt;
        first..last + 1
    }

    fn is_damaged(&self, line: usize, pattern: &Pattern, is_touching: bool, counts_empties: bool) -> bool {
        let line = self.line(line);
        let leading_cells = tokens(line).take_while(|token| self.alphabet.spells(token)).count();
        // Among empty cells, the cells that are written in one row tell nothing of the width.
        if counts_empties {
            return is_touching
                && !line.contains(char::is_alphabetic)
                && !has_date(line)
                && tokens(line).count() > 2;
        }
        let begins_with_row = is_touching && pattern.is_spaced && leading_cells >= pattern.width.max(2);
        begins_with_row || (!has_date(line) && self.alphabet.is_damaged_row(line, pattern, is_touching))
    }

    fn fields(&self, model: &Row<A::Value>, line: usize) -> Vec<&str> {
        let dividers: &[char] = match model.divider {
            Some(Divider::Bar) => &['|'],
            Some(Divider::Tab) => &['\t'],
            Some(Divider::Comma) | None => &[',', ';'],
        };
        self.line(line)
            .split(dividers)
            .take(2 * model.len() + 2)
            .map(|field| field.trim_matches(is_separator))
            .collect()
    }

    fn has_fields_of(&self, model: &Row<A::Value>, line: usize) -> bool {
        self.fields(model, line).len() >= model.len()
    }

    /// A line of text has as many fields as the rows. It is a title if it begins with a word or a
    /// date, or is all words, and holds no cell after that.
    fn is_damaged_among_empties(
        &self,
        model: &Row<A::Value>,
        line: usize,
        doubt: &mut Option<Doubt>,
    ) -> bool {
        let fields = &self.fields(model, line)[usize::from(self.line(line).trim_start().starts_with('|'))..];
        let is_wordy = |field: &str| {
            has_date(field) || field.chars().filter(|letter| letter.is_alphabetic()).nth(1).is_some()
        };
        let is_cell = |field: &str| {
            tokens(field).next().is_some_and(|token| self.alphabet.spells(token) && !is_empty_word(token))
        };
        let Some(first) = fields.iter().position(|field| !field.is_empty()) else { return true };
        let begins_with_cell =
            tokens(fields[first]).next().is_some_and(|token| self.alphabet.spells(token) && token.len() <= 3);
        // A title such as `8 by 8` begins with a cell too, but has no more than the rows' number of fields.
        let is_remark = first + 1 >= model.len() || (begins_with_cell && first > 0);
        let goes_on =
            fields[first + 1..].iter().any(|field| is_cell(field) || (begins_with_cell && !field.is_empty()));
        let is_title = is_wordy(fields[first]) && !is_remark && !goes_on;
        if is_title && (first > 0 || begins_with_cell) {
            *doubt = Some(Doubt::TitleInLaterCell);
        }
        !is_title
    }

    /// Where cells may stand side by side, a line of dashes between two rows may have been meant as
    /// one. It is a rule only if all rows are so ruled, or it is a Markdown table's.
    fn check_dashes(&self, lines: &Range<usize>) -> Result<(), InputError> {
        let row_lines: Vec<usize> = self.filled_rows().map(|row| self.line_of(&self.rows[row])).collect();
        let rows_above = |line: usize| row_lines.partition_point(|&row| row < line);
        let rules = || {
            lines.clone().filter(|&line| {
                self.kinds[line] == Kind::Rule && (1..row_lines.len()).contains(&rows_above(line))
            })
        };
        let mut ruled_gaps: Vec<usize> = rules().map(rows_above).collect();
        ruled_gaps.dedup();
        let is_stray = |&line: &usize| {
            let is_markdown = rows_above(line) == 1 && self.line(line).contains('|');
            self.line(line).contains('-')
                && self.line(line).chars().all(|letter| letter == '-' || is_separator(letter))
                && !is_markdown
        };
        match rules().find(is_stray).filter(|_| A::HAS_SYMBOLS && ruled_gaps.len() + 1 < row_lines.len()) {
            Some(line) => Err(self.text.lines[line].place_of(self.line(line).trim_start()).error(format!(
                "this line of dashes stands between two rows; remove it, or write its cells ({})",
                self.alphabet.legend()
            ))),
            None => Ok(()),
        }
    }
}

impl Surroundings {
    /// A size or labels that disagree with the cells mean that something was lost or misread.
    pub fn check(&self, size: Size, text: &Text) -> Result<(), InputError> {
        let (rows, columns) = (u64::from(size.rows), u64::from(size.columns));
        let announced: Vec<u64> = self
            .size_lines
            .iter()
            .flat_map(|&line| size_numbers(&text.lines[line].text).unwrap_or_default())
            .collect();
        if ![&[][..], &[rows], &[rows, columns], &[columns, rows]].contains(&&announced[..]) {
            let advice = format!("this is not the size of the {size} grid below; correct it or leave it out");
            return Err(text.lines[self.size_lines[0]].place(0).error(advice));
        }
        for line in
            self.headers.iter().map(|&line| &text.lines[line]).filter(|line| is_column_labels(&line.text))
        {
            let count = tokens(&line.text).count() as u64;
            let has_zero_in_corner = count == columns + 1 && tokens(&line.text).next() == Some("0");
            if count > 1 && count != columns && !has_zero_in_corner {
                let advice = format!(
                    "these are {count} column labels, and the rows have {columns} cells; make them agree"
                );
                return Err(line.place(0).error(advice));
            }
        }
        Ok(())
    }

    /// How many rows there are in each run of rows that no blank line parts.
    pub fn blocks<V>(&self, text: &Text, rows: &[Row<V>]) -> impl Iterator<Item = usize> {
        let is_blank = |line: usize| {
            self.kinds[line] == Kind::Blank
                || text.lines[line].text.chars().all(|letter| " ,;\t".contains(letter))
        };
        runs(text, rows, is_blank).into_iter()
    }

    /// The same for the runs that no ruled line parts.
    pub fn bands<V>(&self, text: &Text, rows: &[Row<V>]) -> Vec<usize> {
        runs(text, rows, |line| self.kinds[line] == Kind::Rule)
    }
}

fn runs<V>(text: &Text, rows: &[Row<V>], parts: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut lengths: Vec<usize> = vec![1];
    for pair in rows.windows(2) {
        let mut between = text.line_at(pair[0].start) + 1..text.line_at(pair[1].start);
        match lengths.last_mut() {
            Some(length) if !between.any(&parts) => *length += 1,
            _ => lengths.push(1),
        }
    }
    lengths
}
