//! What one would write without bitboards: neighbour lists, sorted moves, recursion.
//!
//! The benchmark runs itself as this program. It is tuned as far as that design goes: counters for
//! the degrees, fixed arrays, ties broken towards the rim, and numbers copied from a table. When it
//! lists all tours it also turns back from a stranded square, without which it takes many minutes.

use std::collections::VecDeque;
use std::io::{self, BufWriter, StdoutLock, Write};

use crate::boards::LEAPS;

struct Plain {
    side: usize,
    neighbours: Vec<([u8; 8], usize)>,
    degrees: [u8; 256],
    /// One more than each square's step; 0 while it is free.
    numbers: [u8; 256],
    wants_all: bool,
    numerals: Vec<([u8; 4], usize)>,
    output: BufWriter<StdoutLock<'static>>,
}

/// `baseline tours SIDE` answers `m n r c` lines; `all` lists the tours from the corner, and
/// `distances` the moves from there.
pub fn run(task: &str, side: usize) {
    if task == "distances" {
        return distances(side);
    }
    let remoteness =
        |at: usize| (2 * (at / side) + 1).abs_diff(side).pow(2) + (2 * (at % side) + 1).abs_diff(side).pow(2);
    let neighbours = (0..side * side).map(|from| {
        let is_move = |to: &usize| (from / side).abs_diff(to / side) * (from % side).abs_diff(to % side) == 2;
        let mut near: Vec<usize> = (0..side * side).filter(is_move).collect();
        near.sort_by_key(|&to| std::cmp::Reverse(remoteness(to)));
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
        wants_all: task == "all",
        numerals: (0..side * side).map(numeral).collect(),
        output: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
    };
    let degrees: [u8; 256] =
        std::array::from_fn(|at| plain.neighbours.get(at).map_or(0, |near| near.1 as u8));
    for line in io::read_to_string(io::stdin()).expect("the input is text").lines() {
        let mut numbers = line.split(' ').skip(2).flat_map(str::parse::<usize>);
        let start = numbers.next().unwrap_or(0) * side + numbers.next().unwrap_or(0);
        (plain.degrees, plain.numbers) = (degrees, [0; 256]);
        plain.visit(start as u8, 1);
    }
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
    fn visit(&mut self, here: u8, number: u8) -> bool {
        self.numbers[usize::from(here)] = number;
        if usize::from(number) == self.side * self.side {
            self.print();
            if !self.wants_all {
                return true;
            }
        }
        let (near, count) = self.neighbours[usize::from(here)];
        let (mut moves, mut length): ([u8; 8], usize) = ([0; 8], 0);
        for &next in &near[..count] {
            self.degrees[usize::from(next)] -= 1;
            if self.numbers[usize::from(next)] == 0 {
                let mut place = length;
                // When all tours are wanted the order saves nothing, so no time is spent on it.
                while !self.wants_all
                    && place > 0
                    && self.degrees[usize::from(moves[place - 1])] > self.degrees[usize::from(next)]
                {
                    (moves[place], place) = (moves[place - 1], place - 1);
                }
                (moves[place], length) = (next, length + 1);
            }
        }
        let strands = |&next: &u8| self.degrees[usize::from(next)] == 0;
        let is_hopeless = self.wants_all
            && usize::from(number) + 1 < self.side * self.side
            && moves[..length].iter().any(strands);
        if !is_hopeless && moves[..length].iter().any(|&next| self.visit(next, number + 1)) {
            return true;
        }
        near[..count].iter().for_each(|&next| self.degrees[usize::from(next)] += 1);
        self.numbers[usize::from(here)] = 0;
        false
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
