//! From a step to its square. One look-up serves the whole run of squares that follow in its block.

use crate::board::square::Square;
use crate::tour::rectangle::detour::{Chain, Piece};
use crate::tour::rectangle::frame::Point;
use crate::tour::rectangle::tiling::Tiling;

/// Squares that the tour visits one after another, all in one block.
struct BlockRun<'a> {
    /// In the block's own coordinates and direction.
    squares: &'a [Square],
    /// The place, among those squares, of the one that was looked up.
    current: usize,
    is_backwards: bool,
    /// Where the block's top-left square lies, the one below that, and the one to its right.
    axes: [Point; 3],
}

impl<'a> BlockRun<'a> {
    fn new(squares: &'a [Square], current: usize) -> BlockRun<'a> {
        let axes = [Square::new(0, 0), Square::new(1, 0), Square::new(0, 1)].map(Point::of);
        BlockRun { squares, current, is_backwards: false, axes }
    }

    /// The same run, in the coordinates of the block on which its own block hangs. `motion` may shift, turn and mirror.
    fn moved(self, motion: impl Fn(Point) -> Point) -> BlockRun<'a> {
        BlockRun { axes: self.axes.map(motion), ..self }
    }

    fn reversed_if(self, is_reversed: bool) -> BlockRun<'a> {
        BlockRun { is_backwards: self.is_backwards != is_reversed, ..self }
    }

    /// From the square looked up, on to the last in this block.
    fn onward(self) -> impl ExactSizeIterator<Item = Square> + 'a {
        let BlockRun { squares, current, is_backwards, axes: [origin, below, right] } = self;
        let count = if is_backwards { current + 1 } else { squares.len() - current };
        (0..count).map(move |ahead| {
            let square = Point::of(squares[if is_backwards { current - ahead } else { current + ahead }]);
            let place = |origin: i64, below: i64, right: i64| {
                origin + square.row * (below - origin) + square.column * (right - origin)
            };
            let (row, column) =
                (place(origin.row, below.row, right.row), place(origin.column, below.column, right.column));
            Point { row, column }.square()
        })
    }
}

impl Tiling {
    /// Where the knight stands after so many moves.
    pub fn square(&self, step: u64) -> Square {
        self.run(step).next().expect("a run holds the step looked up")
    }

    /// The squares from this step on, for as long as they lie in one block.
    pub fn run(&self, step: u64) -> impl ExactSizeIterator<Item = Square> + '_ {
        let (top, left) = (i64::from(self.root.margins.top), i64::from(self.root.margins.left));
        self.piece
            .run(step)
            .moved(|point| Point { row: point.row + top, column: point.column + left })
            .onward()
    }
}

impl Piece {
    /// Where the path is at a step, and how it goes on within that block: the inverse of `step`.
    fn run(&self, step: u64) -> BlockRun<'_> {
        let mut place = step;
        for detour in self.detours.iter().filter(|detour| detour.first_step <= step) {
            let into = step - detour.first_step;
            if into < detour.chain.length {
                let run = detour.chain.run(detour.along(into));
                return run.moved(|point| detour.frame.leave(point)).reversed_if(detour.splice.backwards);
            }
            place -= detour.chain.length;
        }
        let place = place as usize;
        // The run goes from one place where the path leaves the block to the next.
        let cuts = || self.detours.iter().map(|detour| detour.splice.after).chain(self.onward);
        let first = cuts().filter(|&cut| cut <= place).max().unwrap_or(0);
        let end = cuts().filter(|&cut| cut > place).min().unwrap_or(self.path.len());
        BlockRun::new(&self.path[first..end], place - first)
    }
}

impl Chain {
    fn run(&self, step: u64) -> BlockRun<'_> {
        let Some(unit) = &self.unit else { return self.last.run(step) };
        let units = u64::from(self.layout.units);
        let length = unit.piece.length;
        // The step is on the way out, in the last block, or on the way back.
        let turn = unit.outbound_before(units);
        let (index, piece, into) = if step < turn {
            let (index, into) = locate(step, |index| unit.outbound_before(index));
            (index, &unit.piece, into)
        } else if step < turn + self.last.length {
            (units, &self.last, step - turn)
        } else {
            let homebound_before = |index: u64| index * length - unit.outbound_before(index);
            let (index, from_end) = locate(self.length - 1 - step, homebound_before);
            (index, &unit.piece, length - 1 - from_end)
        };
        let run = piece.run(unit.walked(index, into, piece));
        run.moved(|point| point.down(self.depth_of(index))).reversed_if(unit.is_backwards(index))
    }
}

/// The index of the unit that holds the square with this count, and how many of that unit's squares come before it.
/// Units may alternate, so `total_before` grows evenly only from one pair of them to the next.
fn locate(count: u64, total_before: impl Fn(u64) -> u64) -> (u64, u64) {
    let index = count / total_before(2) * 2;
    let index = index + u64::from(count >= total_before(index + 1));
    (index, count - total_before(index))
}
