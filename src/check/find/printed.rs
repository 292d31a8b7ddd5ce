//! A program's output, its candidates, and the messages that point into it.

use std::cmp::Reverse;

use crate::board::size::Size;
use crate::check::find::candidate::{Candidate, Doubt};
use crate::check::find::denial::{self, DenialWords};
use crate::check::find::measure::Wanted;
use crate::check::find::rows::Rows;
use crate::check::find::{lists, matrices};
use crate::check::verdict::{OutputPlace, Verdict};
use crate::text::decode::decode;
use crate::text::lines::plain;
use crate::tour::ending::Kind;

/// An output as a person sees it, without colour codes.
pub struct Printed {
    pub(super) text: String,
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

    pub(super) fn each_candidate(&self, wanted: Wanted, take: &mut dyn FnMut(Candidate)) {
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
    pub(super) fn likeliest(&self) -> (Option<Candidate>, Nearest) {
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

    pub fn says_no_tour(&self, no_tour: &DenialWords, kind: Kind) -> bool {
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

    pub(super) fn line_at(&self, offset: u32) -> u32 {
        self.text.as_bytes()[..offset as usize].iter().filter(|&&byte| byte == b'\n').count() as u32 + 1
    }

    pub(super) fn place_of(&self, candidate: &Candidate) -> OutputPlace {
        OutputPlace { line: self.line_at(*candidate.span.start()), word: 0 }
    }

    /// Shows what was read, and why no verdict follows from it.
    pub(super) fn unsure(&self, candidate: &Candidate, doubt: Option<Doubt>) -> Verdict {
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
pub struct Nearest(pub(super) Option<Candidate>);

impl Nearest {
    pub(super) fn consider(&mut self, candidate: Candidate) {
        let Some(matrix) = candidate.matrix() else { return };
        if self.0.as_ref().map_or(true, |largest| matrix.size.area() > largest.own_size().area()) {
            self.0 = Some(candidate);
        }
    }
}
