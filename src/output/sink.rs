//! Buffered output, with numbers written four digits at a time.

use std::io::{self, Write};
use std::time::Instant;

use crate::engine::deadline::Watcher;

/// Half a pipe, so that the reader can empty one half while the other is written.
const SPILL_BYTES: usize = 32 << 10;

/// `0000` to `9999`.
pub static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut number = 0;
    while number < 10_000 {
        table[number] = [
            b'0' + (number / 1000) as u8,
            b'0' + (number / 100 % 10) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        number += 1;
    }
    table
};

pub struct Sink {
    pub buffer: Vec<u8>,
    /// Without one, everything stays in the buffer.
    destination: Option<Box<dyn Write>>,
    watcher: Option<Watcher>,
    began: Instant,
}

impl Sink {
    pub fn new(destination: Box<dyn Write>, watcher: Option<Watcher>) -> Sink {
        Sink {
            buffer: Vec::with_capacity(2 * SPILL_BYTES),
            destination: Some(destination),
            watcher,
            began: Instant::now(),
        }
    }

    pub fn in_memory() -> Sink {
        Sink { buffer: Vec::new(), destination: None, watcher: None, began: Instant::now() }
    }

    /// Starts the clock for progress.
    pub fn begin_answer(&mut self) {
        if self.watcher.is_some() {
            self.began = Instant::now();
        }
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        match text.as_bytes() {
            &[byte] => self.buffer.push(byte),
            bytes => self.buffer.extend_from_slice(bytes),
        }
    }

    #[inline(always)]
    pub fn number(&mut self, number: u64) {
        if number >= 10_000 {
            return self.long_number(number);
        }
        let zeros = usize::from(number < 1000) + usize::from(number < 100) + usize::from(number < 10);
        let digits = u32::from_le_bytes(FOUR_DIGITS[number as usize]) >> (8 * zeros);
        self.first_bytes(digits.to_le_bytes(), 4 - zeros);
    }

    /// Copying a fixed length and cutting it is quicker than copying a length that varies.
    #[inline(always)]
    pub fn first_bytes<const LENGTH: usize>(&mut self, bytes: [u8; LENGTH], count: usize) {
        let end = self.buffer.len() + count;
        self.buffer.extend_from_slice(&bytes);
        self.buffer.truncate(end);
    }

    /// Each with the separator after it, and -1 for none.
    #[inline]
    pub fn numbers(&mut self, numbers: impl Iterator<Item = Option<u64>>, separator: &str) {
        for number in numbers {
            match number {
                Some(number) => self.number(number),
                None => self.text("-1"),
            }
            self.text(separator);
        }
    }

    fn long_number(&mut self, number: u64) {
        self.number(number / 10_000);
        self.buffer.extend_from_slice(&FOUR_DIGITS[(number % 10_000) as usize]);
    }

    /// Passes the buffer on if it is full. `share_done` is asked only when progress is shown.
    #[inline]
    pub fn spill(&mut self, share_done: impl FnOnce() -> f64) -> io::Result<()> {
        if self.buffer.len() < SPILL_BYTES {
            return Ok(());
        }
        if let Some(watcher) = self.watcher {
            watcher(self.began.elapsed(), Some(share_done()));
        }
        self.write_all_but(1)
    }

    /// Removes the newline that ends an answer, so that more can follow on its line.
    pub fn take_back_newline(&mut self) {
        self.buffer.pop();
    }

    /// Until it is flushed, the sink keeps its last byte, so that it can be taken back.
    fn write_all_but(&mut self, kept: usize) -> io::Result<()> {
        let Some(destination) = &mut self.destination else { return Ok(()) };
        let length = self.buffer.len() - kept;
        let written = destination.write_all(&self.buffer[..length]).and_then(|()| destination.flush());
        self.buffer.drain(..length);
        written
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= 2 * SPILL_BYTES {
            self.write_all_but(1)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_all_but(0)
    }
}
