//! Every candidate judged, and sorted into the right ones and those that are meant as answers and are not.

use std::ops::RangeInclusive;

use super::candidate::{Candidate, Doubt, Measure, Wanted};
use super::printed::{Nearest, Printed};
use super::route_matrix::route_matrices;
use super::scan::{tokens, Lexeme};
use crate::check::naming::PairReadings;
use crate::check::strict::Claim;
use crate::check::task::Task;

type TextSpan = RangeInclusive<u32>;

/// A candidate that is meant as an answer, and is not right.
pub struct Flawed {
    pub candidate: Candidate,
    pub measure: Measure,
}

#[derive(Default)]
pub struct Sorted {
    /// The first right one. Of routes, also the first of another length.
    pub right: Vec<(Candidate, Claim)>,
    /// Where the last right one ends.
    pub end_of_right: u32,
    /// None of these is another reading of a right one's lines.
    pub flawed: Vec<Flawed>,
    pub nearest: Nearest,
    /// How many squares the longest candidate visits.
    pub most_visits: u64,
    /// Whether a route is drawn as a board. Those lines give no candidates.
    pub has_route_matrix: bool,
}

pub fn sort_candidates(printed: &Printed, task: Task, readings: &PairReadings) -> Sorted {
    let (board, squares) = (task.puzzle.board.size(), task.puzzle.board.open_count());
    let wanted: Wanted = match task.puzzle.treasures() {
        _ if !task.puzzle.is_route() => Wanted::Tour { board, squares },
        [_] => Wanted::Path,
        _ => Wanted::Route,
    };
    let mut all = Sorted::default();
    let mut right_spans: Vec<TextSpan> = Vec::new();
    let drawings: Vec<TextSpan> =
        if task.puzzle.is_route() { route_matrices(&printed.text, task.puzzle) } else { Vec::new() };
    all.has_route_matrix = !drawings.is_empty();
    printed.each_candidate(wanted, &mut |mut candidate| {
        if overlaps_any(&drawings, &candidate.span) {
            return;
        }
        let measure = candidate.measure();
        if candidate.doubt != Some(Doubt::Joined) {
            all.most_visits = all.most_visits.max(measure.visits);
        }
        let may_be_right = may_be_right(printed, &candidate, measure, task);
        if let Some(Ok(found)) = may_be_right.then(|| candidate.judge(task, readings)) {
            right_spans.push(candidate.span.clone());
            if all.right.len() < 2 && all.right.iter().all(|(_, claim)| *claim != found.claim) {
                all.right.push((candidate, found.claim));
            }
        } else if candidate.doubt == Some(Doubt::Joined) {
            // It was only tried in the hope that it is right.
        } else if measure.is_walk() || candidate.sets_out(task, readings) {
            if candidate.lacks_only_start(task, readings) {
                candidate.doubt = Some(Doubt::StartUnknown);
            }
            all.flawed.push(Flawed { candidate, measure });
        } else {
            all.nearest.consider(candidate);
        }
    });
    all.end_of_right = right_spans.iter().map(|span| *span.end()).max().unwrap_or(0);
    drop_overlapping(&mut all.flawed, right_spans, |_| false);

    // Where some lines make a matrix of the board's shape, their other shapes are misreadings.
    let is_in_shape = |flawed: &Flawed| flawed.candidate.matrix().is_some_and(|matrix| matrix.size == board);
    let in_shape = all.flawed.iter().filter(|flawed| is_in_shape(flawed));
    let spans: Vec<TextSpan> = in_shape.map(|flawed| flawed.candidate.span.clone()).collect();
    drop_overlapping(&mut all.flawed, spans, is_in_shape);
    all
}

/// Most candidates are plainly not right, and are spared the replay.
fn may_be_right(printed: &Printed, candidate: &Candidate, measure: Measure, task: Task) -> bool {
    let puzzle = task.puzzle;
    let stays_put = || puzzle.treasures().iter().all(|&goal| goal == puzzle.start);
    match (puzzle.is_route(), puzzle.board.open_count()) {
        _ if candidate.doubt == Some(Doubt::Misnumbered) => false,
        (true, _) if measure.visits > 1 => measure.is_unbroken(),
        (true, _) => candidate.doubt.is_none() && (stays_put() || stands_alone(printed, candidate)),
        (false, 1) => measure.visits == 1 && stands_alone(printed, candidate),
        // A list may leave out its start.
        (false, squares) => measure.moves + 2 >= squares,
    }
}

/// A tour of one square or a route of one move is a single word, which an echo of the input has too.
/// So it counts only if it has a line to itself, or ends the output after a prompt.
fn stands_alone(printed: &Printed, candidate: &Candidate) -> bool {
    let before = &printed.text.as_bytes()[..*candidate.span.start() as usize];
    let from_line = &printed.text[before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)..];
    let (line, rest) = from_line.split_once('\n').unwrap_or((from_line, ""));
    let answer = line.rsplit([':', '?']).next().unwrap_or(line);
    let has_words = tokens(answer).any(|token| matches!(token, Lexeme::Word(_)));
    !has_words && (answer.len() == line.len() || rest.trim_start().is_empty())
}

pub fn overlap(one: &TextSpan, other: &TextSpan) -> bool {
    one.start() <= other.end() && other.start() <= one.end()
}

fn drop_overlapping(flawed: &mut Vec<Flawed>, mut spans: Vec<TextSpan>, is_spared: impl Fn(&Flawed) -> bool) {
    spans.sort_by_key(|span| *span.start());
    flawed.retain(|flawed| is_spared(flawed) || !overlaps_any(&spans, &flawed.candidate.span));
}

/// The spans are sorted by their starts.
fn overlaps_any(spans: &[TextSpan], own: &TextSpan) -> bool {
    let next = spans.partition_point(|span| span.start() <= own.end());
    next > 0 && overlap(&spans[next - 1], own)
}

impl Flawed {
    /// A few squares beside an answer are a remark, such as the moves on offer. Half a board is an answer too.
    pub fn is_large(&self, task: Task) -> bool {
        task.puzzle.is_route() || 2 * self.measure.visits >= task.puzzle.board.open_count()
    }

    pub fn may_be_progress(&self, task: Task) -> bool {
        match self.candidate.doubt {
            Some(Doubt::Log) => true,
            Some(Doubt::OtherSquares) if !task.puzzle.is_route() => true,
            _ => self.candidate.is_unfinished(task),
        }
    }

    /// Whether it is surely meant as the whole answer on this board.
    pub fn is_sure(&self, task: Task) -> bool {
        let board = task.puzzle.board.size();
        self.candidate.doubt.is_none() && self.candidate.matrix().map_or(true, |matrix| matrix.size == board)
    }
}
