// LeetCode 1197, Minimum Knight Moves.
//
// Problem: on a board with no edges, how many moves does a knight need from (0, 0) to (x, y)?
//
// Idea: the signs do not matter, by symmetry. How far one move can go gives a lower bound, and the
// colours give the parity. That bound can always be met, except right beside the start.
//
// Cost: O(1).

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        moves_without_edges(x.unsigned_abs(), y.unsigned_abs()) as i32
    }
}
