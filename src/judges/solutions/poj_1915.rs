// POJ 1915 and Baekjoon 7562, Knight Moves.
//
// Problem: for each scenario, print how many moves a knight needs between two squares of a square
// board with a side from 4 to 300. Coordinates count from 0.
//
// Idea: a breadth-first search would do, but it looks at the whole board for each scenario. On a
// board with no edges a formula gives the distance, and the edges matter only at the corners.
//
// Cost: O(1) for each scenario.
//
// POJ takes no Rust. There, submit what `knight bundle poj-1915 --lang cpp` prints.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut next_number = || -> u32 { words.next().unwrap().parse().unwrap() };
    for _ in 0..next_number() {
        let side = next_number();
        let start = Square { row: next_number(), column: next_number() };
        let target = Square { row: next_number(), column: next_number() };
        println!("{}", distance(side, start, target));
    }
}
