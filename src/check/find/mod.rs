//! Finding the answer in whatever a program printed.
//!
//! No layout is guessed. Each stretch of text that could be an answer gives a few candidates, one for
//! each fair way to read it, and every candidate is judged. A wrong reading is next to never a tour.
//!
//! ```text
//! scan -> rows -> matrices -> matrix --+
//!   +---> lists ------------> list ----+--> candidate -> sorted --+--> decide
//!                                                denial, length --+
//! ```
//!
//! `sighting` asks the same candidates another question: which board and start they show.

mod candidate;
mod decide;
pub mod denial;
mod length;
mod list;
mod lists;
mod matrices;
mod matrix;
mod rows;
mod scan;
mod sighting;
mod sorted;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::Range;

use crate::board::size::Size;
pub use crate::check::find::candidate::Found;
use crate::check::find::candidate::{Candidate, Doubt};
pub use crate::check::find::decide::{Asked, Question, HOW_TO_CHECK_A_ROUTE};
use crate::check::find::denial::NoTour;
use crate::check::find::rows::Rows;
pub use crate::check::find::sighting::Sighting;
use crate::check::verdict::{OutputPlace, Verdict};
use crate::text::decode::decode;
use crate::text::lines::plain;
use crate::tour::ending::Kind;

/// Apart from 1×1, no rectangle with fewer squares has a tour.
pub const FEWEST_SQUARES: u64 = 12;

/// An output as a person sees it, without colour codes.
pub struct Printed {
    text: String,
}

/// What is looked for.
#[derive(Clone, Copy)]
pub enum Wanted {
    AnyTour,
    Tour { board: Size, squares: u64 },
    Route,
}

/// How much a candidate is like a tour. Of two readings with the same moves, the smaller has less in it that
/// is no part of the tour.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_tour: bool,
    moves: u64,
    area: Reverse<u64>,
}

impl Printed {
    pub fn new(bytes: &[u8]) -> Printed {
        let mut text = plain(&decode(bytes));
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Printed { text }
    }

    fn each_candidate(&self, wanted: Wanted, take: &mut dyn FnMut(Candidate)) {
        let board = if let Wanted::Tour { board, .. } = wanted { Some(board) } else { None };
        // The two readings of a long output take about equally long, so they are made side by side.
        let streams = std::thread::scope(|scope| {
            let reader = scope.spawn(|| lists::streams(&self.text));
            // A route's matrix does not show its revisits.
            if !matches!(wanted, Wanted::Route) {
                matrices::each_candidate(&Rows::of(&self.text), board, take);
            }
            reader.join().expect("the reader does not panic")
        });
        for stream in streams {
            stream.each_candidate(wanted, take);
        }
    }

    /// The candidate that is most like a tour, and the largest table that is not like one at all.
    fn likeliest(&self) -> (Option<Candidate>, Nearest) {
        let mut best: Option<(Likeness, Candidate)> = None;
        let mut nearest = Nearest::default();
        self.each_candidate(Wanted::AnyTour, &mut |candidate| {
            let measure = candidate.measure();
            if !measure.is_walk() || (candidate.doubt == Some(Doubt::Joined) && !measure.is_unbroken()) {
                return nearest.consider(candidate);
            }
            let area = candidate.own_size().area();
            let is_tour = measure.is_unbroken() && measure.visits >= area;
            let rank = Likeness { is_tour, moves: measure.moves, area: Reverse(area) };
            if best.as_ref().map_or(true, |(most, _)| rank > *most) {
                best = Some((rank, candidate));
            }
        });
        (best.map(|(_, candidate)| candidate), nearest)
    }

    /// The board that the output shows. `None` if nothing in it is a walk.
    pub fn board(&self) -> Result<Option<Size>, Verdict> {
        let (best, nearest) = self.likeliest();
        match (best, nearest.0) {
            (Some(piece), _) if piece.is_piece() => Err(self.unsure(&piece, piece.doubt)),
            (Some(candidate), _) => Ok(Some(candidate.own_size())),
            (None, Some(table)) => Err(self.unsure(&table, table.doubt)),
            (None, _) => Ok(matches!(self.text.trim(), "0" | "1").then_some(Size::square(1))),
        }
    }

    pub fn says_no_tour(&self, no_tour: &NoTour, kind: Kind) -> bool {
        denial::last(&self.text, no_tour, kind).is_some()
    }

    /// The verdict on an output with nothing in it that is like an answer.
    pub fn nothing_to_judge(&self) -> Verdict {
        let Some((offset, [usual, width])) = Rows::of(&self.text).first_uneven() else {
            return Verdict::unreadable(
                "it holds no matrix, no list of squares, and no line that says there is no tour",
            );
        };
        let line = self.line_at(offset);
        let words =
            format!("it holds no matrix: line {line} has {width} numbers, and the row before it has {usual}");
        Verdict::unreadable(words).near(OutputPlace { line, word: 0 })
    }

    fn line_at(&self, offset: u32) -> u32 {
        self.text.as_bytes()[..offset as usize].iter().filter(|&&byte| byte == b'\n').count() as u32 + 1
    }

    fn place_of(&self, candidate: &Candidate) -> OutputPlace {
        OutputPlace { line: self.line_at(*candidate.span.start()), word: 0 }
    }

    /// Shows what was read, and why no verdict follows from it.
    fn unsure(&self, candidate: &Candidate, doubt: Option<Doubt>) -> Verdict {
        let lines = match [candidate.span.start(), candidate.span.end()].map(|&offset| self.line_at(offset)) {
            [first, last] if first == last => format!("line {first} was"),
            [first, last] => format!("lines {first} to {last} were"),
        };
        let measure = candidate.measure();
        let why = match doubt {
            Some(Doubt::Neighbour { offset }) => {
                format!("line {} could belong to it too", self.line_at(offset))
            }
            Some(Doubt::OtherSquares | Doubt::Joined) => "other squares could belong to it too".to_owned(),
            Some(Doubt::Piece) => "its numbers are those of a larger board".to_owned(),
            Some(Doubt::Log) => "they look like the log of a search".to_owned(),
            Some(Doubt::Misnumbered) => "the numbers before them do not count the steps".to_owned(),
            Some(Doubt::StartUnknown) => {
                "they would be a tour if the start, which is not known, stood before them".to_owned()
            }
            None if measure.is_walk() => "another part of the output is a right answer".to_owned(),
            None => "few of its steps are knight's moves".to_owned(),
        };
        let words = format!(
            "{lines} read as {}, and {why}, so it is not sure what the answer is",
            candidate.summary()
        );
        Verdict::unreadable(words).near(self.place_of(candidate))
    }
}

/// The largest table that is no attempt at a tour. If nothing else is found, the message shows it.
#[derive(Default)]
pub struct Nearest(Option<Candidate>);

impl Nearest {
    fn consider(&mut self, candidate: Candidate) {
        let Some(matrix) = candidate.matrix() else { return };
        if self.0.as_ref().map_or(true, |largest| matrix.size.area() > largest.own_size().area()) {
            self.0 = Some(candidate);
        }
    }
}

/// Cuts a range before each index, but its first, that passes the test.
fn runs(range: Range<usize>, begins_run: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut first = range.start;
    std::iter::from_fn(move || {
        let run = first..(first + 1..range.end).find(|&at| begins_run(at)).unwrap_or(range.end);
        first = run.end;
        (!run.is_empty()).then_some(run)
    })
}
