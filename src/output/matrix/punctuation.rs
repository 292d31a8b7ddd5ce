//! What stands round and between the numbers of a matrix.

use std::io;

use crate::board::square::Square;
use crate::output::sink::Sink;
use crate::output::window::Window;

pub struct Punctuation {
    pub opening: &'static str,
    pub between_numbers: &'static str,
    pub between_rows: &'static str,
    pub closing: &'static str,
}

pub const PLAIN: Punctuation =
    Punctuation { opening: "", between_numbers: " ", between_rows: "\n", closing: "\n" };

pub const ARRAYS: Punctuation =
    Punctuation { opening: "[[", between_numbers: ",", between_rows: "],[", closing: "]]\n" };

impl Punctuation {
    /// Takes the place of the separator after the row's last number.
    pub fn end_row(&self, row: u32, window: &Window, sink: &mut Sink) -> io::Result<()> {
        sink.buffer.truncate(sink.buffer.len() - self.between_numbers.len());
        sink.text(if row + 1 == window.rows.end { self.closing } else { self.between_rows });
        sink.spill(|| window.share_before(Square::new(row + 1, window.columns.start)))
    }
}
