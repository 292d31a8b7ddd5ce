//! The library's face: tours of rectangles, with every argument checked.

use std::fmt;

use crate::board::grid::Board;
use crate::board::size::{Size, MAX_SIDE};
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::engine::outcome::NoAnswer;
use crate::output::reason::explain;
use crate::puzzle::Puzzle;
use crate::tour::ending::Kind;
use crate::tour::rectangle::tiling::Tiling;
use crate::tour::search::finder::Finder;

/// A tour of a rectangle. Making one, and each look-up in it, takes constant time and memory.
pub struct Tour {
    size: Size,
    tiling: Tiling,
}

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
        let size = Size::new(rows, columns);
        if !size.contains(start) || size.long_side() > MAX_SIDE {
            let message = format!("the start must lie on the board, and a side may be at most {MAX_SIDE}");
            return Err(NoTour { is_impossible: false, message });
        }
        match Tiling::new(size, start, kind, &mut Finder::new(None), &mut Effort::new(None)) {
            Ok(tiling) => Ok(Tour { size, tiling }),
            Err(NoAnswer::Impossible(reason)) => Err(NoTour {
                is_impossible: true,
                message: explain(&reason, &Puzzle::tour(Board::rectangle(size), start)),
            }),
            Err(NoAnswer::OutOfTime) => unreachable!("there is no time limit"),
        }
    }

    /// How many moves the knight has made when it reaches a square; `None` off the board.
    pub fn step(&self, square: Square) -> Option<u64> {
        self.size.contains(square).then(|| self.tiling.step(square))
    }

    /// Where the knight stands after so many moves; `None` past the end.
    pub fn square(&self, step: u64) -> Option<Square> {
        (step < self.size.area()).then(|| self.tiling.square(step))
    }

    /// The squares in the order visited.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.size.area()).map(|step| self.tiling.square(step))
    }
}

impl fmt::Debug for Tour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Tour")
            .field("size", &self.size)
            .field("start", &self.tiling.square(0))
            .finish()
    }
}

impl NoTour {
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
    fn arguments_out_of_range_are_answered_without_a_panic() {
        for (rows, columns, row) in [(0, 5, 0), (5, 5, 5), (MAX_SIDE + 1, 5, 0)] {
            assert!(!Tour::new(rows, columns, Square::new(row, 0), Kind::Any).unwrap_err().is_impossible());
        }
        let tour = Tour::new(5, 5, Square::new(0, 0), Kind::Any).unwrap();
        assert_eq!((tour.step(Square::new(0, 5)), tour.square(25), tour.squares().count()), (None, None, 25));
    }
}
