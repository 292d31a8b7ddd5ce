//! The matrix of a board of up to 128 squares, each number and its separator copied from a table.

use crate::board::size::Size;
use crate::output::matrix::punctuation::Punctuation;
use crate::output::sink::Sink;
use crate::tour::small::packed::{PackedTour, HOLE};

/// Room for the longest matrix: 128 rows of one number, in JSON.
const ROOM: usize = 1024;

/// For each base and step: its digits and the separator in the low half, and their length in the high.
static SPACED: [[u64; 256]; 2] = [numerals(0, b' '), numerals(1, b' ')];
static WITH_COMMAS: [[u64; 256]; 2] = [numerals(0, b','), numerals(1, b',')];

const fn numerals(base: u64, separator: u8) -> [u64; 256] {
    let mut table = [0; 256];
    let mut step = 0;
    while step < table.len() {
        let mut rest = step as u64 + base;
        let mut text = separator as u64;
        let mut length = 1;
        while rest > 0 || length == 1 {
            (rest, text, length) = (rest / 10, text << 8 | (b'0' as u64 + rest % 10), length + 1);
        }
        table[step] = text | length << 32;
        step += 1;
    }
    table[HOLE as usize] = u64::from_le_bytes([b'-', b'1', separator, 0, 3, 0, 0, 0]);
    table
}

pub fn write(tour: &PackedTour, size: Size, base: u64, punctuation: &Punctuation, sink: &mut Sink) {
    let numerals = &(if punctuation.between_numbers == "," { &WITH_COMMAS } else { &SPACED })[base as usize];
    let (mut between_rows, gap): ([u8; 4], usize) = ([0; 4], punctuation.between_rows.len());
    for (slot, byte) in between_rows.iter_mut().zip(punctuation.between_rows.bytes()) {
        *slot = byte;
    }
    let (mut text, mut at): ([u8; ROOM + 4], usize) = ([0; ROOM + 4], 0);
    // The index is always in range. Taking the remainder shows that to the compiler, which then leaves out
    // its test.
    let mut put = |at: usize, bytes: [u8; 4]| text[at % ROOM..][..4].copy_from_slice(&bytes);
    for row in tour.steps[..size.area() as usize].chunks(size.columns as usize) {
        for numeral in row.iter().map(|&step| numerals[usize::from(step)]) {
            put(at, (numeral as u32).to_le_bytes());
            at += (numeral >> 32) as usize;
        }
        put(at - 1, between_rows);
        at += gap - 1;
    }
    sink.buffer.extend_from_slice(&text[..at - gap]);
    sink.text(punctuation.closing);
}
