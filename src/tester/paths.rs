//! Pairs of squares, for solvers of the shortest path from one square to another.

use crate::board::{Size, Square};
use crate::solve::Random;
use crate::template::Query;

/// The boards of a test share this many pairs.
const PAIRS: usize = 100;
/// Each board still gets all the awkward pairs, and a few random ones.
const FEWEST_PAIRS: usize = 20;

pub fn queries(sizes: &[Size], random: &mut Random) -> Vec<Query> {
    let count: usize = FEWEST_PAIRS.max(PAIRS / sizes.len());
    sizes.iter().flat_map(|&size| queries_on(size, count, random)).collect()
}

/// The awkward pairs, and then random ones. None comes twice, so a tiny board has fewer.
fn queries_on(size: Size, count: usize, random: &mut Random) -> Vec<Query> {
    let squares: Vec<Square> = size.squares().collect();
    let top_left = Square::new(0, 0);
    let far = Square::new(size.rows - 1, size.columns - 1);
    let middle = Square::new(far.row / 2, far.column / 2);
    let beside =
        |from: Square, down: u32, right: u32| [from, Square::new(from.row + down, from.column + right)];
    let mut pairs: Vec<[Square; 2]> = vec![
        beside(top_left, 1, 2),
        [top_left, far],
        [far, top_left],
        [middle, middle],
        // Near squares take more moves than their distance suggests, and most of all in a corner.
        beside(middle, 0, 1),
        beside(middle, 2, 2),
        beside(top_left, 1, 1),
    ];
    for corner in size.corners() {
        let inward = |line: u32| if line == 0 { 1 } else { line - 1 };
        pairs.push([Square::new(inward(corner.row), inward(corner.column)), corner]);
        pairs.push([corner, Square::new(far.row - corner.row, corner.column)]);
    }
    let mut pick = || squares[random.below(squares.len())];
    pairs.extend((0..20 * PAIRS).map(|_| [pick(), pick()]));

    let mut queries: Vec<Query> = Vec::new();
    for [start, target] in pairs.into_iter().filter(|pair| pair.iter().all(|&square| size.contains(square))) {
        let query = Query { size, start, target: Some(target) };
        if queries.len() < count && !queries.contains(&query) {
            queries.push(query);
        }
    }
    queries
}
