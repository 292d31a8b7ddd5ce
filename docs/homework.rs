// A tour as homework often is: it prompts for its case, counts from 1, and has its own words for "no tour".
use std::io::{stdin, stdout, Write};

const LEAPS: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

fn ask(prompt: &str) -> i32 {
    print!("{prompt}? ");
    stdout().flush().unwrap();
    stdin().lines().next().unwrap().unwrap().trim().parse().unwrap()
}

fn visit(board: &mut [i32], side: i32, row: i32, column: i32, step: i32) -> bool {
    let is_on_board = (0..side).contains(&row) && (0..side).contains(&column);
    let index = (row * side + column) as usize;
    if !is_on_board || board[index] != 0 {
        return false;
    }
    board[index] = step;
    let goes_on = |&(down, right): &(i32, i32)| visit(board, side, row + down, column + right, step + 1);
    let is_done = step == side * side || LEAPS.iter().any(goes_on);
    if !is_done {
        board[index] = 0;
    }
    is_done
}

fn main() {
    let side = ask("Size");
    let column = ask("Column") - 1;
    let row = ask("Row") - 1;
    let mut board: Vec<i32> = vec![0; (side * side) as usize];
    if visit(&mut board, side, row, column, 1) {
        board.chunks(side as usize).for_each(|row| println!("{row:?}"));
    } else {
        println!("The horse is stuck.");
    }
}
