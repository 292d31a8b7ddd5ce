//! A judge's input, word by word.

use std::io::{self, Write};
use std::ops::RangeInclusive;

pub struct Input<'a> {
    lines: Box<dyn Iterator<Item = io::Result<String>> + 'a>,
    line: String,
    line_number: u64,
    /// Where the next word may begin in `line`, and where the last one did.
    at: usize,
    word_start: usize,
}

/// Brackets and commas, as in LeetCode's arrays, count as spaces.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '[' | ']' | ',')
}

impl<'a> Input<'a> {
    pub fn new(lines: impl Iterator<Item = io::Result<String>> + 'a) -> Input<'a> {
        Input { lines: Box::new(lines), line: String::new(), line_number: 0, at: 0, word_start: 0 }
    }

    pub fn has_more(&mut self) -> io::Result<bool> {
        loop {
            self.at = self.line.len() - self.line[self.at..].trim_start_matches(is_gap).len();
            self.word_start = self.at;
            if self.at < self.line.len() {
                return Ok(true);
            }
            let Some(line) = self.lines.next() else { return Ok(false) };
            (self.line, self.line_number, self.at) = (line?, self.line_number + 1, 0);
        }
    }

    pub fn word(&mut self, wanted: &str) -> io::Result<&str> {
        if !self.has_more()? {
            return Err(self.error(&format!("the input ends here; add {wanted}")));
        }
        self.at += self.line[self.at..].find(is_gap).unwrap_or(self.line.len() - self.at);
        Ok(&self.line[self.word_start..self.at])
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<u32>) -> io::Result<u32> {
        let wanted = format!("{name}, a whole number from {} to {}", range.start(), range.end());
        let number = self.word(&wanted)?.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(&format!("this problem wants {wanted} here")))
    }

    pub fn expect_end(&mut self) -> io::Result<()> {
        if self.has_more()? {
            return Err(self.error("this is more than the problem's input; remove it"));
        }
        Ok(())
    }

    /// An error at the word last read.
    pub fn error(&self, advice: &str) -> io::Error {
        let column = self.line[..self.word_start].chars().count() + 1;
        io::Error::new(
            io::ErrorKind::InvalidData,
            format!("line {}, column {column}: {advice}", self.line_number.max(1)),
        )
    }
}

/// A submission's `main`.
#[allow(dead_code)] // Only bundles call it.
pub fn submit(solve: fn(&mut Input, &mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    solve(&mut Input::new(io::stdin().lines()), &mut output)?;
    output.flush()
}
