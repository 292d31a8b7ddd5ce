//! What stands along a table's edges and is no cell: borders, row labels, bullets and underlines.

use crate::table::alphabet::{Alphabet, Style};
use crate::table::dialect::Dialect;
use crate::table::draft::{Draft, LineRole, Row};
use crate::table::labels::{first_out_of_turn, mostly_count, row_label};
use crate::text::error::{quoted, InputError};
use crate::text::words::{is_digits, is_nothing};

#[derive(Clone, Copy)]
enum RowEnd {
    Left,
    Right,
}

impl RowEnd {
    fn index(self, row: &Row) -> usize {
        match self {
            RowEnd::Left => 0,
            RowEnd::Right => row.tokens.len() - 1,
        }
    }
}

impl<'a, A: Alphabet> Draft<'a, '_, A> {
    pub fn remove_borders_and_labels(&mut self) -> Result<(), InputError> {
        self.check_bars()?;
        let borders = [RowEnd::Left, RowEnd::Right].map(|side| self.remove_border(side));
        let labels = [self.remove_labels(RowEnd::Left)?, self.remove_labels(RowEnd::Right)?];
        self.has_row_labels = labels.contains(&true);
        if self.has_row_labels && !self.has_column_labels() && self.tokens().all(is_nothing) {
            let advice = "these numbers could label empty rows, or be values beside missing ones; fill the cells in, or label the columns too";
            return Err(self.error_at_first_row(advice));
        }
        // A bar on one side only may be a border, or may close an empty column. Column labels tell which.
        let is_lopsided = borders[0] != borders[1] && !self.has_column_labels();
        if is_lopsided && !self.writes_blanks() && self.tokens().any(is_nothing) {
            let advice = "the rows have a bar on one side only, which could be a border or an empty column; put a bar on both sides";
            return Err(self.error_at_first_row(advice));
        }
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(at) = row.tokens.iter().position(|token| !self.is_cell(token)) {
                return Err(self.not_a_cell(row.tokens[at], index, at));
            }
        }
        Ok(())
    }

    fn error_at_first_row(&self, advice: &str) -> InputError {
        self.text.error(self.lines[self.rows[0].line], advice)
    }

    /// Bars must mean the same in every row.
    fn check_bars(&self) -> Result<(), InputError> {
        let lines = || self.with_role(LineRole::Row);
        let is_barred = |line: &str| line.contains('|');
        if let Some(line) = lines().find(|line| !is_barred(line)).filter(|_| lines().any(is_barred)) {
            let advice = "other rows have bars, so this line could be a row or a border; give it bars too, or remove it";
            return Err(self.text.error(line.trim_start(), advice));
        }
        let starts_with_bar = |line: &str| line.trim_start().starts_with('|');
        let is_open_rule = |line: &&str| line.contains('+') && line.trim_start().starts_with('-');
        if let Some(rule) = self
            .with_role(LineRole::Rule)
            .find(is_open_rule)
            .filter(|_| lines().all(starts_with_bar) && !self.writes_blanks())
        {
            let advice = "this rule shows no border, so the first bar could be one or could close an empty column; draw a border on both sides";
            return Err(self.text.error(rule, advice));
        }
        let is_doubled = |line: &str| {
            let line = line.trim();
            line.starts_with("||") && line.ends_with("||") && !line.replace("||", "").contains('|')
        };
        if lines().all(is_doubled) && self.tokens().any(|token| !is_nothing(token)) && !self.writes_blanks() {
            let advice =
                "`||` could be one divider, or two round an empty cell; write single bars, or blanks as `.`";
            return Err(self.error_at_first_row(advice));
        }
        Ok(())
    }

    fn remove_border(&mut self, side: RowEnd) -> bool {
        let has_border = |row: &Row| row.tokens.len() > 1 && row.tokens[side.index(row)].is_empty();
        let is_bordered = self.dialect.has_borders() && self.rows.iter().all(has_border);
        if is_bordered {
            self.remove_edge(side);
        }
        is_bordered
    }

    fn remove_edge(&mut self, side: RowEnd) {
        for row in &mut self.rows {
            row.tokens.remove(side.index(row));
        }
    }

    /// Tells whether there were any. An empty row above or below labelled rows has no label, so it is padding.
    fn remove_labels(&mut self, side: RowEnd) -> Result<bool, InputError> {
        let first = self.rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
        let last = self.rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
        let edge: Option<Vec<&str>> = self.rows[first..=last]
            .iter()
            .map(|row| (row.tokens.len() > 1).then(|| row.tokens[side.index(row)]))
            .collect();
        let edge = edge.unwrap_or_default();
        let Some(values) = edge.iter().map(|token| row_label(token)).collect::<Option<Vec<i64>>>() else {
            return Ok(false);
        };
        let has_other_token = edge.iter().any(|token| !self.is_cell(token));
        let are_counting_numbers = self.alphabet.style() == Style::Numbers && mostly_count(&values);
        if values.len() < 2 || !(has_other_token || are_counting_numbers) {
            return Ok(false);
        }
        if let Some(at) = first_out_of_turn(&values) {
            let label = edge[at];
            let before = edge[at - 1];
            let advice = format!(
                "the row labelled {label} follows {before}; put back the missing row, or correct the label"
            );
            return Err(self.text.error(label, advice));
        }
        // `1. ,,x` is a numbered line whose first cell is empty, and not a label in a field of its own.
        let is_bare = |token: &&&str| is_digits(token) || token.len() == 1;
        if let (Dialect::Fields(',' | ';'), Some(label)) =
            (self.dialect, edge.iter().find(|token| !is_bare(token)))
        {
            return Err(self.text.error(
                label,
                "the lines are numbered; remove the numbers, or give them a column of their own",
            ));
        }
        self.recast(LineRole::Blank, |index, _| !(first..=last).contains(&index));
        self.remove_edge(side);
        Ok(true)
    }

    /// Refuses what has the shape of cells, and is likelier to be decoration.
    pub fn check_edges(&self) -> Result<(), InputError> {
        let width = self.rows[0].tokens.len();
        let column = |at: usize| Vec::from_iter(self.rows.iter().map(|row| row.tokens[at]));
        let edges = [
            self.rows[0].tokens.clone(),
            self.rows[self.rows.len() - 1].tokens.clone(),
            column(0),
            column(width - 1),
        ];
        if let Some(edge) = self.odd_edge(&edges) {
            let advice = format!(
                "{} fills this edge and stands nowhere else, so it may be a bullet or a rule; remove it, or write all blanks alike",
                quoted(edge[0])
            );
            return Err(self.text.error(edge[0], advice));
        }
        if self.alphabet.style() != Style::Numbers {
            return Ok(());
        }
        let counts = |tokens: &Vec<&str>| {
            let values: Option<Vec<i64>> = tokens.iter().map(|token| row_label(token)).collect();
            values.is_some_and(|values| values.len() > 2 && first_out_of_turn(&values).is_none())
        };
        match (0..width).map(column).find(counts) {
            Some(labels) => Err(self.text.error(
                labels[0],
                "this column counts by one, as labels do; remove it, or what stands outside it",
            )),
            None => Ok(()),
        }
    }

    /// An edge that is filled with a blank of its own, while the table writes blanks in another way too.
    fn odd_edge<'e>(&self, edges: &'e [Vec<&'a str>]) -> Option<&'e Vec<&'a str>> {
        let filled: Vec<&Vec<&str>> = edges.iter().filter(|edge| self.is_one_blank_mark(edge)).collect();
        if filled.is_empty() || !self.mixes_blanks() {
            return None;
        }
        filled.into_iter().find(|edge| self.stands_only_in_full_lines(edge[0]))
    }

    fn is_blank(&self, token: &str) -> bool {
        self.alphabet.cell(token).map_or_else(|| is_nothing(token), |cell| self.alphabet.is_blank(cell))
    }

    /// Whether blanks are written in more than one way.
    fn mixes_blanks(&self) -> bool {
        let Some(first) = self.tokens().find(|token| self.is_blank(token)) else { return false };
        // Tokens are short, so comparing their bytes here is quicker than a library call for each.
        self.tokens().any(|token| !token.bytes().eq(first.bytes()) && self.is_blank(token))
    }

    /// Whether one blank symbol, which is no letter or digit, fills the edge.
    fn is_one_blank_mark(&self, edge: &[&str]) -> bool {
        let symbol = edge[0];
        let is_mark = !is_nothing(symbol) && !symbol.contains(char::is_alphanumeric);
        is_mark && self.is_blank(symbol) && edge.iter().all(|token| *token == symbol)
    }

    /// Whether the symbol stands only in rows and columns that it fills.
    fn stands_only_in_full_lines(&self, symbol: &str) -> bool {
        let fills_column = |at: usize| self.rows.iter().all(|row| row.tokens[at] == symbol);
        let is_filled: Vec<bool> = (0..self.rows[0].tokens.len()).map(fills_column).collect();
        let has_none_scattered = |row: &Row| {
            row.tokens.iter().all(|token| *token == symbol)
                || row.tokens.iter().zip(&is_filled).all(|(token, &is_filled)| is_filled || *token != symbol)
        };
        self.rows.iter().all(has_none_scattered)
    }
}
