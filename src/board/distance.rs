//! How many moves separate two squares.

use crate::board::lattice::Lattice;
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

/// Breadth-first search from `source`, which calls `reached` with each distance's cells in turn.
/// The result marks each cell reached by `mark(distance)`, and other cells by 0.
pub fn breadth_first(
    lattice: &Lattice,
    source: usize,
    mut reached: impl FnMut(u32, &[u32]) -> bool,
) -> Vec<u16> {
    let mut marks: Vec<u16> = vec![0; lattice.cell_count()];
    let mut free: Vec<bool> = lattice.open_cells().to_vec();
    let (mut ring, mut next): (Vec<u32>, Vec<u32>) = (vec![source as u32], Vec::new());
    free[source] = false;
    let (mut distance, mut length) = (0, 1);
    while length > 0 && reached(distance, &ring[..length]) {
        next.resize(next.len().max(8 * length + 1), 0);
        let (mut count, ring_mark) = (0, mark(distance));
        for &cell in &ring[..length] {
            marks[cell as usize] = ring_mark;
            // Written without a branch: whether a neighbour is new is too hard to predict.
            for neighbour in lattice.around(cell as usize) {
                next[count] = neighbour as u32;
                count += usize::from(std::mem::take(&mut free[neighbour]));
            }
        }
        std::mem::swap(&mut ring, &mut next);
        (distance, length) = (distance + 1, count);
    }
    marks
}

/// Distances wrap, to halve the memory. Neighbours' distances differ by one, so that still shows the way.
pub fn mark(distance: u32) -> u16 {
    (distance % u32::from(u16::MAX)) as u16 + 1
}

#[cfg(test)]
mod tests {
    use super::{breadth_first, by_formula, mark, Lattice, Size, FORMULA_SIDE};
    use crate::board::grid::Board;

    #[test]
    fn the_formula_agrees_with_breadth_first_search() {
        for size in
            (FORMULA_SIDE..=9).flat_map(|rows| [5, 6, 7, 8, 9, 23].map(|columns| Size::new(rows, columns)))
        {
            let lattice = Lattice::new(&Board::rectangle(size));
            for from in size.squares() {
                let marks = breadth_first(&lattice, lattice.cell(from), |_, _| true);
                for to in size.squares() {
                    assert_eq!(
                        mark(by_formula(size, from, to)),
                        marks[lattice.cell(to)],
                        "{size} {from:?} {to:?}"
                    );
                }
            }
        }
    }
}
