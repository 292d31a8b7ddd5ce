/// Its coordinates count from 0.
#[derive(Clone, Copy)]
struct Square {
    row: u32,
    column: u32,
}

/// The fewest moves between two squares of a square board, whose side is at least 4.
fn distance(side: u32, from: Square, to: Square) -> u32 {
    let is_edge = |line: u32| line == 0 || line == side - 1;
    let is_corner = |square: Square| is_edge(square.row) && is_edge(square.column);
    // The edges are in the way only beside a corner, and between two corners of a 4 by 4 board.
    match (from.row.abs_diff(to.row), from.column.abs_diff(to.column)) {
        (1, 1) if is_corner(from) || is_corner(to) => 4,
        (0, 3) | (3, 0) if is_corner(from) && is_corner(to) => 5,
        (down, across) => moves_without_edges(down, across),
    }
}
