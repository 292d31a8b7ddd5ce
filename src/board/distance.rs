//! How many moves separate two squares.

use std::collections::VecDeque;

use crate::board::size::Size;
use crate::board::square::Square;

/// The formula holds on boards without holes whose sides are at least this long.
pub const FORMULA_SIDE: u32 = 5;

/// A move covers at most 2 along one axis and 3 along both together, and changes colour. The least
/// number that respects all three can be met, except very near the start.
pub fn by_formula(size: Size, from: Square, to: Square) -> u32 {
    let (down, across) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    let (long, short) = (down.max(across), down.min(across));
    match (long, short) {
        (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if size.corners().iter().any(|&corner| corner == from || corner == to) => 4,
        _ => {
            let least = long.div_ceil(2).max((long + short).div_ceil(3));
            least + (least + long + short) % 2
        }
    }
}

/// The fewest moves to each square, in reading order; -1 where there is no way.
pub fn breadth_first(size: Size, from: Square, is_open: impl Fn(Square) -> bool) -> Vec<i32> {
    let mut distances: Vec<i32> = vec![-1; size.area() as usize];
    distances[size.index(from)] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(square) = queue.pop_front() {
        for next in size.moves_from(square) {
            if distances[size.index(next)] < 0 && is_open(next) {
                distances[size.index(next)] = distances[size.index(square)] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
