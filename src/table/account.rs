//! Accounting for every line that is no row. One that could be a damaged row is an error, never a title.

use std::collections::HashSet;

use crate::table::alphabet::Alphabet;
use crate::table::dialect::Dialect;
use crate::table::draft::{Draft, LineRole, Row};
use crate::table::labels::{column_labels, row_label, stated_size};
use crate::text::error::{quoted, InputError};
use crate::text::words::{is_blank, is_date_or_time, is_digits, is_nothing, is_rule, is_spelt_out, words};

/// A line is judged by so many of its first words.
const MOST_WORDS: usize = 10_000;

/// What a damaged row would look like.
struct RowShape<'a> {
    /// The tokens of a row, and how many of them are cells.
    span: usize,
    width: usize,
    /// The symbols that the rows or the legend use. Others, such as the `t` and `s` of `Test`, prove little.
    usual: HashSet<&'a str>,
    writes_blanks: bool,
}

impl<'a, A: Alphabet> Draft<'a, '_, A> {
    /// A line of dashes is a row only if the other rows use the same dashes as cells.
    pub fn take_dashes_as_rules(&mut self) -> Result<(), InputError> {
        let is_dashes = |row: &Row| is_rule(self.lines[row.line]);
        let dashed: Vec<usize> = (0..self.rows.len()).filter(|&index| is_dashes(&self.rows[index])).collect();
        if dashed.is_empty() || dashed.len() == self.rows.len() {
            return Ok(());
        }
        let used: HashSet<&str> =
            self.rows.iter().filter(|row| !is_dashes(row)).flat_map(|row| &row.tokens).copied().collect();
        let is_foreign = |index: &usize| {
            self.rows[*index].tokens.iter().any(|token| !token.is_empty() && !used.contains(token))
        };
        let foreign: Vec<usize> = dashed.iter().copied().filter(is_foreign).collect();

        // Markdown's rule is the second line of its table, and the only rule.
        let mut barred = (0..self.lines.len()).filter(|&line| self.lines[line].contains('|'));
        let has_rule =
            (0..self.lines.len()).any(|line| self.roles[line] != LineRole::Row && is_rule(self.lines[line]));
        let second_line = barred.nth(1).filter(|_| !has_rule);
        let markdown = dashed.iter().copied().find(|&index| Some(self.rows[index].line) == second_line);
        if let Some(index) = markdown.filter(|index| !foreign.contains(index)) {
            let advice = "this line of dashes could be a row or Markdown's rule; write a rule as `|---|`, or blanks as `.`";
            return Err(self.text.error(self.lines[self.rows[index].line], advice));
        }
        let last = self.rows.len() - 1;
        let inner = foreign.iter().filter(|&&index| index > 0 && index < last).count();
        let is_ruled_throughout = foreign.len() > 1 && inner + 1 == self.rows.len() - foreign.len();
        self.recast(LineRole::Rule, |index, _| {
            let is_rule_here = is_ruled_throughout || index == 0 || index == last || markdown == Some(index);
            is_rule_here && foreign.binary_search(&index).is_ok()
        });
        Ok(())
    }

    /// Markdown demands a header, so a table that has none gets an empty one.
    pub fn take_empty_header(&mut self) {
        let Some(first) =
            self.rows.first().filter(|row| row.is_empty() && self.dialect == Dialect::Fields('|'))
        else {
            return;
        };
        let mut rules = (0..self.lines.len())
            .filter(|&line| self.roles[line] == LineRole::Rule && !self.lines[line].contains('`'));
        if rules.next() == Some(first.line + 1)
            && rules.next().is_none()
            && self.lines[first.line + 1].contains('|')
        {
            self.recast(LineRole::Blank, |index, _| index == 0);
        }
    }

    pub fn explain_other_lines(&mut self) -> Result<(), InputError> {
        let legend = self.alphabet.usual_symbols();
        let span = self.usual_width();
        let labels = self
            .rows
            .iter()
            .find(|row| !row.is_empty())
            .map_or(0, |row| row.tokens.iter().filter(|token| !self.is_cell(token)).count());
        let mut usual: HashSet<&str> =
            self.tokens().take(MOST_WORDS).filter(|token| self.is_cell(token)).collect();
        usual.extend(legend.iter().map(String::as_str));
        let pattern =
            RowShape { span, width: span.saturating_sub(labels), usual, writes_blanks: self.writes_blanks() };

        for index in 0..self.lines.len() {
            let line = self.lines[index];
            self.roles[index] = match self.roles[index] {
                LineRole::Unexplained if self.array.contains(&index) && !self.is_header_of_array(index) => {
                    return Err(self.damaged(index))
                }
                LineRole::Unexplained if is_blank(line) => LineRole::Blank,
                LineRole::Unexplained if is_rule(line) => LineRole::Rule,
                LineRole::Unexplained if column_labels(line).is_some() || stated_size(line).is_some() => {
                    LineRole::Measure
                }
                LineRole::Unexplained if self.could_be_row(index, &pattern) => {
                    return Err(self.damaged(index))
                }
                LineRole::Unexplained => LineRole::Caption,
                known => known,
            };
        }
        Ok(())
    }

    fn is_header_of_array(&self, index: usize) -> bool {
        index == self.array.start && column_labels(self.lines[index]).is_some()
    }

    /// A caption has a real word, and no more cells than a legend has, with words between them.
    fn could_be_row(&self, index: usize, pattern: &RowShape) -> bool {
        let line = self.lines[index];
        let mut all: Vec<&str> = words(line).take(MOST_WORDS).collect();
        if pattern.span > pattern.width {
            all.retain(|word| self.is_cell(word) || !is_digits(word.trim_end_matches([':', '.'])));
        }
        // A dash in a title, as in `Puzzle 7 - easy`, is no cell unless the rows use it.
        let is_cell = |word: &&str| self.is_cell(word) && (*word != "-" || pattern.usual.contains(word));
        let cells = all.iter().filter(|word| is_cell(word)).count();
        let has_neighbours = all.windows(2).any(|pair| pair.iter().all(is_cell));
        let has_one_typo = cells > 0 && all.len() == pattern.width && cells + 1 >= pattern.width;
        let is_markdown_heading = line.starts_with('#') && all.len() != pattern.width;
        let has_word =
            all.iter().any(|word| (is_spelt_out(word) && !is_nothing(word)) || is_date_or_time(word));
        !has_word
            || has_neighbours
            || has_one_typo
            || (2 * cells > all.len() && !is_markdown_heading)
            || self.repeats_like_a_row(line, pattern)
            || all.iter().any(|word| self.could_be_packed_row(word, pattern))
            || (!pattern.writes_blanks && self.could_be_sparse_row(index, pattern))
    }

    /// A row of unknown symbols, such as `WWWW` or `wall wall wall`, repeats them. A title does not.
    fn repeats_like_a_row(&self, line: &str, pattern: &RowShape) -> bool {
        let tokens = self.dialect.cut(line, self.alphabet.style()).into_iter().flatten();
        let tokens: Vec<&str> = tokens.filter(|token| !token.is_empty()).take(pattern.span + 2).collect();
        let different: HashSet<&str> = tokens.iter().copied().collect();
        (pattern.width.max(1)..=pattern.span).contains(&tokens.len()) && 2 * different.len() <= tokens.len()
    }

    fn could_be_packed_row(&self, word: &str, pattern: &RowShape) -> bool {
        // The full stop of `No.` ends a word.
        let letters =
            word.strip_suffix('.').filter(|rest| rest.ends_with(char::is_alphabetic)).unwrap_or(word);
        let letters: Vec<&str> = letters.split_inclusive(|_| true).take(MOST_WORDS).collect();
        let is_symbol =
            |letter: &&&str| pattern.usual.contains(*letter) && !letter.starts_with(char::is_numeric);
        let symbols = letters.iter().filter(is_symbol).count();
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
        let is_as_wide = self.dialect == Dialect::Packed && letters.len() == pattern.width;
        (letters.len() >= 3
            && 2 * symbols >= letters.len()
            && letters.len() + 1 >= pattern.width.min(MOST_WORDS))
            || (is_as_wide && symbols > 0 && !is_capitalised)
    }

    /// Where empty cells are blanks, any line with as many fields could be a row. So a caption must stand in
    /// the first field. `inf`, `#REF!` and `about 1` could be cells, and only a capital sets a title apart from them.
    fn could_be_sparse_row(&self, index: usize, pattern: &RowShape) -> bool {
        let (Dialect::Fields(_), Some(tokens)) =
            (self.dialect, self.dialect.cut(self.lines[index], self.alphabet.style()))
        else {
            return false;
        };
        let tokens: Vec<&str> = tokens.take(pattern.span + 2).collect();
        let is_below = self.rows.first().is_some_and(|first| first.line < index);
        let is_title = |word: &str| {
            is_date_or_time(word)
                || word.starts_with(|letter: char| letter.is_alphabetic() && !letter.is_lowercase())
        };
        let is_phrase = tokens[0].contains(' ');
        let reads_as_caption = if is_title(tokens[0]) {
            is_phrase || !is_below
        } else {
            is_phrase && !words(tokens[0]).any(|word| self.is_cell(word))
        };
        let is_caption = reads_as_caption && tokens[1..].iter().all(|token| token.is_empty());
        !is_caption && (tokens.len() >= pattern.span || tokens.iter().any(|token| token.is_empty()))
    }

    /// The error for a line that could be a row, at its first token that is no cell.
    fn damaged(&self, index: usize) -> InputError {
        let line = self.lines[index];
        let tokens: Vec<&str> = match self.dialect.cut(line, self.alphabet.style()) {
            Some(tokens) => tokens.take(MOST_WORDS).collect(),
            None => words(line).take(MOST_WORDS).collect(),
        };
        // A word is likeliest to be the fault, and a number to be the row's label.
        let likeness_to_label =
            |&at: &usize| (row_label(tokens[at]).is_some(), tokens[at].starts_with(char::is_numeric));
        let row = self.rows.iter().filter(|row| row.line < index).count();
        match (0..tokens.len()).filter(|&at| !self.is_cell(tokens[at])).min_by_key(likeness_to_label) {
            Some(at) => {
                self.not_a_cell(tokens[at], row, at - usize::from(at > 0 && self.dialect.has_borders()))
            }
            None => self.text.error(
                line,
                "this line is not written as the rows are; divide all cells in one way, or remove it",
            ),
        }
    }

    pub fn not_a_cell(&self, token: &'a str, row: usize, cell: usize) -> InputError {
        let is_remark =
            is_spelt_out(token) || (cell > 1 && cell >= self.usual_width() && !self.rows.is_empty());
        let fault =
            format!("{} (row {}, cell {} of the grid) is not a cell", quoted(token), row + 1, cell + 1);
        if is_remark {
            return self.text.error(token, format!("{fault}; put no remark in or beside a row"));
        }
        self.text
            .error(token, format!("{fault}; {}", self.alphabet.advice()))
            .and_for_command(A::ADVICE_FOR_COMMAND)
    }

    /// The same must stand between any two rows: nothing, blank lines, or rules. Markdown has one rule more.
    pub fn check_spacing_of_rows(&self) -> Result<(), InputError> {
        let mut gaps: Vec<(Option<LineRole>, usize)> = Vec::new();
        for pair in self.rows.windows(2) {
            let between = pair[0].line + 1..pair[1].line;
            let is_allowed = |&line: &usize| matches!(self.roles[line], LineRole::Blank | LineRole::Rule);
            if let Some(line) = between.clone().find(|line| !is_allowed(line)) {
                return Err(self.text.error(
                    self.lines[line],
                    "this line stands between two rows; remove it, or give each grid an input of its own",
                ));
            }
            let line =
                between.clone().find(|&line| self.roles[line] == LineRole::Rule).unwrap_or(between.start);
            gaps.push(((!between.is_empty()).then_some(self.roles[line]), line));
        }
        let is_markdown =
            matches!(gaps.first(), Some(&(Some(LineRole::Rule), line)) if self.lines[line].contains('|'));
        let gaps = &gaps[usize::from(is_markdown)..];
        // One empty line shows no double spacing, and among empty cells it may be a row that was trimmed.
        let may_be_row = matches!(gaps, [(Some(LineRole::Blank), _)]) && self.tokens().any(str::is_empty);
        if !may_be_row && gaps.windows(2).all(|pair| pair[0].0 == pair[1].0) {
            return Ok(());
        }
        let first_with =
            |role: LineRole| gaps.iter().find(|gap| gap.0 == Some(role)).map(|gap| self.lines[gap.1]);
        Err(match (first_with(LineRole::Rule), first_with(LineRole::Blank)) {
            (Some(rule), _) => self.text.error(rule, "this line of dashes stands between only some rows; remove it, or write it as a row"),
            (None, blank) => self.text.error(
                blank.unwrap_or(self.lines[0]),
                "this empty line cuts the rows into blocks; remove it if they are one grid, or give each an input of its own",
            ),
        })
    }

    /// Whether a line of labels, or a size, agrees with a table of these rows and columns.
    pub fn measure_fits(&self, line: &str, size: [usize; 2]) -> bool {
        // The column of row labels may have a number above it too.
        let fits = |labels: usize| {
            labels == size[1]
                || (self.has_row_labels && labels == size[1] + 1 && words(line).next() == Some("0"))
        };
        match stated_size(line) {
            // `1 2` may be labels, and `3 4` is a size.
            Some(stated) if stated == size || !stated.contains(&1) => stated == size,
            _ => column_labels(line).is_some_and(fits),
        }
    }

    pub fn check_measures(&self) -> Result<(), InputError> {
        let columns = self.columns;
        let cells = self.rows.len() * self.rows[0].tokens.len();
        let rows = cells / columns;
        let mut measures = self.with_role(LineRole::Measure).chain(self.declared_size);
        let Some(line) = measures.find(|line| !self.measure_fits(line, [rows, columns])) else {
            return Ok(());
        };
        let advice = match (stated_size(line), column_labels(line)) {
            (None, Some(labels)) => format!("this line labels {labels} columns, and the grid has {columns}; correct the labels or the rows"),
            _ => format!("this is not the size of the {rows}x{columns} grid; correct it, or leave it out"),
        };
        Err(self.text.error(line.trim_start(), advice))
    }
}
