//! The library's face: tours and distances on rectangles, with every argument checked.

use std::fmt;

use crate::answer::Answer;
use crate::board::distance::on_rectangle;
use crate::board::grid::Board;
use crate::board::size::{Size, MAX_SIDE};
use crate::board::square::Square;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::NoAnswer;
use crate::output::reason::no_answer;
use crate::puzzle::{Puzzle, Rules};
use crate::search::CAPACITY;
use crate::solver::Solver;
use crate::tour::ending::{Ending, Kind};

/// A tour of a rectangle. Making one, and each look-up in it, takes constant time and memory.
///
/// It displays as its matrix of visit numbers, a row a line.
#[derive(Clone)]
pub struct Tour(Answer);

/// Why there is no tour. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoTour {
    is_impossible: bool,
    message: String,
}

impl Tour {
    /// The tour that `knight ROWS COLUMNS R C` prints.
    ///
    /// # Errors
    ///
    /// If no such tour exists, the start is off the board, or a side is over 10⁹.
    pub fn new(rows: u32, columns: u32, start: Square, kind: Kind) -> Result<Tour, NoTour> {
        let (puzzle, rules) =
            (puzzle(rows, columns, start)?, Rules { ending: Ending::of(kind), ..Rules::default() });
        let solved = Solver::new(None, None).solve(&puzzle, rules, &Deadline::new(None));
        solved.map(Tour).map_err(|why| NoTour::proven(&why, &puzzle))
    }

    /// Every tour from the start, each once, beginning with that of [`Tour::new`]. Each is found
    /// when it is asked for.
    ///
    /// # Errors
    ///
    /// If there is no such tour, the start is off the board, or the board has over 128 squares.
    pub fn all(
        rows: u32,
        columns: u32,
        start: Square,
        kind: Kind,
    ) -> Result<impl Iterator<Item = Tour>, NoTour> {
        let puzzle = puzzle(rows, columns, start)?;
        if puzzle.board.open_count() > CAPACITY as u64 {
            return Err(NoTour::out_of_range(format!("tours are listed on up to {CAPACITY} squares")));
        }
        let tours =
            Solver::new(None, None).list(&puzzle.board, start, Ending::of(kind), &Deadline::new(None));
        Ok(tours.map_err(|why| NoTour::proven(&why, &puzzle))?.into_answers().map(Tour))
    }

    /// How many rows the board has.
    pub fn rows(&self) -> u32 {
        self.0.size.rows
    }

    /// How many columns the board has.
    pub fn columns(&self) -> u32 {
        self.0.size.columns
    }

    /// Whether the last square is one move from the first.
    pub fn is_closed(&self) -> bool {
        self.0.is_closed_tour()
    }

    /// How many moves the knight has made when it reaches a square; `None` off the board.
    pub fn step(&self, square: Square) -> Option<u64> {
        self.0.size.contains(square).then(|| self.0.step(square))?
    }

    /// Where the knight stands after so many moves; `None` past the end.
    pub fn square(&self, step: u64) -> Option<Square> {
        (step <= self.0.last_step()).then(|| self.0.square(step))
    }

    /// The squares in the order visited, or with `rev` from the last.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + '_ {
        self.0.squares()
    }
}

/// The fewest moves between two squares of a rectangle, in constant time. `None` if there is no
/// way, a square is off the board, or a side is over 10⁹.
pub fn distance(rows: u32, columns: u32, from: Square, to: Square) -> Option<u32> {
    let size = puzzle(rows, columns, from).ok()?.board.size();
    size.contains(to).then(|| on_rectangle(size, from, to))?
}

fn puzzle(rows: u32, columns: u32, start: Square) -> Result<Puzzle, NoTour> {
    let size = Size::new(rows, columns);
    if !size.contains(start) || size.long_side() > MAX_SIDE {
        return Err(NoTour::out_of_range(format!(
            "the start must lie on the board, and a side may be at most {MAX_SIDE}"
        )));
    }
    Ok(Puzzle::tour(Board::rectangle(size), start))
}

impl fmt::Display for Tour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.size.squares().try_for_each(|square| {
            let gap = match (square.row, square.column) {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => " ",
            };
            write!(formatter, "{gap}{}", self.step(square).unwrap_or_default())
        })
    }
}

impl fmt::Debug for Tour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tour").field("size", &self.0.size).field("start", &self.0.start()).finish()
    }
}

impl NoTour {
    fn proven(why: &NoAnswer, puzzle: &Puzzle) -> NoTour {
        NoTour { is_impossible: true, message: no_answer(why, puzzle) }
    }

    fn out_of_range(message: String) -> NoTour {
        NoTour { is_impossible: false, message }
    }

    /// True if the board is proven to have no such tour; false if the arguments were out of range.
    pub fn is_impossible(&self) -> bool {
        self.is_impossible
    }
}

impl fmt::Display for NoTour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for NoTour {}

#[cfg(test)]
mod tests {
    use super::{Kind, Square, Tour, MAX_SIDE};

    #[test]
    fn a_tour_can_go_to_other_threads() {
        fn shared(tour: impl Send + Sync + Clone + std::panic::RefUnwindSafe + ToString) -> String {
            tour.to_string()
        }
        assert_eq!(
            shared(Tour::new(3, 4, Square::new(0, 0), Kind::Any).unwrap()),
            "0 3 6 9\n11 8 1 4\n2 5 10 7"
        );
        assert!(!Tour::all(3, 43, Square::new(0, 0), Kind::Any).err().unwrap().is_impossible());
    }

    #[test]
    fn arguments_out_of_range_are_answered_without_a_panic() {
        for (rows, columns, row) in [(0, 5, 0), (5, 5, 5), (MAX_SIDE + 1, 5, 0)] {
            assert!(!Tour::new(rows, columns, Square::new(row, 0), Kind::Any).unwrap_err().is_impossible());
        }
        let tour = Tour::new(5, 5, Square::new(0, 0), Kind::Any).unwrap();
        assert_eq!((tour.step(Square::new(0, 5)), tour.square(25), tour.squares().count()), (None, None, 25));
    }
}
