//! One way to read some lines as an answer: how much it is like one, and whether it is right.

use std::ops::RangeInclusive;

use super::found_list::{List, Replayed, Spelling};
use super::found_matrix::Matrix;
use crate::board::{Name, Puzzle, Size, Square};
use crate::check::naming::{Coordinates, PairReadings};
use crate::check::numbering::Numbering;
use crate::check::strict::Claim;
use crate::check::task::Task;
use crate::check::verdict::Verdict;
use crate::check::whole_matrix;
use crate::figures::counted;

pub struct Candidate {
    /// From a place on its first line to one on its last. Candidates that overlap read the same text.
    pub span: RangeInclusive<u32>,
    pub content: Content,
    pub doubt: Option<Doubt>,
}

pub enum Content {
    Matrix(Matrix),
    List(List),
}

/// Why a candidate may be less or more than the program's answer. Its faults then prove nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// The row at this place in the text could belong to the matrix.
    Neighbour {
        offset: u32,
    },
    /// The matrix has numbers that are too large for it, as a piece of a larger one has.
    Piece,
    OtherSquares,
    Log,
    Misnumbered,
    StartUnknown,
    /// It was put together from parts that stand apart, which only a right answer can justify.
    Joined,
}

/// A legal answer.
pub struct Found {
    pub claim: Claim,
    /// What was read, for the message.
    pub words: String,
    /// The readings of pairs under which it is legal, if it is a list of pairs.
    pub readings: Option<PairReadings>,
}

impl Found {
    pub fn new(claim: Claim, words: impl Into<String>) -> Found {
        Found { claim, words: words.into(), readings: None }
    }
}

impl Candidate {
    pub fn measure(&self) -> Measure {
        match &self.content {
            Content::Matrix(matrix) => matrix.measure(),
            Content::List(list) => list.measure(),
        }
    }

    pub fn own_size(&self) -> Size {
        match &self.content {
            Content::Matrix(matrix) => matrix.size,
            Content::List(list) => list.own_size(),
        }
    }

    /// How many squares the board that it shows has.
    pub fn count_squares(&self) -> u64 {
        self.matrix().map_or_else(|| self.own_size().area(), Matrix::count_squares)
    }

    /// Whether its own size cannot be trusted: a piece of a matrix would pass for a smaller board, and a few
    /// moves among other squares for a path.
    pub fn is_piece(&self) -> bool {
        match self.doubt {
            Some(Doubt::Neighbour { .. } | Doubt::Piece) => true,
            Some(Doubt::OtherSquares | Doubt::Misnumbered) => self.measure().visits < FEWEST_SQUARES,
            _ => false,
        }
    }

    pub fn matrix(&self) -> Option<&Matrix> {
        match &self.content {
            Content::Matrix(matrix) => Some(matrix),
            Content::List(_) => None,
        }
    }

    pub fn lacks_only_start(&self, task: Task, readings: &PairReadings) -> bool {
        matches!(&self.content, Content::List(list) if list.lacks_only_start(task, readings))
    }

    /// Whether it is too short to be a walk, and is surely meant as one all the same.
    pub fn sets_out(&self, task: Task, readings: &PairReadings) -> bool {
        match &self.content {
            _ if self.doubt.is_some() => false,
            Content::Matrix(matrix) => {
                let measure = matrix.measure();
                matrix.size == task.puzzle.board.size() && measure.moves == 1 && measure.is_unbroken()
            }
            Content::List(list) if list.spelling == Spelling::Bare || task.start().is_none() => false,
            Content::List(list) => {
                // One wrong square breaks two steps.
                let Measure { visits, moves } = list.measure();
                let is_meant = |walk: &Replayed| walk.is_backwards || (!walk.omits_start && walk.length > 1);
                moves > 0 && moves + 3 >= visits && is_meant(&list.walks(task, readings)[0])
            }
        }
    }

    /// Whether it could be what a search had reached so far.
    pub fn is_unfinished(&self, task: Task) -> bool {
        let board = &task.puzzle.board;
        match &self.content {
            Content::Matrix(matrix) => {
                matrix.size == board.size() && Numbering::of(task, &matrix.numbers()).is_unfinished()
            }
            Content::List(list) => {
                let is_short = task.puzzle.is_route() || (list.pairs.len() as u64) < board.open_count();
                is_short && list.measure().is_unbroken()
            }
        }
    }

    pub fn judge(&self, task: Task, readings: &PairReadings) -> Result<Found, Verdict> {
        let board = task.puzzle.board.size();
        match &self.content {
            Content::Matrix(matrix) if matrix.size == board => {
                let ends = whole_matrix::judge_matrix(task, &matrix.numbers())?;
                Ok(Found::new(Claim::Tour, tour_words(ends, task.puzzle, None)))
            }
            Content::Matrix(matrix) if matrix.size == board.transposed() => {
                Err(whole_matrix::exchanged(board))
            }
            Content::Matrix(Matrix { size, .. }) => Err(Verdict::wrong(format!(
                "it has {} rows of {}, and the board is {board}",
                size.rows, size.columns
            ))),
            Content::List(list) => judge_list(list, task, readings),
        }
    }

    /// What it was read as, for a message.
    pub fn summary(&self) -> String {
        match &self.content {
            Content::Matrix(Matrix { size, .. }) => {
                format!("{} of {}", counted(size.rows.into(), "row"), counted(size.columns.into(), "number"))
            }
            Content::List(list) => counted(list.pairs.len() as u64, "square"),
        }
    }
}

fn judge_list(list: &List, task: Task, readings: &PairReadings) -> Result<Found, Verdict> {
    let walks = list.walks(task.unrecorded(), readings);
    let best = list.walk(task, walks[0].coordinates);
    let ends = best.ends.map_err(|fault| match best.coordinates.filter(|_| readings.is_narrowed()) {
        Some(reading) => fault.with_hint(&format!("its pairs are read as in the earlier cases: {reading}")),
        None => fault,
    })?;
    let (claim, words) = if task.puzzle.is_route() {
        let steps = best.length - 1;
        (Claim::Route { steps }, format!("a route of {}", counted(steps, "step")))
    } else {
        (Claim::Tour, tour_words(ends, task.puzzle, best.coordinates))
    };
    let read_as = best.coordinates.map(|reading| format!(", read as {reading}")).unwrap_or_default();
    let as_good = walks.iter().filter(|walk| walk.ends.is_ok() && walk.length == best.length);
    let readings: Option<PairReadings> = as_good.map(|walk| walk.coordinates).collect();
    Ok(Found { claim, words: words + &read_as, readings })
}

fn tour_words([first, last]: [Square; 2], puzzle: &Puzzle, coordinates: Option<Coordinates>) -> String {
    let board: Size = puzzle.board.size();
    let name = |square: Square| match coordinates {
        Some(reading) => reading.name(square, board),
        None if puzzle.has_other_square_names => puzzle.describe(square),
        None => Name::of(square, board).to_string(),
    };
    let kind = if last.is_move_from(first) { "a closed" } else { "an open" };
    let holes: String = match board.area() - puzzle.board.open_count() {
        0 => String::new(),
        holes => format!(" with {}", counted(holes, "hole")),
    };
    format!("{kind} tour of {}×{}{holes} from {} to {}", board.rows, board.columns, name(first), name(last))
}

#[derive(Clone, Copy)]
pub struct Measure {
    pub visits: u64,
    /// How many of the steps from one visit to the next are knight's moves.
    pub moves: u64,
}

impl Measure {
    /// By chance, at most one step in four is a knight's move. One move alone could be any two numbers.
    pub fn is_walk(self) -> bool {
        self.moves >= 2 && 2 * self.moves >= self.visits
    }

    pub fn is_unbroken(self) -> bool {
        self.moves + 1 == self.visits
    }
}

/// Apart from 1×1, no rectangle with fewer squares has a tour.
pub const FEWEST_SQUARES: u64 = 12;

/// A matrix of 3×3 has no tour unless it has a hole, but it is plainly a matrix. Fewer cells may be an echo or a timing.
pub const FEWEST_CELLS: u64 = 9;

/// What is looked for.
#[derive(Clone, Copy)]
pub enum Wanted {
    AnyTour,
    Tour {
        board: Size,
        squares: u64,
    },
    Route,
    /// A route to one square.
    Path,
}
