// SPOJ NAKANJ, Minimum Knight Moves.
//
// Problem: for each of up to 4096 pairs of squares of a chessboard, print how many moves a knight
// needs from the one to the other.
//
// Idea: there are only 64 starts, so run a breadth-first search from each before any pair is read.
//
// Cost: 64 searches of 64 squares, and then one look-up for each pair.
//
// This needs Rust 1.75 or later, and whether the judge has that is not known. If it does not,
// submit what `knight bundle spoj-nakanj --lang cpp` prints.

fn main() {
    let chessboard: Vec<Vec<bool>> = vec![vec![true; 8]; 8];
    let tables: Vec<Vec<Vec<i32>>> =
        (0..64).map(|start| distances(&chessboard, Square { row: start / 8, column: start % 8 })).collect();

    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // The first word only counts the pairs.
    let squares: Vec<Square> = input.split_whitespace().skip(1).map(square).collect();
    let mut answers: Vec<String> = Vec::new();
    for pair in squares.chunks(2) {
        let (start, target) = (pair[0], pair[1]);
        answers.push(tables[start.row * 8 + start.column][target.row][target.column].to_string());
    }
    println!("{}", answers.join("\n"));
}

/// The square of a name such as "e2".
fn square(name: &str) -> Square {
    let bytes = name.as_bytes();
    Square { row: usize::from(bytes[1] - b'1'), column: usize::from(bytes[0] - b'a') }
}
