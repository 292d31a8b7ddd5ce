//! From bytes to lines and words, and from numbers to `figures`. It knows nothing of what they mean.
//!
//! `decode` is the one place that knows encodings. `lines` reads a line at a time, and a `Text` holds
//! the lines of something that must be seen whole.

pub mod decode;
pub mod error;
pub mod figures;
pub mod lines;
pub mod slices;
pub mod words;

use crate::text::error::{InputError, Place};
use crate::text::lines::{too_much_text, Line, MAX_TEXT_BYTES};
use crate::text::slices::offset;

/// The first lines of an input. Every part that is cut from it is a slice, and so knows its own place.
#[derive(Default)]
pub struct Text {
    all: String,
}

impl Text {
    pub fn push(&mut self, line: &Line) -> Result<(), InputError> {
        self.all += &line.text;
        self.all.push('\n');
        if self.all.len() > MAX_TEXT_BYTES + 1 {
            return Err(too_much_text(line.number));
        }
        Ok(())
    }

    pub fn as_str(&self) -> &str {
        &self.all
    }

    /// The text before a slice of it.
    pub fn before(&self, part: &str) -> &str {
        &self.all[..offset(&self.all, part)]
    }

    pub fn place_of(&self, part: &str) -> Place {
        let before = self.before(part);
        let on_its_line = before.rsplit('\n').next().unwrap_or_default();
        Place { line: before.matches('\n').count() as u64 + 1, column: on_its_line.chars().count() + 1 }
    }

    pub fn error(&self, part: &str, advice: impl Into<String>) -> InputError {
        self.place_of(part).error(advice)
    }
}
