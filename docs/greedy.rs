// A first try at LeetCode 2664, with a mistake: at a dead end it gives up instead of going back.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

impl Solution {
    pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
        let mut board: Vec<Vec<i32>> = vec![vec![-1; n as usize]; m as usize];
        let mut knight: Option<(i32, i32)> = Some((r, c));
        let mut step = 0;
        while let Some((row, column)) = knight {
            board[row as usize][column as usize] = step;
            step += 1;
            let is_free = |&(row, column): &(i32, i32)| {
                (0..m).contains(&row) && (0..n).contains(&column) && board[row as usize][column as usize] < 0
            };
            knight = MOVES.iter().map(|(down, right)| (row + down, column + right)).find(is_free);
        }
        board
    }
}
