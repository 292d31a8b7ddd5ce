// LeetCode 2596, Check Knight Tour Configuration.
//
// Problem: an n by n grid holds each number from 0 to n² - 1 once. Is it the order of a knight's
// tour that starts on the top-left square?
//
// Idea: turn the grid inside out, into a list of each step's square. Then look at the start, and
// at each pair of neighbours in the list.
//
// Cost: O(n²).

impl Solution {
    pub fn check_valid_grid(grid: Vec<Vec<i32>>) -> bool {
        let mut path: Vec<(usize, usize)> = vec![(0, 0); grid.len() * grid.len()];
        for (row, steps) in grid.iter().enumerate() {
            for (column, &step) in steps.iter().enumerate() {
                path[step as usize] = (row, column);
            }
        }
        // A knight's move is 1 by 2 or 2 by 1, and no other two whole numbers have the product 2.
        let is_move = |pair: &[(usize, usize)]| {
            let (row, column) = pair[0];
            let (next_row, next_column) = pair[1];
            row.abs_diff(next_row) * column.abs_diff(next_column) == 2
        };
        grid[0][0] == 0 && path.windows(2).all(is_move)
    }
}
