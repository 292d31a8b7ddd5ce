//! A line that names the columns of the cases below it.

use crate::input::numbers::line::{field, looks_numeric, Field};
use crate::input::words::{is_separator, tokens};

#[derive(Clone, Debug)]
pub struct Header {
    /// What separates the columns; `None` for spaces.
    delimiter: Option<char>,
    /// The column of each of m, n, r and c.
    columns: [usize; 4],
    pub width: usize,
}

/// The text between delimiters that no quotes enclose.
fn cells(text: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else { return tokens(text).collect() };
    let mut is_quoted = false;
    let parts = text.split(|letter: char| {
        is_quoted ^= letter == '"';
        letter == delimiter && !is_quoted
    });
    parts.map(|cell| cell.trim_matches(is_separator)).collect()
}

impl Header {
    /// A header names each of the four once, and holds no number.
    pub fn of(text: &str) -> Option<Header> {
        let text = text.get(..4096).unwrap_or(text);
        let delimiter =
            ['\t', ';', '|', ','].into_iter().find(|&mark| text.trim().matches(mark).count() >= 3);
        let names = cells(text, delimiter);
        let column = |wanted: Field| match &Vec::from_iter(
            (0..names.len()).filter(|&at| field(names[at]) == Some(wanted)),
        )[..]
        {
            &[only] => Some(only),
            _ => None,
        };
        let columns = [column(0)?, column(1)?, column(2)?, column(3)?];
        let is_prose = names
            .iter()
            .any(|name| looks_numeric(name) || (delimiter.is_none() && name.contains(['=', '#', '/'])));
        (!is_prose).then_some(Header { delimiter, columns, width: names.len() })
    }

    pub fn is_delimited(&self) -> bool {
        self.delimiter.is_some()
    }

    /// The fields from left to right.
    pub fn order(&self) -> [Field; 4] {
        let mut order = [0, 1, 2, 3];
        order.sort_by_key(|&field| self.columns[field]);
        order
    }

    /// A line's four cells from left to right, if there are other columns and the line has these.
    pub fn pick<'a>(&self, text: &'a str) -> Option<[&'a str; 4]> {
        let cells = cells(text, self.delimiter);
        let has_all = self.width > 4 && self.columns.iter().all(|&column| column < cells.len());
        has_all.then(|| self.order().map(|field| cells[self.columns[field]]))
    }
}
