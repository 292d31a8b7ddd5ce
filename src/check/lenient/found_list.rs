//! One list of squares that was found in an output, and its replay under each reading of its pairs.

use super::candidate::Measure;
use crate::board::{file_name, Size, Square};
use crate::check::naming::{Coordinates, PairReadings};
use crate::check::replay::Replay;
use crate::check::task::Task;
use crate::check::verdict::{Fault, Verdict};
use crate::solve::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Chess,
    /// `3,4` or `(3, 4)`.
    WithComma,
    /// Any other numbers, two by two.
    Bare,
}

pub struct List {
    pub spelling: Spelling,
    /// Pairs of numbers, or files and ranks.
    pub pairs: Vec<[i32; 2]>,
    first_step: u64,
}

/// A list, replayed in one way of reading its pairs.
pub struct Replayed {
    /// The first and last squares, if it is a whole answer.
    pub ends: Result<[Square; 2], Verdict>,
    /// How many squares were legal, with the start if that was left out.
    pub length: u64,
    pub omits_start: bool,
    /// Whether it is a path from the only treasure to the start.
    pub is_backwards: bool,
    pub coordinates: Option<Coordinates>,
}

/// This holds in every reading of the pairs, or in none.
pub fn is_move(from: [i32; 2], to: [i32; 2]) -> bool {
    matches!([from[0].abs_diff(to[0]), from[1].abs_diff(to[1])], [1, 2] | [2, 1])
}

/// Whether a list with these ends leads from the only treasure to the start, where no return was asked for.
fn runs_backwards(task: Task, ends: [Option<Square>; 2]) -> bool {
    let (&[target], start) = (task.puzzle.treasures(), task.puzzle.start) else { return false };
    let must_return: bool = task.rules.ending.kind == Kind::Closed || task.rules.ending.square == Some(start);
    ends == [Some(target), Some(start)] && target != start && !must_return
}

impl List {
    pub fn new(spelling: Spelling, mut pairs: Vec<[i32; 2]>, first_step: u64) -> List {
        // Moves may be given as from and to. Then most of them begin where the one before ended.
        let joints = pairs[1..].chunks_exact(2).filter(|joint| joint[0] == joint[1]).count();
        if 4 * joints >= pairs.len() && pairs.len() % 2 == 0 {
            let mut path: Vec<[i32; 2]> = Vec::new();
            for leap in pairs.chunks(2) {
                let is_joined = path.last() == Some(&leap[0]);
                path.extend(&leap[usize::from(is_joined)..]);
            }
            pairs = path;
        }
        List { spelling, pairs, first_step }
    }

    pub fn measure(&self) -> Measure {
        let moves = self.pairs.windows(2).filter(|step| is_move(step[0], step[1])).count();
        Measure { visits: self.pairs.len() as u64, moves: moves as u64 }
    }

    fn likeliest_base(&self) -> i64 {
        i64::from(!self.pairs.iter().flatten().any(|&number| number == 0))
    }

    /// The smallest board that holds it.
    pub fn own_size(&self) -> Size {
        let base = if self.spelling == Spelling::Chess { 1 } else { self.likeliest_base() };
        // A move goes two lines at most, so a number beyond that reach is a slip and no edge of the board.
        let reach = (2 * self.pairs.len() as i64).clamp(8, 50_000);
        let side = |axis: usize| {
            let lines = self.pairs.iter().map(|pair| i64::from(pair[axis]) - base);
            lines.filter(|line| (0..reach).contains(line)).max().unwrap_or(0) as u32 + 1
        };
        match self.spelling {
            Spelling::Chess => Size::new(side(1), side(0)),
            Spelling::WithComma | Spelling::Bare => Size::new(side(0), side(1)),
        }
    }

    /// Its walk under each of these readings of pairs, the best first: a right one, or else the farthest.
    pub fn walks(&self, task: Task, readings: &PairReadings) -> Vec<Replayed> {
        if self.spelling == Spelling::Chess {
            return vec![self.walk(task, None)];
        }
        let mut walks: Vec<Replayed> =
            readings.iter().map(|reading| self.walk(task, Some(reading))).collect();
        let base = self.likeliest_base();
        walks.sort_by_key(|walk| {
            let names_start = !walk.omits_start && walk.length > 0;
            let has_likely_base = walk.coordinates.is_some_and(|reading| reading.base == base);
            std::cmp::Reverse((
                walk.ends.is_ok(),
                walk.is_backwards,
                names_start,
                walk.length,
                has_likely_base,
            ))
        });
        walks
    }

    pub fn walk(&self, task: Task, coordinates: Option<Coordinates>) -> Replayed {
        let board = &task.puzzle.board;
        let square = |pair: [i32; 2]| coordinates.unwrap_or(Coordinates::CHESS).square(pair, board.size());
        // A route may come back to its start. A tour that names its start anywhere has not left it out.
        let is_omitted = |&start: &Square| {
            let is_named = || self.pairs.iter().any(|&pair| square(pair) == Some(start));
            square(self.pairs[0]).is_some_and(|first| first.is_move_from(start))
                && (task.puzzle.is_route() || !is_named())
        };
        // If the target is one move away, a backwards path also looks like a trip there and back without its start.
        let is_backwards: bool =
            runs_backwards(task, [self.pairs[0], self.pairs[self.pairs.len() - 1]].map(square));
        let omitted_start = task.start().filter(is_omitted).filter(|_| !is_backwards);
        let first_step = if omitted_start.is_some() { 0 } else { self.first_step };
        let task = Task { coordinates, first_step, ..task };
        let goes_home = !task.puzzle.is_route()
            && self.pairs.len() as u64 == board.open_count() + 1
            && self.pairs.first() == self.pairs.last();
        let pairs = &self.pairs[..self.pairs.len() - usize::from(goes_home)];

        let mut length = 0;
        let mut ends = Replay::new(task).and_then(|mut replay| {
            let visited = omitted_start.map_or(Ok(()), |start| replay.visit(start)).and_then(|()| {
                pairs.iter().try_for_each(|&pair| match square(pair) {
                    Some(square) => replay.visit(square),
                    None => Err(replay.off_board(&self.written(pair))),
                })
            });
            length = replay.length;
            visited.and_then(|()| replay.check_complete())
        });
        if let (true, Ok([first, last])) = (goes_home, ends.clone()) {
            if let Err(mut verdict) = task.check_move(length, last, first) {
                // The move home is not drawn, so the fault is shown where it leaves from.
                verdict.fault = Some(Fault::Visit(length - 1));
                ends = Err(verdict);
            }
        }
        Replayed { ends, length, omits_start: omitted_start.is_some(), is_backwards, coordinates }
    }

    /// Whether the start is not known, and the one square that it lacks could be that start.
    pub fn lacks_only_start(&self, task: Task, readings: &PairReadings) -> bool {
        let board = &task.puzzle.board;
        if task.start().is_some() || self.pairs.len() as u64 + 1 != board.open_count() {
            return false;
        }
        let walk = &self.walks(task, readings)[0];
        let square =
            |&pair: &[i32; 2]| walk.coordinates.unwrap_or(Coordinates::CHESS).square(pair, board.size());
        let listed: Vec<Square> = self.pairs.iter().filter_map(square).collect();
        walk.length + 1 == board.open_count()
            && board.moves_from(listed[0]).any(|before| !listed.contains(&before))
    }

    fn written(&self, [one, other]: [i32; 2]) -> String {
        match self.spelling {
            Spelling::Chess => format!("`{}{other}`", file_name(one as u32 - 1)),
            Spelling::WithComma | Spelling::Bare => format!("({one}, {other})"),
        }
    }
}
