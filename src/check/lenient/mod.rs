//! Finding one tour in whatever a program printed.
//!
//! No layout is guessed. Every stretch of text that could be a matrix (`matrices`) or a list of
//! squares (`lists`) is a `Block` with a few readings, and the replay decides: a wrong reading is
//! next to never a tour. Time and memory are linear in the text.

mod denial;
mod lists;
mod matrices;
mod reading;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::board::size::Size;
pub use crate::check::lenient::reading::Accepted;
use crate::check::lenient::reading::{Measure, Reading};
use crate::check::task::Task;
use crate::check::verdict::Verdict;
use crate::input::error::InputError;
use crate::input::lines::Lines;
use crate::input::scan::{scan, without_escapes, Lexeme};

const RECORD_LINES: usize = 4;

struct Block {
    lines: RangeInclusive<u32>,
    readings: Vec<Reading>,
}

pub struct Printout {
    blocks: Vec<Block>,
    line_count: u32,
    /// Whether a line says that there is no tour.
    pub has_denial: bool,
}

impl Printout {
    pub fn read(bytes: &[u8]) -> Result<Printout, Verdict> {
        let (mut matrices, mut lists) = (matrices::Collector::default(), lists::Gatherer::default());
        let (mut lines, mut line_count, mut has_denial) = (Lines::new(bytes), 0, false);
        let unreadable = |error: InputError| Verdict::unreadable(error.to_string());
        let mut take = |line: u32, text: &str| {
            let lexemes: Vec<Lexeme> = scan(text).map(|(_, lexeme)| lexeme).collect();
            matrices.take(line, text, &lexemes);
            lists.take(line, &lexemes);
            has_denial = has_denial || denial::is_denial(text);
        };
        // Indented JSON spreads one square's record over several lines. They are read as one.
        let mut record: Vec<(u32, String)> = Vec::new();
        while let Some(line) = lines.next_line().map_err(unreadable)? {
            lines.note_case();
            line_count += 1;
            let text = without_escapes(&line.text);
            let (opens, closes) =
                (text.trim_end().ends_with(['[', '{']), text.trim_start().starts_with([']', '}']));
            if opens
                || record.len() > RECORD_LINES
                || (!record.is_empty()
                    && !closes
                    && scan(&text).filter_map(|(_, lexeme)| lexeme.number()).nth(1).is_some())
            {
                record.drain(..).for_each(|(line, text)| take(line, &text));
            }
            match record.first().map(|&(first, _)| first) {
                None if !opens => take(line_count, &text),
                Some(first) if closes => {
                    take(first, &(record.drain(..).map(|(_, text)| text + " ").collect::<String>() + &text))
                }
                _ => record.push((line_count, text.into_owned())),
            }
        }
        record.drain(..).for_each(|(line, text)| take(line, &text));
        Ok(Printout { blocks: matrices.blocks().chain(lists.blocks()).collect(), line_count, has_denial })
    }

    fn readings(&self) -> impl DoubleEndedIterator<Item = (&Block, &Reading)> {
        self.blocks.iter().flat_map(|block| block.readings.iter().map(move |reading| (block, reading)))
    }

    /// The board of the block that is most like a tour.
    pub fn board(&self) -> Option<Size> {
        let measured =
            self.readings().map(|(_, reading)| (reading.measure(reading.own_size()), reading.own_size()));
        measured
            .max_by_key(|(measure, size)| (measure.likeness(), std::cmp::Reverse(size.area())))
            .map(|(_, size)| size)
    }

    /// The tour that it holds; `None` if it holds nothing to judge, or says that there is no tour.
    pub fn judge(&self, task: Task) -> Result<Option<Accepted>, Verdict> {
        let (size, squares) = (task.puzzle.board.size(), task.puzzle.board.open_count());
        if self.has_denial && squares == 1 {
            return Ok(None);
        }
        let quiet = task.unrecorded();
        let mut accepted: Option<(Accepted, &Reading)> = None;
        let mut is_accepted: Vec<bool> = vec![false; self.line_count as usize + 1];
        let mut others: Vec<(&Block, &Reading, Measure)> = Vec::new();
        for (block, reading) in self.readings() {
            let measure = reading.measure(size);
            match (measure.named >= squares).then(|| reading.judge(quiet)) {
                Some(Ok(tour)) => {
                    block.lines.clone().for_each(|line| is_accepted[line as usize] = true);
                    accepted.get_or_insert((tour, reading));
                }
                _ => others.push((block, reading, measure)),
            }
        }

        // Beside a right tour, only what is plainly meant as another one counts.
        let is_full = |measure: &Measure| 2 * measure.named >= squares;
        others.retain(|(block, _, measure)| match accepted {
            Some(_) => {
                squares > 2
                    && is_full(measure)
                    && measure.is_attempt()
                    && !block.lines.clone().any(|line| is_accepted[line as usize])
            }
            None if self.has_denial => squares > 4 && measure.is_attempt() && measure.named >= squares,
            None => measure.is_attempt() || (squares > 4 && is_full(measure)),
        });
        let likeliest = others
            .iter()
            .rev()
            .max_by_key(|(_, _, measure)| (is_full(measure), measure.fits, measure.likeness()));
        match (likeliest, accepted) {
            (Some((_, reading, _)), None) => reading.judge(task).map(Some),
            (Some((block, reading, _)), Some(_)) => reading.judge(task).map(Some).map_err(|fault| {
                fault.with_preface(&format!(
                    "one tour is right, but not the one from line {}",
                    block.lines.start()
                ))
            }),
            (None, Some((_, reading))) if task.attempt.is_some() => reading.judge(task).map(Some),
            (None, accepted) => Ok(accepted.map(|(tour, _)| tour)),
        }
    }
}

/// Cuts items on these lines where they lie farther apart than they usually do.
fn paragraphs(lines: &[u32]) -> Vec<std::ops::Range<usize>> {
    let gap = |at: usize| lines[at] - lines[at - 1];
    let usual = (1..lines.len()).map(gap).filter(|&gap| gap > 0).min().unwrap_or(0);
    let cuts: Vec<usize> =
        (0..=lines.len()).filter(|&at| at == 0 || at == lines.len() || gap(at) > usual).collect();
    cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
}

/// A digest of the words among these lexemes, whatever numbers stand between them; 0 for no word.
fn wording(digest: u32, lexemes: &[Lexeme]) -> u32 {
    let letters = lexemes.iter().flat_map(|lexeme| match lexeme {
        Lexeme::Word(word) => word.bytes(),
        _ => "".bytes(),
    });
    letters
        .filter(|byte| !byte.is_ascii_digit() && *byte != b'.')
        .fold(digest, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Given,
    Inferred,
}

pub struct Finding {
    pub claim: crate::check::claim::Claim,
    pub words: String,
}

pub fn board(text: &[u8]) -> Result<Option<Size>, Verdict> {
    Ok(Printout::read(text)?.board())
}

pub fn has_phrase(text: &[u8], phrase: &str) -> bool {
    let text = String::from_utf8_lossy(text);
    if phrase.is_empty() {
        text.trim().is_empty()
    } else {
        text.contains(phrase)
    }
}

pub fn says_none(text: &[u8], phrase: Option<&str>) -> bool {
    phrase.is_some_and(|phrase| has_phrase(text, phrase))
        || Printout::read(text).is_ok_and(|printout| printout.has_denial)
}

pub fn find(task: Task, _: Board, text: &[u8], phrase: Option<&str>) -> Result<Option<Finding>, Verdict> {
    use crate::check::claim::Claim;
    if task.puzzle.is_route() {
        return Ok(None);
    }
    Ok(match Printout::read(text)?.judge(task)? {
        Some(tour) => Some(Finding { claim: Claim::Tour, words: tour.to_string() }),
        None => says_none(text, phrase).then(|| Finding {
            claim: Claim::Impossible,
            words: "it rightly says that there is no tour".to_owned(),
        }),
    })
}
