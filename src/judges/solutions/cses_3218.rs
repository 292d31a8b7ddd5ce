// CSES 3218, Knight Moves Queries.
//
// Problem: a board has the corner (1, 1) and no other. For each of up to 100,000 squares, with
// coordinates up to 10⁹, print how many moves a knight needs to reach that corner.
//
// Idea: no search can go so far, but a formula gives the distance on a board with no edges. The
// edges are in the way only for (2, 2): both of its ways of two moves leave the board.
//
// Cost: O(1) for each square.

use std::io::{BufWriter, Write};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // The first number only counts the squares.
    let numbers: Vec<u32> = input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut output = BufWriter::new(std::io::stdout().lock());
    for square in numbers.chunks(2) {
        let (x, y) = (square[0], square[1]);
        let moves = if (x, y) == (2, 2) { 4 } else { moves_without_edges(x - 1, y - 1) };
        writeln!(output, "{moves}").unwrap();
    }
}
