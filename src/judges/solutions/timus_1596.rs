// Timus 1596.
//
// Problem: find a closed knight's tour of an N by M board, with sides from 6 to 1000, and print
// for each square the code of the move that leaves it.
//
// Idea: a knight changes colour with every move, so there is no closed tour if both sides are odd.
// Otherwise cut the board into blocks of 6 by 6, of which the last in each direction grows to at
// most 11. Every such block has a closed tour. Two closed tours that lie side by side become one
// if a move a-b of the one and a move c-d of the other can be swapped for the moves a-c and b-d:
//
//     a - b         a   b
//             =>    |   |
//     c - d         c   d
//
// Each block is joined in this way to the block on its left, or at the left edge to the one above.
//
// Cost: O(N M). There are at most four sizes of block, and each is toured only once.

use std::collections::HashMap;
use std::ops::Range;

const BLOCK: usize = 6;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    if rows % 2 == 1 && columns % 2 == 1 {
        println!("No solution");
        return;
    }
    for row in Rings::tour(rows, columns).codes().chunks(columns) {
        let line: String = row.iter().flat_map(|&code| [char::from(b'0' + code), ' ']).collect();
        println!("{}", line.trim_end());
    }
}

/// Cuts a side into the sides of the blocks.
fn cut(side: usize) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = (0..side / BLOCK).map(|n| n * BLOCK..(n + 1) * BLOCK).collect();
    parts.last_mut().unwrap().end = side;
    parts
}

/// Closed tours of parts of the board. They have no direction, so joining two reverses nothing.
struct Rings {
    rows: usize,
    columns: usize,
    /// For each square, the two squares that it is linked to.
    links: Vec<[usize; 2]>,
}

impl Rings {
    /// One ring over the whole board.
    fn tour(rows: usize, columns: usize) -> Rings {
        let mut rings = Rings { rows, columns, links: vec![[0; 2]; rows * columns] };
        let mut block_tours: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
        for block_rows in cut(rows) {
            for block_columns in cut(columns) {
                let (height, width) = (block_rows.len(), block_columns.len());
                let (top, left) = (block_rows.start, block_columns.start);
                let block_tour = block_tours.entry((height, width)).or_insert_with(|| {
                    let is_beside_corner = |last: usize| neighbours(height, width, last).any(|to| to == 0);
                    tour_from_corner(height, width, is_beside_corner)
                });
                let on_board = |&square: &usize| (top + square / width) * columns + left + square % width;
                let ring: Vec<usize> = block_tour.iter().map(on_board).collect();
                rings.add(&ring);
                if left > 0 {
                    rings.join(&ring, |to| to % columns < left && block_rows.contains(&(to / columns)));
                } else if top > 0 {
                    rings.join(&ring, |to| to / columns < top && block_columns.contains(&(to % columns)));
                }
            }
        }
        rings
    }

    fn add(&mut self, ring: &[usize]) {
        let length = ring.len();
        for (step, &square) in ring.iter().enumerate() {
            self.links[square] = [ring[(step + length - 1) % length], ring[(step + 1) % length]];
        }
    }

    /// Joins a new ring to the tour so far, by the first swap that fits in the target block.
    fn join(&mut self, ring: &[usize], is_in_target: impl Fn(usize) -> bool) {
        let (rows, columns) = (self.rows, self.columns);
        for &a in ring {
            for c in neighbours(rows, columns, a).filter(|&c| is_in_target(c)) {
                for (b, d) in (0..4).map(|choice| (self.links[a][choice / 2], self.links[c][choice % 2])) {
                    if is_in_target(d) && neighbours(rows, columns, b).any(|square| square == d) {
                        self.swap([a, b], [c, d]);
                        return;
                    }
                }
            }
        }
        unreachable!("every kind of joint has been tried, and each has a swap");
    }

    /// Replaces the links a-b and c-d by a-c and b-d.
    fn swap(&mut self, [a, b]: [usize; 2], [c, d]: [usize; 2]) {
        for &(square, old, new) in &[(a, b, c), (b, a, d), (c, d, a), (d, c, b)] {
            let side = usize::from(self.links[square][1] == old);
            self.links[square][side] = new;
        }
    }

    /// Walks once round the ring, and notes each move's code: its place in `MOVES`, from 1.
    fn codes(&self) -> Vec<u8> {
        let mut codes: Vec<u8> = vec![0; self.links.len()];
        let (mut previous, mut here) = (self.links[0][0], 0);
        while codes[here] == 0 {
            let [one, other] = self.links[here];
            let next = if one == previous { other } else { one };
            // With at least 6 columns, no two moves change a square's number by the same amount.
            let leads_to_next = |&(down, right): &(isize, isize)| {
                here.wrapping_add_signed(down * self.columns as isize + right) == next
            };
            codes[here] = MOVES.iter().position(leads_to_next).unwrap() as u8 + 1;
            (previous, here) = (here, next);
        }
        codes
    }
}
