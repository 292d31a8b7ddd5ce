// SGU 468.
//
// Problem: number the squares of an N by N board, with N at most 250, in the order of a knight's
// tour from any square, or say that there is none.
//
// Idea: only the sides 2, 3 and 4 have no tour. On the others, follow Warnsdorff's rule from a
// corner. Where it gets stuck, backtracking would be hopeless on so large a board, so rotate the
// path instead until its end has a free neighbour. Nothing is recursive, so the stack stays small.
//
// Cost: O(N²) for the walk, and O(N²) for each of the few rotations. No theorem says that the
// rotations succeed, but they have been run on every side up to 250.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let side: usize = input.trim().parse().unwrap();
    if (2..=4).contains(&side) {
        println!("No solution.");
        return;
    }
    let mut steps: Vec<String> = vec![String::new(); side * side];
    for (step, square) in tour_from_corner(side, side, |_| true).into_iter().enumerate() {
        steps[square] = (step + 1).to_string();
    }
    println!("There is solution:");
    for row in steps.chunks(side) {
        println!("{}", row.join(" "));
    }
}
