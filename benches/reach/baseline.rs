//! What one would write without bitboards or formulas.
//!
//! The benchmark runs itself as these programs. The one that lists tours has neighbour lists and recursion, and is
//! tuned as far as that design goes: counters for the degrees, fixed arrays, and numbers copied from a table. It also
//! turns back from a stranded square, without which it takes many minutes.

use std::collections::VecDeque;
use std::io::{self, BufWriter, StdoutLock, Write};

use crate::boards::LEAPS;
use crate::warnsdorff;

struct Plain {
    side: usize,
    neighbours: Vec<([u8; 8], usize)>,
    degrees: [u8; 256],
    /// One more than each square's step; 0 while it is free.
    numbers: [u8; 256],
    numerals: Vec<([u8; 4], usize)>,
    output: BufWriter<StdoutLock<'static>>,
}

/// `tours` answers `m n r c` lines. `all SIDE` lists the tours from the corner, and `distances SIDE` the moves from there.
pub fn run(arguments: &[&str]) {
    let side = |word: &str| word.parse().expect("the side is a number");
    match arguments {
        ["tours"] => warnsdorff::run(),
        ["all", word] => all_tours(side(word)),
        ["distances", word] => distances(side(word)),
        _ => panic!("{arguments:?} is no task of the baseline"),
    }
}

fn all_tours(side: usize) {
    let neighbours = (0..side * side).map(|from| {
        let is_move = |to: &usize| (from / side).abs_diff(to / side) * (from % side).abs_diff(to % side) == 2;
        let near: Vec<usize> = (0..side * side).filter(is_move).collect();
        (std::array::from_fn(|index| near.get(index).map_or(0, |&to| to as u8)), near.len())
    });
    let numeral = |step: usize| {
        let text = format!("{step}    ");
        (std::array::from_fn(|index| text.as_bytes()[index]), text.len() - 3)
    };
    let mut plain = Plain {
        side,
        neighbours: neighbours.collect(),
        degrees: [0; 256],
        numbers: [0; 256],
        numerals: (0..side * side).map(numeral).collect(),
        output: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
    };
    plain.degrees = std::array::from_fn(|at| plain.neighbours.get(at).map_or(0, |near| near.1 as u8));
    plain.visit(0, 1);
}

/// Breadth-first search, printed from a table of numerals.
fn distances(side: usize) {
    let mut moves: Vec<u16> = vec![u16::MAX; side * side];
    let mut queue: VecDeque<(usize, usize)> = VecDeque::from([(0, 0)]);
    moves[0] = 0;
    while let Some((row, column)) = queue.pop_front() {
        for (down, right) in LEAPS {
            let to = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if to.0 < side && to.1 < side && moves[to.0 * side + to.1] == u16::MAX {
                moves[to.0 * side + to.1] = moves[row * side + column] + 1;
                queue.push_back(to);
            }
        }
    }
    let numerals: Vec<String> = (0..=side).map(|number| format!("{number} ")).collect();
    let mut line: Vec<u8> = Vec::new();
    for row in moves.chunks(side) {
        line.clear();
        row.iter().for_each(|&number| line.extend_from_slice(numerals[usize::from(number)].as_bytes()));
        line.pop();
        line.push(b'\n');
        io::stdout().write_all(&line).expect("the output can be written");
    }
}

impl Plain {
    fn visit(&mut self, here: u8, number: u8) {
        self.numbers[usize::from(here)] = number;
        if usize::from(number) == self.side * self.side {
            self.print();
        }
        let (near, count) = self.neighbours[usize::from(here)];
        let (mut moves, mut length): ([u8; 8], usize) = ([0; 8], 0);
        for &next in &near[..count] {
            self.degrees[usize::from(next)] -= 1;
            if self.numbers[usize::from(next)] == 0 {
                (moves[length], length) = (next, length + 1);
            }
        }
        let strands = |&next: &u8| self.degrees[usize::from(next)] == 0;
        let is_hopeless =
            usize::from(number) + 1 < self.side * self.side && moves[..length].iter().any(strands);
        if !is_hopeless {
            moves[..length].iter().for_each(|&next| self.visit(next, number + 1));
        }
        near[..count].iter().for_each(|&next| self.degrees[usize::from(next)] += 1);
        self.numbers[usize::from(here)] = 0;
    }

    fn print(&mut self) {
        let (mut text, mut at): ([u8; 512], usize) = ([0; 512], 0);
        for row in self.numbers[..self.side * self.side].chunks(self.side) {
            for &number in row {
                let (numeral, length) = self.numerals[usize::from(number) - 1];
                text[at..at + 4].copy_from_slice(&numeral);
                at += length;
            }
            text[at - 1] = b'\n';
        }
        text[at] = b'\n';
        self.output.write_all(&text[..=at]).expect("the output can be written");
    }
}
