//! Turning and mirroring, so that one kind of detour serves every side of a block.

use crate::board::size::Size;
use crate::board::square::Square;

/// A place relative to a block's top-left square. Unlike a square, it may lie above or to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub row: i64,
    pub column: i64,
}

impl Point {
    pub fn of(square: Square) -> Point {
        Point { row: square.row.into(), column: square.column.into() }
    }

    /// Negative coordinates wrap to a square that no block contains.
    pub fn square(self) -> Square {
        Square::new(self.row as u32, self.column as u32)
    }

    pub fn down(self, rows: i64) -> Point {
        Point { row: self.row + rows, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// How far the board goes on beyond each side of a block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    pub top: u32,
    pub bottom: u32,
    pub left: u32,
    pub right: u32,
}

impl Margins {
    /// The sides that have something beyond them, and how much.
    pub fn occupied(self) -> impl Iterator<Item = (Side, u32)> {
        let Margins { top, bottom, left, right } = self;
        let all = [(Side::Top, top), (Side::Bottom, bottom), (Side::Left, left), (Side::Right, right)];
        IntoIterator::into_iter(all).filter(|&(_, margin)| margin > 0)
    }
}

/// A view from one side of a block, in which that side is the bottom: what lies beyond it starts
/// at row 0, and one of its corners is at (-1, 0).
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    block: Size,
    side: Side,
    mirrored: bool,
}

impl Frame {
    /// The two views from a side, one for each of its corners.
    pub fn both(block: Size, side: Side) -> [Frame; 2] {
        [false, true].map(|mirrored| Frame { block, side, mirrored })
    }

    /// The length of the side.
    pub fn breadth(self) -> u32 {
        match self.side {
            Side::Top | Side::Bottom => self.block.columns,
            Side::Left | Side::Right => self.block.rows,
        }
    }

    pub fn corner(self) -> Square {
        self.leave(Point { row: -1, column: 0 }).square()
    }

    /// The square that the corner reaches by its move along the side.
    pub fn partner(self) -> Square {
        self.leave(Point { row: -2, column: 2 }).square()
    }

    /// The margins that go with the blocks beyond this side. This is what makes the tiling a comb:
    /// those above and below form its spine and carry teeth, while teeth carry nothing.
    pub fn teeth(self, margins: Margins) -> Margins {
        let (left, right) = match (self.side, self.mirrored) {
            (Side::Left | Side::Right, _) => (0, 0),
            (_, false) => (margins.left, margins.right),
            (_, true) => (margins.right, margins.left),
        };
        Margins { left, right, ..Margins::default() }
    }

    /// From the block's own coordinates into the view.
    pub fn enter(self, point: Point) -> Point {
        let (row, across) = match self.side {
            Side::Top => (-1 - point.row, point.column),
            Side::Bottom => (point.row - i64::from(self.block.rows), point.column),
            Side::Left => (-1 - point.column, point.row),
            Side::Right => (point.column - i64::from(self.block.columns), point.row),
        };
        Point { row, column: self.mirror(across) }
    }

    /// From the view back to the block's own coordinates.
    pub fn leave(self, point: Point) -> Point {
        let across = self.mirror(point.column);
        match self.side {
            Side::Top => Point { row: -1 - point.row, column: across },
            Side::Bottom => Point { row: point.row + i64::from(self.block.rows), column: across },
            Side::Left => Point { row: across, column: -1 - point.row },
            Side::Right => Point { row: across, column: point.row + i64::from(self.block.columns) },
        }
    }

    fn mirror(self, across: i64) -> i64 {
        if self.mirrored {
            i64::from(self.breadth()) - 1 - across
        } else {
            across
        }
    }
}
