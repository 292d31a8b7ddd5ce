//! Cutting a program's output into rows of numbers.
//!
//! A row ends with its line, or with the bracket or quote that holds it. So an array may be on one line,
//! or have a line for each number. In a printed matrix, an empty cell is only layout.

use crate::text::words::is_nothing;

/// `first_token` gives the length of the token with which a text begins, and its value if it is a cell. It is
/// also told the character before that text.
pub struct Cutter<F> {
    first_token: F,
    row: Vec<i32>,
    /// How many brackets are open.
    depth: usize,
    /// How many cells have been cut: in all, and at the last opening bracket, quote and semicolon.
    written: usize,
    at_bracket: Option<usize>,
    at_quote: Option<usize>,
    at_semicolon: usize,
}

impl<F: Fn(Option<char>, &str) -> (usize, Option<i32>)> Cutter<F> {
    pub fn new(first_token: F) -> Cutter<F> {
        Cutter {
            first_token,
            row: Vec::new(),
            depth: 0,
            written: 0,
            at_bracket: None,
            at_quote: None,
            at_semicolon: 0,
        }
    }

    /// Ends any array that is open, since other text has come.
    pub fn interrupt(&mut self, take: &mut impl FnMut(&[i32])) {
        self.end_row(take);
        self.depth = 0;
        self.at_bracket = None;
    }

    /// Cuts one line, and hands on each row that ends in it.
    pub fn cut(&mut self, line: &str, take: &mut impl FnMut(&[i32])) {
        self.at_quote = None;
        let mut at = 0;
        while let Some(&byte) = line.as_bytes().get(at) {
            match byte {
                b' ' | b'\t' | b'\x0c' | b',' | b'|' => {}
                // Semicolons end the rows of `[1 4 7; 2 5 8]`, and divide the cells of `1;4;7`.
                b';' if self.written - self.at_semicolon > 2 => self.end_row(take),
                b';' => self.at_semicolon = self.written,
                b'[' | b'{' | b'(' => {
                    self.depth += 1;
                    self.at_bracket = Some(self.written);
                }
                b']' | b'}' | b')' => self.close_bracket(&line[at + 1..], take),
                b'"' | b'\'' => match self.at_quote.take().map(|before| self.written - before) {
                    None => self.at_quote = Some(self.written),
                    Some(0 | 1) => {}
                    Some(_) => self.end_row(take),
                },
                _ => at += self.token(line, at) - 1,
            }
            at += 1;
        }
        // An inner array may go on over the next lines.
        if self.depth < 2 {
            self.end_row(take);
        }
    }

    /// Takes the token at this place in the line, and gives its length.
    #[inline]
    fn token(&mut self, line: &str, at: usize) -> usize {
        let (before, rest) = line.split_at(at);
        let (length, value) = (self.first_token)(before.chars().next_back(), rest);
        if is_nothing(&rest[..length]) {
            self.written += 1;
        } else if let Some(value) = value {
            self.written += 1;
            self.row.push(value);
        }
        length
    }

    fn close_bracket(&mut self, rest: &str, take: &mut impl FnMut(&[i32])) {
        let Some(outer_depth) = self.depth.checked_sub(1) else { return };
        self.depth = outer_depth;
        let is_next_in_array = || rest.trim_start().starts_with([',', ']', '}']);
        match self.at_bracket.take().map(|before| self.written - before) {
            // Brackets round single cells, as in `[1][4]`, end no row; but `[[1], [4]]` has two rows.
            Some(0 | 1) if outer_depth != 1 || self.row.len() > 1 || !is_next_in_array() => {}
            _ => self.end_row(take),
        }
    }

    fn end_row(&mut self, take: &mut impl FnMut(&[i32])) {
        self.at_semicolon = self.written;
        if !self.row.is_empty() {
            take(&self.row);
            self.row.clear();
        }
    }
}
