//! Lines of plain text, from bytes as editors, shells and spreadsheets save them.
//!
//! Nothing is read beyond the end of a line until the next one is asked for.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use crate::input::error::{InputError, Place};

/// Room for the largest grid, written as an array on one line.
pub const MAX_TEXT_BYTES: usize = 128 << 20;
/// So many lines in a row without a case are not a title, and may never end.
pub const MAX_IDLE_LINES: u64 = 100_000;

/// Reads start small, since most inputs are, and grow while they come back full.
const FIRST_CHUNK: usize = 1 << 10;
const LARGEST_CHUNK: usize = 64 << 10;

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

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Any of the encodings as UTF-8, or as bytes that are not valid in it.
pub struct Transcoder<R> {
    source: R,
    encoding: Option<Encoding>,
    chunk: Vec<u8>,
    /// How many bytes at the front of `chunk` wait for the rest of their character.
    waiting: usize,
}

impl<R: Read> Transcoder<R> {
    pub fn new(source: R) -> Transcoder<R> {
        Transcoder { source, encoding: None, chunk: vec![0; FIRST_CHUNK], waiting: 0 }
    }

    /// Appends what one read brings, which may be nothing. False at the end of the input.
    pub fn append_to(&mut self, text: &mut Vec<u8>) -> std::io::Result<bool> {
        let count = match self.source.read(&mut self.chunk[self.waiting..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        let bytes = &self.chunk[..self.waiting + count];
        self.encoding = self.encoding.or(match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [_] if count > 0 => None,
            _ => Some(Encoding::Utf8),
        });
        let used = match self.encoding {
            None => 0,
            Some(Encoding::Utf8) => {
                text.extend_from_slice(bytes);
                bytes.len()
            }
            Some(Encoding::Utf16(unit)) => {
                // No symbol lies beyond the basic plane, so surrogates need not be paired.
                let letters = bytes
                    .chunks_exact(2)
                    .map(|pair| char::from_u32(unit([pair[0], pair[1]]).into()).unwrap_or('\u{fffd}'));
                letters.for_each(|letter| text.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes()));
                bytes.len() & !1
            }
        };
        self.waiting = bytes.len() - used;
        self.chunk.copy_within(used..used + self.waiting, 0);
        if used + self.waiting == self.chunk.len() {
            self.chunk.resize(LARGEST_CHUNK, 0);
        }
        Ok(count > 0)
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
        }
    }

    /// These lines come again before any new one.
    pub fn hand_back(&mut self, lines: Vec<Line>) {
        self.handed_back = lines.into();
    }

    /// Tells that a case is whole, so the input is not idling.
    pub fn note_case(&mut self) {
        self.idle = 0;
    }

    /// Whether another line has arrived already, so that asking for it would not wait.
    pub fn has_line_ready(&self) -> bool {
        self.bytes[self.start..]
            .iter()
            .skip_while(|byte| byte.is_ascii_whitespace())
            .any(|&byte| matches!(byte, b'\n' | b'\r'))
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, InputError> {
        if let Some(line) = self.handed_back.pop_front() {
            return Ok(Some(line));
        }
        let Some(length) = self.find_line()? else { return Ok(None) };
        (self.count, self.idle) = (self.count + 1, self.idle + 1);
        let line = Line { number: self.count, text: plain(&self.bytes[self.start..][..length]) };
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

pub fn too_much_text(line: u64) -> InputError {
    Place { line, column: 1 }.error(format!(
        "the limit is {} MB of text for one case; check that this is the right file",
        MAX_TEXT_BYTES >> 20
    ))
}

/// Bytes that are not UTF-8 are taken for Latin-1.
fn plain(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() && !text.contains('\x1a') => text.to_owned(),
        Ok(text) => text.chars().filter_map(plain_letter).collect(),
        Err(_) => bytes.iter().copied().map(char::from).filter_map(plain_letter).collect(),
    }
}

/// What word processors and input methods put in place of ASCII, put back; invisible marks, dropped.
pub fn plain_letter(letter: char) -> Option<char> {
    match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        '\u{2018}' | '\u{2019}' => Some('\''),
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{2212}' | '\u{2013}' => Some('-'),
        '\u{2502}' | '\u{2503}' | '\u{2551}' => Some('|'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    }
}
