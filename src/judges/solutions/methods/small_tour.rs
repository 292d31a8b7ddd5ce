/// A tour from `start`, on a board of up to 64 squares. Squares are numbered row by row from 0.
fn small_tour(rows: usize, columns: usize, start: usize) -> Option<Vec<usize>> {
    let board = Board::new(rows, columns);
    let every_square: u64 = u64::MAX >> (64 - rows * columns);
    let mut path: Vec<usize> = vec![start];
    board.extend(&mut path, every_square ^ (1 << start)).then_some(path)
}

/// A set of squares is a bitboard: bit `s` of a `u64` is 1 if square `s` is in the set.
struct Board {
    /// For each square, the set of squares that are one knight's move away.
    moves: Vec<u64>,
    /// For each square, a number that grows with its distance from the centre.
    remoteness: Vec<usize>,
}

impl Board {
    fn new(rows: usize, columns: usize) -> Board {
        let mut board = Board { moves: vec![0; rows * columns], remoteness: Vec::new() };
        for from in 0..rows * columns {
            let (row, column) = (from / columns, from % columns);
            for to in 0..rows * columns {
                if row.abs_diff(to / columns) * column.abs_diff(to % columns) == 2 {
                    board.moves[from] |= 1 << to;
                }
            }
            // Doubling the coordinates keeps the centre on whole numbers.
            let down = (2 * row + 1).abs_diff(rows);
            let across = (2 * column + 1).abs_diff(columns);
            board.remoteness.push(down * down + across * across);
        }
        board
    }

    /// Tries to extend `path` over all the `free` squares. If it cannot, `path` is left as it was.
    fn extend(&self, path: &mut Vec<usize>, free: u64) -> bool {
        if free == 0 {
            return true;
        }
        let reachable: u64 = self.moves[path[path.len() - 1]] & free;
        let mut choices: Vec<usize> = (0..64).filter(|square| reachable & (1 << square) != 0).collect();
        // Warnsdorff's rule: the square with the fewest onward moves is the likeliest to be
        // stranded, so it goes first. Among equals, the rim goes before the centre.
        choices.sort_by_key(|&square| {
            let onward_moves = (self.moves[square] & free).count_ones();
            (onward_moves, std::cmp::Reverse(self.remoteness[square]))
        });
        for next in choices {
            path.push(next);
            if self.extend(path, free ^ (1 << next)) {
                return true;
            }
            path.pop();
        }
        false
    }
}
