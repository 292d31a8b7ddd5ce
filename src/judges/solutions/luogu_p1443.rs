// Luogu P1443.
//
// Problem: on a board of n rows and m columns, both at most 400, print for each square how many
// moves a knight needs from row x and column y, or -1 if it cannot get there. Both count from 1.
//
// Idea: breadth-first search from the knight.
//
// Cost: O(n m).

use std::io::{BufWriter, Write};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let board: Vec<Vec<bool>> = vec![vec![true; numbers[1]]; numbers[0]];
    let knight = Square { row: numbers[2] - 1, column: numbers[3] - 1 };
    let mut output = BufWriter::new(std::io::stdout().lock());
    for row in distances(&board, knight) {
        for moves in row {
            write!(output, "{moves:<5}").unwrap();
        }
        writeln!(output).unwrap();
    }
}
