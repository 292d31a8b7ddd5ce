//! One way to read a block: how much it is like a tour, and whether it is one.

use std::collections::HashSet;

use crate::board::notation::{file_name, Name};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::naming::Coordinates;
use crate::check::numbers;
use crate::check::replay::Replay;
use crate::check::task::Task;
use crate::check::verdict::Verdict;

pub struct Reading {
    pub content: Printout,
    /// What is wrong with the block as it is written, whatever its squares are.
    pub flaw: Option<String>,
}

pub enum Printout {
    /// In reading order, with -1 in blank cells.
    Matrix { size: Size, numbers: Vec<i32> },
    /// Pairs of numbers, or files and ranks.
    List { pairs: Vec<[i32; 2]>, is_chess: bool, first_step: u64 },
}

pub struct Measure {
    /// How many different squares it names, and how many of its steps are knight's moves.
    pub named: u64,
    moves: u64,
    /// Whether it is a matrix of the board's shape, or a piece of one that a ragged row broke off.
    pub fits: bool,
}

impl Measure {
    fn is_walk(&self) -> bool {
        self.moves >= 2 && 2 * self.moves >= self.named
    }

    pub fn is_attempt(&self) -> bool {
        self.fits || self.is_walk()
    }

    pub fn likeness(&self) -> (u64, u64) {
        if self.is_walk() {
            (self.moves, 0)
        } else {
            (0, self.named)
        }
    }
}

/// A right tour, as it was read.
pub struct Accepted {
    size: Size,
    ends: [Square; 2],
    coordinates: Option<Coordinates>,
}

impl Reading {
    /// A matrix's shape, or the rectangle from the origin that holds a list.
    pub fn own_size(&self) -> Size {
        match &self.content {
            Printout::Matrix { size, .. } => *size,
            Printout::List { pairs, is_chess, .. } => {
                let base = i32::from(*is_chess || !pairs.iter().flatten().any(|&number| number == 0));
                // No side of a board is longer than its tour.
                let lines = |axis: usize| {
                    pairs
                        .iter()
                        .map(move |pair| pair[axis] - base)
                        .filter(|&line| line < pairs.len().clamp(8, 50_000) as i32)
                };
                let [one, other] = [0, 1].map(|axis| lines(axis).max().unwrap_or(0).max(0) as u32 + 1);
                if *is_chess {
                    Size::new(other, one)
                } else {
                    Size::new(one, other)
                }
            }
        }
    }

    pub fn measure(&self, board: Size) -> Measure {
        match &self.content {
            Printout::Matrix { size, numbers } => {
                let mut holders: Vec<Option<Square>> =
                    vec![None; numbers.len().max(board.area().min(2 * numbers.len() as u64) as usize) + 1];
                for (square, &number) in size.squares().zip(numbers) {
                    holders.get_mut(number as usize).into_iter().for_each(|holder| *holder = Some(square));
                }
                let moves = holders
                    .windows(2)
                    .filter(|pair| pair[0].zip(pair[1]).is_some_and(|(from, to)| from.is_move_from(to)));
                Measure {
                    named: holders.iter().flatten().count() as u64,
                    moves: moves.count() as u64,
                    fits: *size == board || (self.flaw.is_some() && size.columns == board.columns),
                }
            }
            Printout::List { pairs, .. } => {
                let is_near =
                    |pair: &&[i32; 2]| pair.iter().all(|&number| number as u32 <= board.long_side());
                let square = |[one, other]: [i32; 2]| Square::new(one as u32, other as u32);
                let moves =
                    pairs.windows(2).filter(|step| square(step[0]).is_move_from(square(step[1]))).count()
                        as u64;
                let named = pairs.iter().filter(is_near).collect::<HashSet<&[i32; 2]>>().len() as u64;
                Measure { named, moves: moves.min(pairs.len() as u64), fits: false }
            }
        }
    }

    pub fn judge(&self, task: Task) -> Result<Accepted, Verdict> {
        let board = task.puzzle.board.size();
        let flaw = || self.flaw.clone().map(Verdict::wrong);
        match &self.content {
            Printout::Matrix { size, .. } if *size == board.transposed() && *size != board => {
                Err(numbers::exchanged(board))
            }
            Printout::Matrix { size, .. } if *size != board => Err(flaw().unwrap_or_else(|| {
                Verdict::wrong(format!(
                    "it has {} rows of {}, and the board is {board}",
                    size.rows, size.columns
                ))
            })),
            Printout::Matrix { numbers, .. } => {
                let numbers: Vec<i64> = numbers.iter().copied().map(i64::from).collect();
                let is_cut_off = numbers.iter().any(|&number| number > numbers.len() as i64);
                let ends = numbers::judge(task, &numbers)
                    .map_err(|fault| flaw().filter(|_| is_cut_off).unwrap_or(fault))?;
                Ok(Accepted { size: board, ends, coordinates: None })
            }
            Printout::List { pairs, is_chess, first_step } => {
                let task = Task { first_step: *first_step, ..task };
                let coordinates = (!is_chess).then(|| likeliest_coordinates(task, pairs));
                let walked = walk(Task { coordinates, ..task }, pairs).0;
                flaw().map_or(walked, Err).map(|ends| Accepted { size: board, ends, coordinates })
            }
        }
    }
}

/// Those in which the pairs are a right answer, or failing that go farthest.
fn likeliest_coordinates(task: Task, pairs: &[[i32; 2]]) -> Coordinates {
    let base = i64::from(!pairs.iter().flatten().any(|&number| number == 0));
    let mut best: (u64, Coordinates) = (0, Coordinates { base, ..Coordinates::FROM_ZERO });
    for choice in 0..8 {
        let (is_column_first, is_from_bottom) = (choice & 1 != 0, choice & 2 != 0);
        let coordinates = Coordinates { base: base ^ choice >> 2, is_column_first, is_from_bottom, ..best.1 };
        match walk(Task { coordinates: Some(coordinates), attempt: None, ..task }, pairs) {
            (Ok(_), _) => return coordinates,
            (Err(_), length) if length > best.0 => best = (length, coordinates),
            _ => {}
        }
    }
    best.1
}

/// The verdict, and how many squares were legal.
fn walk(task: Task, pairs: &[[i32; 2]]) -> (Result<[Square; 2], Verdict>, u64) {
    let board = &task.puzzle.board;
    let mut replay = match Replay::new(task) {
        Ok(replay) => replay,
        Err(fault) => return (Err(fault), 0),
    };
    let square = |pair: [i32; 2]| task.coordinates.unwrap_or(Coordinates::CHESS).square(pair, board.size());
    let goes_home = pairs.len() as u64 == board.open_count() + 1 && pairs.first() == pairs.last();
    let walked =
        pairs[..pairs.len() - usize::from(goes_home)].iter().try_for_each(|&pair| match square(pair) {
            Some(square) => replay.visit(square),
            None if task.coordinates.is_some() => {
                Err(replay.off_board(&format!("({}, {})", pair[0], pair[1])))
            }
            None => Err(replay.off_board(&format!("`{}{}`", file_name(pair[0] as u32 - 1), pair[1]))),
        });
    let verdict = walked.and_then(|()| replay.check_complete()).and_then(|[first, last]| match goes_home {
        true => task.check_move(board.open_count(), last, first).map(|()| [first, last]),
        false => Ok([first, last]),
    });
    (verdict, replay.length)
}

impl std::fmt::Display for Accepted {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Accepted { size, ends: [first, last], coordinates } = *self;
        let name = |square: Square| {
            coordinates.map_or_else(|| Name::of(square, size).to_string(), |pairs| pairs.name(square, size))
        };
        let kind = if last.is_move_from(first) { "a closed" } else { "an open" };
        write!(
            formatter,
            "{kind} tour of {}×{} from {} to {}",
            size.rows,
            size.columns,
            name(first),
            name(last)
        )?;
        coordinates.map_or(Ok(()), |pairs| write!(formatter, ", read as {pairs}"))
    }
}
