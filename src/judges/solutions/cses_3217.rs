// CSES 3217, Knight Moves Grid.
//
// Problem: on an n by n board, with n from 4 to 1000, print for each square how many moves a
// knight needs to reach the top-left corner.
//
// Idea: a move can be made backwards, so one breadth-first search from the corner answers for
// every square.
//
// Cost: O(n²). Printing a million numbers takes as long as the search, so the output is buffered.

use std::io::{BufWriter, Write};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let side: usize = input.trim().parse().unwrap();
    let board: Vec<Vec<bool>> = vec![vec![true; side]; side];
    // No distance is greater than the side plus one, so each number is turned into text only once.
    let numerals: Vec<String> = (0..=side + 1).map(|moves| moves.to_string()).collect();
    let mut output = BufWriter::new(std::io::stdout().lock());
    for row in distances(&board, Square { row: 0, column: 0 }) {
        let words: Vec<&str> = row.iter().map(|&moves| numerals[moves as usize].as_str()).collect();
        writeln!(output, "{}", words.join(" ")).unwrap();
    }
}
