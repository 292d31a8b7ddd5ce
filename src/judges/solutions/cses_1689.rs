// CSES 1689, Knight's Tour.
//
// Problem: number the squares of a chessboard from 1 in the order of a knight's tour that starts
// at column x and row y. Both count from 1, and the column comes first.
//
// Idea: backtracking on a bitboard, with the moves ordered by Warnsdorff's rule.
//
// Cost: exponential at worst, but with this order the search seldom takes a move back.

const SIDE: usize = 8;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (column, row) = (numbers[0] - 1, numbers[1] - 1);
    let tour = small_tour(SIDE, SIDE, row * SIDE + column).expect("every square starts a tour");

    let mut steps: Vec<String> = vec![String::new(); SIDE * SIDE];
    for (step, square) in tour.into_iter().enumerate() {
        steps[square] = (step + 1).to_string();
    }
    for row in steps.chunks(SIDE) {
        println!("{}", row.join(" "));
    }
}
