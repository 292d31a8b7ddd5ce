// POJ 1915 and Baekjoon 7562, Knight Moves.
//
// Problem: for each scenario, print how many moves a knight needs between two squares of a square
// board with a side from 4 to 300. Coordinates count from 0.
//
// Idea: breadth-first search from the first square.
//
// Cost: O(side²) for each scenario.
//
// POJ takes no Rust. There, submit what `knight bundle poj-1915 --lang cpp` prints.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut next_number = || -> usize { words.next().unwrap().parse().unwrap() };
    for _ in 0..next_number() {
        let side = next_number();
        let start = Square { row: next_number(), column: next_number() };
        let target = Square { row: next_number(), column: next_number() };
        let board: Vec<Vec<bool>> = vec![vec![true; side]; side];
        println!("{}", distances(&board, start)[target.row][target.column]);
    }
}
