// UVa 11643, Knight Tour.
//
// Problem: on an N by N board, with N from 4 to 1000, find the length of the shortest closed route
// of a knight through K given squares, with K at most 16. There are up to 100 cases.
//
// Idea: a formula gives the distance between any two squares, so the board is never searched. What
// is left is the travelling salesman problem, for which Held and Karp's dynamic programme finds
// the shortest way through each set of stops to each last stop.
//
// Cost: O(2^K K²) for each case, whatever N is.
//
// UVa takes no Rust. Submit what `knight bundle uva-11643 --lang cpp` prints.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut next_number = || -> u32 { words.next().unwrap().parse().unwrap() };
    for case in 1..=next_number() {
        let side = next_number();
        let count = next_number();
        let stops: Vec<Square> =
            (0..count).map(|_| Square { row: next_number() - 1, column: next_number() - 1 }).collect();
        let distances: Vec<Vec<u32>> =
            stops.iter().map(|&from| stops.iter().map(|&to| distance(side, from, to)).collect()).collect();
        println!("Case {case}: {}", shortest_round_trip(&distances));
    }
}

fn shortest_round_trip(distances: &[Vec<u32>]) -> u32 {
    const NO_WAY: u32 = u32::MAX / 2;
    // A round trip can begin anywhere, so the last stop is home. The others are the bits of a set.
    let home = distances.len() - 1;
    // shortest[set][last] is the length of the shortest way from home through the set to `last`.
    let mut shortest: Vec<[u32; 16]> = vec![[NO_WAY; 16]; 1 << home];
    shortest[0][home] = 0;
    let go_on_to = |ways: &[u32; 16], next: usize| -> u32 {
        ways.iter().zip(&distances[next]).map(|(way, leg)| way + leg).min().unwrap()
    };
    for set in 1..shortest.len() {
        for last in (0..home).filter(|last| set & (1 << last) != 0) {
            shortest[set][last] = go_on_to(&shortest[set ^ (1 << last)], last);
        }
    }
    go_on_to(&shortest[shortest.len() - 1], home)
}
