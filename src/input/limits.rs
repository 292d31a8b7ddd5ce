//! Puzzles that are well written and too large.

use crate::board::grid::MAX_GRID_SIDE;
use crate::puzzle::Puzzle;
use crate::route::hunt::{MAX_SQUARES_TIMES_TREASURES, MAX_TREASURES};

pub fn check_treasure(puzzle: &Puzzle) -> Result<(), String> {
    let (size, treasures) = (puzzle.board.size(), puzzle.treasures.len());
    let advice = if treasures > MAX_TREASURES {
        format!(
            "{treasures} treasures are over the limit of {MAX_TREASURES}; \
             if `x` means an empty square, say so with --symbols"
        )
    } else if treasures > 0 && size.long_side() > MAX_GRID_SIDE {
        format!(
            "a route's board is limited to {MAX_GRID_SIDE}x{MAX_GRID_SIDE}; \
             give a smaller --board than {size}, or ask `knight distance`"
        )
    } else if puzzle.board.has_holes() && size.area() * treasures as u64 > MAX_SQUARES_TIMES_TREASURES {
        let most = MAX_SQUARES_TIMES_TREASURES / size.area();
        format!(
            "with holes, squares times treasures is limited to {MAX_SQUARES_TIMES_TREASURES}; \
             keep {most} of this board's {treasures} treasures"
        )
    } else {
        return Ok(());
    };
    Err(advice)
}
