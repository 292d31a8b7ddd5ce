// Bailian 4123.
//
// Problem: count the knight's tours of an n by m board that start on a given square. The sides
// are under 10, and the boards that are asked have at most about 28 squares.
//
// Idea: backtracking through every path, on bitboards. A free square that only one move can still
// reach or leave must be the tour's last. So a path that leaves two such squares is dropped.
//
// Cost: exponential. That one rule cuts the search to a few milliseconds on these boards.
//
// This needs Rust 1.75 or later, and whether the judge has that is not known. If it does not,
// submit what `knight bundle bailian-4123 --lang cpp` prints.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut next_number = || -> usize { words.next().unwrap().parse().unwrap() };
    for _ in 0..next_number() {
        let (rows, columns) = (next_number(), next_number());
        let (row, column) = (next_number(), next_number());
        let start = row * columns + column;
        let every_square: u128 = (1 << (rows * columns)) - 1;
        println!("{}", count_tours(&knight_moves(rows, columns), start, every_square ^ (1 << start)));
    }
}

/// For each square, the set of squares that are one move away. Squares are numbered row by row,
/// and bit `s` of a set is 1 if square `s` is in it.
fn knight_moves(rows: usize, columns: usize) -> Vec<u128> {
    let mut moves: Vec<u128> = vec![0; rows * columns];
    for (from, targets) in moves.iter_mut().enumerate() {
        for to in 0..rows * columns {
            let down = (from / columns).abs_diff(to / columns);
            let across = (from % columns).abs_diff(to % columns);
            if down * across == 2 {
                *targets |= 1 << to;
            }
        }
    }
    moves
}

/// The squares of a set, lowest first.
fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set ^= 1 << lowest;
        Some(lowest)
    })
}

/// In how many ways a knight on `here` can visit each of the `free` squares once.
fn count_tours(moves: &[u128], here: usize, free: u128) -> u64 {
    if free == 0 {
        return 1;
    }
    let usable: u128 = free | (1 << here);
    let dead_ends = members(free).filter(|&square| (moves[square] & usable).count_ones() <= 1);
    if dead_ends.count() > 1 {
        return 0;
    }
    members(moves[here] & free).map(|next| count_tours(moves, next, free ^ (1 << next))).sum()
}
