// UVa 439 and POJ 2243, Knight Moves.
//
// Problem: for each line of two squares of a chessboard, say in a sentence how many moves a knight
// needs from the one to the other. The sentence has "moves" even for one move.
//
// Idea: breadth-first search from the first square.
//
// Cost: 64 squares and at most 8 moves from each, for every line.
//
// UVa takes no Rust, and nor does POJ. Submit what `knight bundle uva-439 --lang cpp` prints.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let names: Vec<&str> = input.split_whitespace().collect();
    let chessboard: Vec<Vec<bool>> = vec![vec![true; 8]; 8];
    for pair in names.chunks(2) {
        let target = square(pair[1]);
        let moves = distances(&chessboard, square(pair[0]))[target.row][target.column];
        println!("To get from {} to {} takes {moves} knight moves.", pair[0], pair[1]);
    }
}

/// The square of a name such as "e2".
fn square(name: &str) -> Square {
    let bytes = name.as_bytes();
    Square { row: usize::from(bytes[1] - b'1'), column: usize::from(bytes[0] - b'a') }
}
