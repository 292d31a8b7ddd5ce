// Timus 1298, Knight.
//
// Problem: list the squares of a knight's tour of an N by N board, with N at most 8, or print
// IMPOSSIBLE. The tour may start anywhere.
//
// Idea: a square board that has a tour has one from a corner, so only that start is tried. The
// search is backtracking on a bitboard, with the moves ordered by Warnsdorff's rule.
//
// Cost: exponential at worst. Only the sides 2, 3 and 4 have no tour and need the whole search.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let side: usize = input.trim().parse().unwrap();
    let Some(tour) = small_tour(side, side, 0) else {
        println!("IMPOSSIBLE");
        return;
    };
    for square in tour {
        let file = char::from(b'a' + (square % side) as u8);
        let rank = square / side + 1;
        println!("{file}{rank}");
    }
}
