//! A square, its colour, and the knight's move.

/// A square of a board. Both coordinates count from 0, and row 0 is on top. It displays as
/// `row,column`, since its [`name`](Self::name) depends on the board.
///
/// ```
/// let knights_tour::Square { row, column } = knights_tour::Square::new(6, 4);
/// assert_eq!((row, column), (6, 4));
/// assert_eq!(knights_tour::Square::new(6, 4).to_string(), "6,4");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// How many rows lie above the square.
    pub row: u32,
    /// How many columns lie to its left.
    pub column: u32,
}

/// The top-left square is light. A knight changes colour with every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Light,
    Dark,
}

/// One of the knight's eight moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub down: i32,
    pub right: i32,
}

/// The moves in the textbooks' order, round the compass: `LEAPS[i ^ 4]` undoes `LEAPS[i]`.
pub const LEAPS: [Leap; 8] = [
    Leap { down: 2, right: 1 },
    Leap { down: 1, right: 2 },
    Leap { down: -1, right: 2 },
    Leap { down: -2, right: 1 },
    Leap { down: -2, right: -1 },
    Leap { down: -1, right: -2 },
    Leap { down: 1, right: -2 },
    Leap { down: 2, right: -1 },
];

impl Square {
    /// The square in this row and column.
    ///
    /// ```
    /// assert_eq!(knights_tour::Square::new(2, 5).column, 5);
    /// ```
    pub const fn new(row: u32, column: u32) -> Square {
        Square { row, column }
    }

    /// Whether a knight on `other` reaches this square in one move.
    ///
    /// ```
    /// # use knights_tour::Square;
    /// assert!(Square::new(1, 2).is_move_from(Square::new(0, 0)));
    /// ```
    pub fn is_move_from(self, other: Square) -> bool {
        u64::from(self.row.abs_diff(other.row)) * u64::from(self.column.abs_diff(other.column)) == 2
    }

    pub(crate) fn colour(self) -> Colour {
        Colour::Light.after(u64::from(self.row ^ self.column))
    }

    /// Off the top or the left, a coordinate wraps to a number that no board contains.
    pub(crate) fn after(self, leap: Leap) -> Square {
        Square::new(self.row.wrapping_add_signed(leap.down), self.column.wrapping_add_signed(leap.right))
    }

    pub(crate) fn transposed(self) -> Square {
        Square::new(self.column, self.row)
    }
}

impl Colour {
    /// 1 for light and -1 for dark, so that a sum tells by how much light is in the lead.
    pub fn sign(self) -> i32 {
        match self {
            Colour::Light => 1,
            Colour::Dark => -1,
        }
    }

    /// The colour under a knight that starts on this one and makes so many moves.
    pub fn after(self, moves: u64) -> Colour {
        match (self, moves % 2) {
            (Colour::Light, 0) | (Colour::Dark, 1) => Colour::Light,
            _ => Colour::Dark,
        }
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{},{}", self.row, self.column)
    }
}

impl std::fmt::Display for Leap {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{},{}", self.down, self.right)
    }
}
