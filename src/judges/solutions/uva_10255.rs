// UVa 10255.
//
// Problem: for each line "N row column", with N at most 50, number the squares of an N by N board
// in the order of a closed knight's tour from that square, or say that there is none.
//
// Idea: a square board has a closed tour exactly if its side is even and at least 6. A closed tour
// is a ring, so one tour serves every start: only the numbering changes. To find it, follow
// Warnsdorff's rule from a corner, and rotate the path whenever it is stuck or not yet closed.
//
// Cost: O(N²) for the walk, and O(N²) for each rotation. No theorem says that the rotations
// succeed, but they have been run on every side up to 50.
//
// UVa takes no Rust. Submit what `knight bundle uva-10255 --lang cpp` prints.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for (index, case) in numbers.chunks(3).enumerate() {
        if index > 0 {
            println!();
        }
        let (side, row, column) = (case[0], case[1] - 1, case[2] - 1);
        if side < 6 || side % 2 == 1 {
            println!("No Circuit Tour.");
        } else {
            print_circuit(side, row * side + column);
        }
    }
}

fn print_circuit(side: usize, start: usize) {
    let is_beside_corner = |last: usize| neighbours(side, side, last).any(|square| square == 0);
    let mut ring = tour_from_corner(side, side, is_beside_corner);
    let steps_to_start = ring.iter().position(|&square| square == start).unwrap();
    ring.rotate_left(steps_to_start);

    let mut steps: Vec<String> = vec![String::new(); side * side];
    for (step, square) in ring.into_iter().enumerate() {
        steps[square] = format!("{:5}", step + 1);
    }
    for row in steps.chunks(side) {
        println!("{}", row.concat());
    }
}
