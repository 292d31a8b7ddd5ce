//! Finding one answer in whatever a program printed.
//!
//! No layout is guessed. Every stretch of text that could be a matrix (`matrices`) or a list of
//! squares (`lists`) gives a few readings, and the replay decides: a wrong reading is next to never
//! a tour. A reading that is no tour is called a wrong answer only if it is surely the whole answer.
//!
//! Each reading is judged as it comes and then dropped, so memory stays in proportion to the text.

mod cut;
mod denial;
mod lists;
mod matrices;
mod reading;
mod routes;
mod scan;
#[cfg(test)]
mod tests;

use std::ops::{Range, RangeInclusive};

use crate::board::size::Size;
use crate::check::claim::Claim;
use crate::check::lenient::reading::{Likeness, Reading};
use crate::check::lenient::scan::Lexeme;
use crate::check::task::Task;
use crate::check::verdict::{OutputPlace, Verdict};
use crate::text::lines::Lines;

/// Whether the board is the puzzle's, or was taken from the output itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Given,
    Inferred,
}

pub struct Finding {
    pub claim: Claim,
    /// What was read, for the message.
    pub words: String,
}

/// The output as plain lines, without colour codes.
fn decoded(bytes: &[u8]) -> Result<String, Verdict> {
    let mut lines = Lines::new(bytes);
    let mut text = String::new();
    while let Some(line) = lines.next_line().map_err(|error| Verdict::unreadable(error.to_string()))? {
        lines.note_case();
        text += &line.text;
        text.push('\n');
    }
    Ok(text)
}

fn each_reading(text: &str, board: Option<Size>, visit: &mut dyn FnMut(Reading)) {
    matrices::each_reading(text, board, visit);
    lists::each_reading(text, visit);
}

/// The board of the reading that is most like a tour.
pub fn board(bytes: &[u8]) -> Result<Option<Size>, Verdict> {
    let mut best: Option<(Likeness, Size)> = None;
    each_reading(&decoded(bytes)?, None, &mut |reading| {
        let size = reading.own_size();
        let likeness = reading.measure(size).likeness();
        let rank = |likeness: Likeness, size: Size| (likeness, std::cmp::Reverse(size.area()));
        // One number over and over is no board, however long the table is.
        let is_board = likeness.moves > 0 || likeness.named > 1 || size.area() < 1 << 12;
        if is_board && best.map_or(true, |(most, best_size)| rank(likeness, size) >= rank(most, best_size)) {
            best = Some((likeness, size));
        }
    });
    Ok(best.map(|(_, size)| size))
}

/// Whether the output holds the program's own words for "no tour". An empty phrase stands for silence.
pub fn has_phrase(bytes: &[u8], phrase: &str) -> bool {
    decoded(bytes).is_ok_and(|text| denial::has_phrase(&text, phrase))
}

pub fn says_none(bytes: &[u8], phrase: Option<&str>) -> bool {
    decoded(bytes).is_ok_and(|text| denial::says_none(&text, phrase))
}

/// What the output claims; `None` if it holds nothing to judge.
pub fn find(
    task: Task,
    board: Board,
    bytes: &[u8],
    phrase: Option<&str>,
) -> Result<Option<Finding>, Verdict> {
    let text = decoded(bytes)?;
    let says_none = denial::says_none(&text, phrase);
    let found = match task.puzzle.is_route() {
        true => routes::find(task, &text, says_none)?,
        // On one square, any 0 or 1 in the sentence would pass for the tour.
        false if says_none && task.puzzle.board.open_count() == 1 => None,
        false => find_tour(task, board, &text, says_none)?,
    };
    let words =
        format!("it rightly says that there is no {}", if task.puzzle.is_route() { "route" } else { "tour" });
    Ok(found.or(says_none.then_some(Finding { claim: Claim::Impossible, words })))
}

/// A reading that is plainly meant as a tour, and is none.
struct Rival {
    /// Its place among all the readings.
    index: u32,
    lines: RangeInclusive<u32>,
    /// Whether it could be one of the boards that led up to the answer.
    may_be_progress: bool,
}

fn find_tour(task: Task, board: Board, text: &str, says_none: bool) -> Result<Option<Finding>, Verdict> {
    let (size, squares) = (task.puzzle.board.size(), task.puzzle.board.open_count());
    let mut right: Option<Reading> = None;
    let mut right_lines: Vec<RangeInclusive<u32>> = Vec::new();
    let mut likeliest: Option<((bool, bool, Likeness), Reading)> = None;
    let mut rivals: Vec<Rival> = Vec::new();
    let mut index = 0;
    each_reading(text, Some(size), &mut |reading| {
        index += 1;
        let measure = reading.measure(size);
        // A list may leave out its start.
        if measure.named + 1 >= squares && reading.judge(task.unrecorded()).is_ok() {
            right_lines.push(reading.lines.clone());
            right.get_or_insert(reading);
            return;
        }
        let is_full = 2 * measure.named >= squares;
        if squares > 2 && is_full && measure.is_attempt() {
            let may_be_progress = reading.is_unfinished(squares) || reading.doubt(task, board).is_some();
            rivals.push(Rival { index, lines: reading.lines.clone(), may_be_progress });
        }
        // After "no tour", a program may still print the board as its search left it.
        let counts = if says_none {
            squares > 4 && measure.is_attempt() && measure.named >= squares
        } else {
            measure.is_attempt() || (squares > 4 && is_full)
        };
        let rank = (is_full, measure.fits, measure.likeness());
        if counts && likeliest.as_ref().map_or(true, |(most, _)| rank > *most) {
            likeliest = Some((rank, reading));
        }
    });
    let Some(right) = right else {
        return likeliest.map_or(Ok(None), |(_, reading)| Err(fault_of(&reading, task, board)));
    };
    if let Some(rival) = wrong_beside(right_lines, rivals) {
        let (mut index, mut fault) = (0, Verdict::unreadable(""));
        each_reading(text, Some(size), &mut |reading| {
            index += 1;
            if index == rival.index {
                fault = fault_of(&reading, task, board);
            }
        });
        return Err(fault
            .with_preface(&format!("one tour is right, but not the one from line {}", rival.lines.start())));
    }
    right.judge(task).map(|words| Some(Finding { claim: Claim::Tour, words }))
}

/// The first rival that is no other reading of a right tour's lines, and no step on the way to one.
fn wrong_beside(mut right_lines: Vec<RangeInclusive<u32>>, rivals: Vec<Rival>) -> Option<Rival> {
    right_lines.sort_by_key(|lines| *lines.end());
    let stands = |rival: &Rival| match right_lines
        .get(right_lines.partition_point(|right| right.end() < rival.lines.start()))
    {
        Some(next) => next.start() > rival.lines.end() && !rival.may_be_progress,
        None => true,
    };
    rivals.into_iter().find(stands)
}

fn fault_of(reading: &Reading, task: Task, board: Board) -> Verdict {
    let fault = reading.judge(task).err().unwrap_or(Verdict::unreadable(""));
    let verdict = reading.doubt(task, board).map_or(fault, |doubt| {
        Verdict::unreadable(format!(
            "{}, and {doubt}, so it is not sure what the answer is",
            reading.summary()
        ))
    });
    verdict.near(OutputPlace { line: *reading.lines.start(), word: 0 })
}

/// Cuts items on these lines where they lie farther apart than they usually do.
fn paragraphs(count: usize, line: impl Fn(usize) -> u32) -> impl Iterator<Item = Range<usize>> {
    let usual = (1..count).map(|at| line(at) - line(at - 1)).filter(|&gap| gap > 0).min().unwrap_or(0);
    runs(count, move |at| line(at) - line(at - 1) > usual)
}

/// Cuts `0..count` before each index that passes the test.
fn runs(count: usize, begins_run: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut first = 0;
    std::iter::from_fn(move || {
        let run = first..(first + 1..count).find(|&at| begins_run(at)).unwrap_or(count);
        first = run.end;
        (!run.is_empty()).then_some(run)
    })
}

/// Adds a word to a digest of words, whatever numbers stand between them. No word at all is 0.
fn wording(digest: u16, lexeme: Lexeme) -> u16 {
    let Lexeme::Word(word) = lexeme else { return digest };
    let letters = word.bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b'.');
    letters.fold(digest, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()).max(1))
}
