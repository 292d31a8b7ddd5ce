//! The input as numbered lines, whichever way they end.
//!
//! Nothing is read beyond the end of a line until the next one is asked for.

use std::collections::VecDeque;
use std::io::Read;

use crate::input::decode::{plain, Transcoder};
use crate::input::error::{InputError, Place};
use crate::input::scan::without_escapes;

/// Room for the largest grid, written as an array on one line.
const MAX_TEXT_BYTES: usize = 128 << 20;
/// So many lines in a row without a case are not a title, and may never end.
pub const MAX_IDLE_LINES: u64 = 100_000;

const OPENING_LINES: u64 = 40;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

impl Line {
    /// Where the text's byte at this offset stands.
    pub fn place(&self, offset: usize) -> Place {
        Place { line: self.number, column: self.text[..offset].chars().count() + 1 }
    }

    /// Where a slice of the text begins.
    pub fn place_of(&self, part: &str) -> Place {
        self.place(part.as_ptr() as usize - self.text.as_ptr() as usize)
    }
}

/// The lines of one case that are kept in memory, up to the limit.
#[derive(Default)]
pub struct Held {
    pub lines: Vec<Line>,
    bytes: usize,
}

impl Held {
    pub fn push(&mut self, line: Line) -> Result<(), InputError> {
        self.bytes += line.text.len();
        if self.bytes > MAX_TEXT_BYTES {
            return Err(too_much_text(line.number));
        }
        self.lines.push(line);
        Ok(())
    }
}

pub struct Lines<R> {
    source: Transcoder<R>,
    bytes: Vec<u8>,
    /// Where the next line begins in `bytes`.
    start: usize,
    is_exhausted: bool,
    after_carriage_return: bool,
    count: u64,
    idle: u64,
    handed_back: VecDeque<Line>,
    /// The first few lines, by which a message can tell what the input was meant to be.
    pub opening: Vec<Line>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source: Transcoder::new(source),
            bytes: Vec::new(),
            start: 0,
            is_exhausted: false,
            after_carriage_return: false,
            count: 0,
            idle: 0,
            handed_back: VecDeque::new(),
            opening: Vec::new(),
        }
    }

    /// Whether more than white space has arrived and is not yet read. It never waits.
    pub fn has_text_waiting(&self) -> bool {
        !self.bytes[self.start..].iter().all(u8::is_ascii_whitespace)
    }

    /// These lines come again before any new one.
    pub fn hand_back(&mut self, lines: Vec<Line>) {
        self.handed_back = lines.into();
    }

    /// Tells that a case is whole, so the input is not idling.
    pub fn note_case(&mut self) {
        self.idle = 0;
    }

    /// Takes the next line if it has arrived, and is four numbers with single spaces between.
    /// Long streams are written so, and this reads them without allocating.
    pub fn next_plain_case(&mut self) -> Option<[(u64, Place); 4]> {
        let rest = self.bytes[self.start..]
            .get(..48)
            .filter(|_| self.handed_back.is_empty() && self.count >= OPENING_LINES)?;
        let mut numbers = [(0, Place { line: self.count + 1, column: 0 }); 4];
        let mut at = 0;
        for ((number, place), ending) in numbers.iter_mut().zip(*b"   \n") {
            let first = at;
            while rest[at].is_ascii_digit() && at < first + 10 {
                (*number, at) = (*number * 10 + u64::from(rest[at] - b'0'), at + 1);
            }
            if at == first || rest[at] != ending {
                return None;
            }
            (place.column, at) = (first + 1, at + 1);
        }
        (self.start, self.count, self.idle) = (self.start + at, self.count + 1, 0);
        self.after_carriage_return = false;
        Some(numbers)
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, InputError> {
        if let Some(line) = self.handed_back.pop_front() {
            return Ok(Some(line));
        }
        let Some(length) = self.find_line()? else { return Ok(None) };
        (self.count, self.idle) = (self.count + 1, self.idle + 1);
        let mut line = Line { number: self.count, text: plain(&self.bytes[self.start..][..length]) };
        if line.text.contains('\x1b') {
            line.text = without_escapes(&line.text).into_owned();
        }
        self.opening.extend((self.count <= OPENING_LINES && length <= 400).then(|| line.clone()));
        let ending = self.bytes.get(self.start + length).copied();
        self.after_carriage_return = ending == Some(b'\r');
        self.start += length + usize::from(ending.is_some());
        if ending == Some(0) {
            Err(line.place(line.text.len()).error("this is binary data; save the puzzle as plain text"))
        } else if self.idle > MAX_IDLE_LINES {
            Err(line.place(0).error(format!(
                "the limit is {MAX_IDLE_LINES} lines for one case; remove the lines that are no part of it"
            )))
        } else {
            Ok(Some(line))
        }
    }

    /// The next line's length.
    fn find_line(&mut self) -> Result<Option<usize>, InputError> {
        let mut searched = 0;
        loop {
            if let Some(&first) = self.bytes.get(self.start).filter(|_| self.after_carriage_return) {
                self.start += usize::from(first == b'\n');
                self.after_carriage_return = false;
            }
            let rest = &self.bytes[self.start..];
            if let Some(found) = rest[searched..].iter().position(|&byte| matches!(byte, b'\n' | b'\r' | 0)) {
                return Ok(Some(searched + found));
            }
            searched = rest.len();
            if self.is_exhausted {
                return Ok((searched > 0).then_some(searched));
            } else if searched > MAX_TEXT_BYTES {
                return Err(too_much_text(self.count + 1));
            }
            self.bytes.drain(..std::mem::take(&mut self.start));
            self.is_exhausted = !self.source.append_to(&mut self.bytes).map_err(InputError::Unreadable)?;
        }
    }
}

fn too_much_text(line: u64) -> InputError {
    Place { line, column: 1 }.error(format!(
        "the limit is {} MB of text for one case; check that this is the right file",
        MAX_TEXT_BYTES >> 20
    ))
}
