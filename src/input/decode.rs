//! Plain text, from bytes as editors, shells and spreadsheets save them.

use std::io::{ErrorKind, Read};

/// Reads start small, since most inputs are, and grow while they come back full.
const FIRST_CHUNK: usize = 1 << 10;
const LARGEST_CHUNK: usize = 64 << 10;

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
                // Every cell symbol fits in one unit of UTF-16, so pairs of units need not be joined.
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

/// All of a text, without its byte-order mark.
pub fn whole_text(source: impl Read) -> std::io::Result<String> {
    let mut transcoder = Transcoder::new(source);
    let mut bytes: Vec<u8> = Vec::new();
    while transcoder.append_to(&mut bytes)? {}
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// Bytes that are not UTF-8 are taken for Latin-1.
pub fn plain(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() && !text.contains('\x1a') => text.to_owned(),
        Ok(text) => text.chars().filter_map(plain_letter).collect(),
        Err(_) => bytes.iter().copied().map(char::from).filter_map(plain_letter).collect(),
    }
}

/// Word processors and input methods replace some ASCII characters with others that look alike. This puts
/// the ASCII back, and drops invisible marks.
fn plain_letter(letter: char) -> Option<char> {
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
