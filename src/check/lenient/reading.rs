//! One way to read some lines: how much it is like a tour, and whether it is one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::board::notation::{file_name, Name};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::lenient::Board;
use crate::check::naming::Coordinates;
use crate::check::numbers;
use crate::check::replay::Replay;
use crate::check::task::Task;
use crate::check::verdict::Verdict;
use crate::output::scene::counted;

pub struct Reading {
    pub lines: RangeInclusive<u32>,
    pub content: Content,
    /// A line outside it that could belong to it.
    pub neighbour: Option<u32>,
}

pub enum Content {
    /// In reading order, with -1 in blank cells. A wrapped one has its size from the board, not its lines.
    Matrix {
        size: Size,
        numbers: Vec<i32>,
        is_wrapped: bool,
    },
    List(List),
}

pub struct List {
    /// Pairs of numbers, or files and ranks.
    pub pairs: Vec<[i32; 2]>,
    pub is_chess: bool,
    pub first_step: u64,
    /// What is wrong with the list as it is written, whatever its squares are.
    pub flaw: Option<Box<Verdict>>,
    /// Whether its lines are of several kinds, as in a log that also lists the moves on offer.
    pub has_mixed_lines: bool,
}

pub struct Measure {
    /// How many different squares it names, and how many of its steps are knight's moves.
    pub named: u64,
    moves: u64,
    /// Whether it is a matrix of the board's shape, or a piece of one beside a row that does not fit.
    pub fits: bool,
}

/// Any walk is more like a tour than any other table is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    pub moves: u64,
    pub named: u64,
}

impl Measure {
    fn is_walk(&self) -> bool {
        self.moves >= 2 && 2 * self.moves >= self.named
    }

    pub fn is_attempt(&self) -> bool {
        self.fits || self.is_walk()
    }

    pub fn likeness(&self) -> Likeness {
        if self.is_walk() {
            Likeness { moves: self.moves, named: 0 }
        } else {
            Likeness { moves: 0, named: self.named }
        }
    }
}

impl Reading {
    /// A matrix's shape, or the rectangle from the origin that holds a list.
    pub fn own_size(&self) -> Size {
        let List { pairs, is_chess, .. } = match &self.content {
            Content::Matrix { size, .. } => return *size,
            Content::List(list) => list,
        };
        let base = i32::from(*is_chess || !pairs.iter().flatten().any(|&number| number == 0));
        // No side of a board is longer than its tour.
        let longest = pairs.len().clamp(8, 50_000) as i32;
        let side = |axis: usize| {
            pairs
                .iter()
                .map(|pair| pair[axis] - base)
                .filter(|&line| line < longest)
                .max()
                .unwrap_or(0)
                .max(0) as u32
                + 1
        };
        if *is_chess {
            Size::new(side(1), side(0))
        } else {
            Size::new(side(0), side(1))
        }
    }

    pub fn measure(&self, board: Size) -> Measure {
        match &self.content {
            Content::Matrix { size, numbers, is_wrapped } => {
                // For each number, one more than the index of its cell, or 0 if no cell holds it.
                let most = numbers.len().max(board.area().min(2 * numbers.len() as u64) as usize);
                let mut holders: Vec<u32> =
                    vec![0; most.min(numbers.iter().copied().max().unwrap_or(0).max(0) as usize) + 1];
                for (cell, &number) in (1..).zip(numbers) {
                    if let Some(holder) = holders.get_mut(number as usize) {
                        *holder = cell;
                    }
                }
                let square = |cell: u32| Square::new((cell - 1) / size.columns, (cell - 1) % size.columns);
                let moves = holders.windows(2).filter(|pair| {
                    pair[0] > 0 && pair[1] > 0 && square(pair[0]).is_move_from(square(pair[1]))
                });
                let mut measure = Measure {
                    named: holders.iter().filter(|&&cell| cell > 0).count() as u64,
                    moves: moves.count() as u64,
                    fits: false,
                };
                let is_piece =
                    self.neighbour.is_some() && size.columns == board.columns && size.area() < board.area();
                measure.fits = if *is_wrapped { measure.is_walk() } else { *size == board || is_piece };
                measure
            }
            Content::List(list) => Measure { named: list.named(board), moves: list.moves(), fits: false },
        }
    }

    /// Whether it is a path that has not reached all squares yet.
    pub fn is_unfinished(&self, squares: u64) -> bool {
        match &self.content {
            Content::Matrix { numbers, .. } => {
                let mut steps: Vec<i32> = numbers.iter().copied().filter(|&number| number > 0).collect();
                steps.sort_unstable();
                (steps.len() as u64) < squares
                    && steps.iter().zip(1..).all(|(&step, due)| step == due)
                    && numbers.iter().filter(|&&number| number <= 0).count() as u64 + squares
                        > numbers.len() as u64
            }
            Content::List(list) => {
                (list.pairs.len() as u64) < squares && list.moves() + 1 == list.pairs.len() as u64
            }
        }
    }

    /// Why this may not be the whole answer, or may be more than the answer.
    pub fn doubt(&self, task: Task, board: Board) -> Option<String> {
        let (size, squares) = (task.puzzle.board.size(), task.puzzle.board.open_count());
        let neighbour = self.neighbour.map(|line| format!("line {line} could belong to it too"));
        match &self.content {
            Content::Matrix { size: own, numbers, .. } => {
                let is_cut_off = numbers.iter().any(|&number| number as i64 > numbers.len() as i64);
                let is_whole = match board {
                    Board::Inferred => !is_cut_off,
                    Board::Given => {
                        *own == size
                            || (!is_cut_off && self.measure(*own).named == own.area() && own.short_side() > 2)
                    }
                };
                neighbour.filter(|_| !is_whole)
            }
            Content::List(list) => {
                let (length, named) = (list.pairs.len() as u64, list.named(size));
                let is_tour_long = length == squares || length == squares + 1;
                if !is_tour_long
                    && (list.has_mixed_lines || (length > squares && length > named + 3))
                    && length > named
                {
                    Some("they look like the log of a search".to_owned())
                } else if length + 1 == squares && task.start().is_none() && list.lacks_only_start(task) {
                    Some(
                        "they would be a tour if the start, which is not known, stood before them".to_owned(),
                    )
                } else {
                    neighbour.filter(|_| length < squares)
                }
            }
        }
    }

    /// What was read, for a message.
    pub fn summary(&self) -> String {
        let lines = match (self.lines.start(), self.lines.end()) {
            (first, last) if first == last => format!("line {first} was"),
            (first, last) => format!("lines {first} to {last} were"),
        };
        match &self.content {
            Content::Matrix { size, .. } => format!(
                "{lines} read as {} of {}",
                counted(size.rows.into(), "row"),
                counted(size.columns.into(), "number")
            ),
            Content::List(list) => format!("{lines} read as {}", counted(list.pairs.len() as u64, "square")),
        }
    }

    /// If it is a right tour, the words for it.
    pub fn judge(&self, task: Task) -> Result<String, Verdict> {
        let board = task.puzzle.board.size();
        let ([first, last], coordinates) = match &self.content {
            Content::Matrix { size, .. } if *size == board.transposed() && *size != board => {
                return Err(numbers::exchanged(board))
            }
            Content::Matrix { size, .. } if *size != board => {
                return Err(Verdict::wrong(format!(
                    "it has {} rows of {}, and the board is {board}",
                    size.rows, size.columns
                )));
            }
            Content::Matrix { numbers, .. } => {
                (numbers::judge(task, &Vec::from_iter(numbers.iter().copied().map(i64::from)))?, None)
            }
            Content::List(list) => {
                let walk = list.walk(task);
                (walk.verdict?, walk.coordinates)
            }
        };
        let name = |square: Square| {
            coordinates.map_or_else(|| Name::of(square, board).to_string(), |pairs| pairs.name(square, board))
        };
        let kind = if last.is_move_from(first) { "a closed" } else { "an open" };
        let read_as = coordinates.map(|pairs| format!(", read as {pairs}")).unwrap_or_default();
        Ok(format!(
            "{kind} tour of {}×{} from {} to {}{read_as}",
            board.rows,
            board.columns,
            name(first),
            name(last)
        ))
    }
}

/// A list, replayed in one way of reading its pairs.
pub struct Walk {
    pub verdict: Result<[Square; 2], Verdict>,
    /// How many squares were legal, with the start if that was left out.
    pub length: u64,
    pub omits_start: bool,
    pub coordinates: Option<Coordinates>,
}

impl List {
    fn named(&self, board: Size) -> u64 {
        let mut named: HashSet<[i32; 2]> = HashSet::new();
        for pair in
            self.pairs.iter().filter(|pair| pair.iter().all(|&number| number as u32 <= board.long_side()))
        {
            named.insert(*pair);
        }
        named.len() as u64
    }

    fn moves(&self) -> u64 {
        let square = |[one, other]: [i32; 2]| Square::new(one as u32, other as u32);
        self.pairs.windows(2).filter(|step| square(step[0]).is_move_from(square(step[1]))).count() as u64
    }

    /// Whether some square that is a move from its first would make it a tour.
    fn lacks_only_start(&self, task: Task) -> bool {
        let coordinates = self.walk(task.unrecorded()).coordinates.unwrap_or(Coordinates::CHESS);
        let size = task.puzzle.board.size();
        let listed: HashSet<Square> =
            self.pairs.iter().filter_map(|&pair| coordinates.square(pair, size)).collect();
        let is_walk = self.moves() + 1 == listed.len() as u64 && listed.len() == self.pairs.len();
        let first = coordinates.square(self.pairs[0], size);
        is_walk
            && first.is_some_and(|first| {
                task.puzzle.board.moves_from(first).any(|square| !listed.contains(&square))
            })
    }

    /// Pairs are read in the coordinates in which they are a right answer, or failing that go farthest.
    pub fn walk(&self, task: Task) -> Walk {
        let task = Task { first_step: self.first_step, ..task };
        let coordinates = (!self.is_chess).then(|| {
            let likely_base = i64::from(!self.pairs.iter().flatten().any(|&number| number == 0));
            let mut best: Option<((bool, bool, u64), Coordinates)> = None;
            for base in [likely_base, 1 - likely_base] {
                for (is_from_bottom, is_column_first) in
                    [(false, false), (false, true), (true, false), (true, true)]
                {
                    let coordinates =
                        Coordinates { base, is_column_first, is_from_bottom, ..Coordinates::FROM_ZERO };
                    let walk = self.walk_as(Task { coordinates: Some(coordinates), ..task.unrecorded() });
                    if walk.verdict.is_ok() && !walk.omits_start {
                        return coordinates;
                    }
                    let rank = (walk.verdict.is_ok(), !walk.omits_start && walk.length > 0, walk.length);
                    if best.map_or(true, |(most, _)| rank > most) {
                        best = Some((rank, coordinates));
                    }
                }
            }
            best.map_or(Coordinates::FROM_ZERO, |(_, coordinates)| coordinates)
        });
        let walk = self.walk_as(Task { coordinates, ..task });
        Walk { verdict: self.flaw.as_deref().cloned().map_or(walk.verdict, Err), ..walk }
    }

    fn walk_as(&self, task: Task) -> Walk {
        let (board, pairs, coordinates) = (&task.puzzle.board, &self.pairs[..], task.coordinates);
        let square = |pair: [i32; 2]| coordinates.unwrap_or(Coordinates::CHESS).square(pair, board.size());
        // A route may come back to its start. A tour that names its start anywhere has not left it out.
        let is_omitted = |&start: &Square| {
            let is_named =
                || !task.puzzle.is_route() && pairs.iter().any(|&pair| square(pair) == Some(start));
            square(pairs[0]).is_some_and(|first| first.is_move_from(start)) && !is_named()
        };
        let omitted_start = task.start().filter(is_omitted);
        let task = if omitted_start.is_some() { Task { first_step: 0, ..task } } else { task };
        let goes_home = !task.puzzle.is_route()
            && pairs.len() as u64 == board.open_count() + 1
            && pairs.first() == pairs.last();
        let mut length = 0;
        let verdict = Replay::new(task).and_then(|mut replay| {
            let mut visit_all = || {
                omitted_start.map_or(Ok(()), |start| replay.visit(start))?;
                pairs[..pairs.len() - usize::from(goes_home)].iter().try_for_each(|&pair| {
                    match square(pair) {
                        Some(square) => replay.visit(square),
                        None if coordinates.is_some() => {
                            Err(replay.off_board(&format!("({}, {})", pair[0], pair[1])))
                        }
                        None => {
                            Err(replay.off_board(&format!("`{}{}`", file_name(pair[0] as u32 - 1), pair[1])))
                        }
                    }
                })
            };
            let visited = visit_all();
            length = replay.length;
            let [first, last] = visited.and_then(|()| replay.check_complete())?;
            if goes_home {
                task.check_move(board.open_count(), last, first)?;
            }
            Ok([first, last])
        });
        Walk { verdict, length, omits_start: omitted_start.is_some(), coordinates }
    }
}
