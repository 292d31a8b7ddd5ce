// LeetCode 2664, The Knight's Tour.
//
// Problem: on a board of m rows and n columns, both at most 5, number the squares from 0 in the
// order of a knight's tour that starts at row r and column c. A tour is promised to exist.
//
// Idea: backtracking on a bitboard, with the moves ordered by Warnsdorff's rule.
//
// Cost: exponential at worst, but with this order the search seldom takes a move back.

impl Solution {
    pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
        let (rows, columns) = (m as usize, n as usize);
        let tour = small_tour(rows, columns, (r * n + c) as usize).expect("a tour is promised");
        let mut steps: Vec<Vec<i32>> = vec![vec![0; columns]; rows];
        for (step, square) in (0..).zip(tour) {
            steps[square / columns][square % columns] = step;
        }
        steps
    }
}
