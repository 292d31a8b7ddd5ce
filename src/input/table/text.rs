//! The lines of a table, numbered as one run of bytes so that a cell's place takes four bytes to keep.

use crate::input::error::Place;
use crate::input::lines::Line;

pub struct Text {
    pub lines: Vec<Line>,
    /// The offset at which each line begins.
    starts: Vec<u32>,
}

impl Text {
    pub fn new(lines: Vec<Line>) -> Text {
        let mut next = 0;
        let start = |line: &Line| {
            let start = next;
            next += line.text.len() as u32 + 1;
            start
        };
        Text { starts: lines.iter().map(start).collect(), lines }
    }

    pub fn start_of(&self, line: usize) -> u32 {
        self.starts[line]
    }

    /// The index of the line that holds this offset.
    pub fn line_at(&self, offset: u32) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    fn split(&self, offset: u32) -> (&str, &str) {
        let line = self.line_at(offset);
        self.lines[line].text.split_at((offset - self.starts[line]) as usize)
    }

    /// The part of its line before this offset, and the part from it on.
    pub fn before(&self, offset: u32) -> &str {
        self.split(offset).0
    }

    pub fn after(&self, offset: u32) -> &str {
        self.split(offset).1
    }

    pub fn place(&self, offset: u32) -> Place {
        self.lines[self.line_at(offset)].place(self.before(offset).len())
    }
}
