//! Two solvers that people write first, for the harness to fail: `backtrack` and `greedy`.

type Square = (i32, i32);

fn free_moves(board: &[Vec<i32>], (row, column): Square) -> Vec<Square> {
    let leaps = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
    let is_free = |&(row, column): &Square| {
        board.get(row as usize).and_then(|line| line.get(column as usize)) == Some(&-1)
    };
    leaps.iter().map(|(down, right)| (row + down, column + right)).filter(is_free).collect()
}

fn extend(board: &mut [Vec<i32>], here: Square, step: i32, mode: &str) -> bool {
    board[here.0 as usize][here.1 as usize] = step;
    let mut moves = free_moves(board, here);
    if mode == "greedy" {
        moves.sort_by_key(|&next| free_moves(board, next).len());
        moves.truncate(1);
    }
    if step as usize + 1 == board.len() * board[0].len()
        || moves.iter().any(|&next| extend(board, next, step + 1, mode))
    {
        return true;
    }
    board[here.0 as usize][here.1 as usize] = -1;
    false
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let case: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut board = vec![vec![-1; case[1] as usize]; case[0] as usize];
    if !extend(&mut board, (case[2], case[3]), 0, &std::env::args().nth(1).unwrap()) {
        return println!("impossible");
    }
    for row in board {
        println!("{}", row.iter().map(i32::to_string).collect::<Vec<_>>().join(" "));
    }
}
