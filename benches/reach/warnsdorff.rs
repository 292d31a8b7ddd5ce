//! The rival on files of cases: Warnsdorff's rule on an array with a border, as a strong contestant would write it.
//!
//! It keeps each square's degree, breaks ties towards the rim, and after a dead end starts again with other ties.
//! It proves nothing, so every case must have a tour, and sides from 6 to 1000.

use std::io::{self, Write};

use crate::boards::{Random, LEAPS};

/// No move from a square of the board leaves the border.
const BORDER: usize = 2;
/// A power of two, so that a remainder can replace the bounds checks.
const CELLS: usize = 1 << 20;
/// A cell's priority is its degree times this, less its distance from the centre. The lowest is visited next.
const DEGREE: i32 = 1 << 24;
/// The priority of the border and of visited squares. It stays far above the others, however often it is lowered.
const BLOCKED: i32 = 1 << 30;
const FLUSH_BYTES: usize = 1 << 16;

struct Walker {
    rows: usize,
    columns: usize,
    /// The priorities on the empty board, which are kept while the size stays the same.
    empty_board: Vec<i32>,
    priorities: Box<[i32; CELLS]>,
    steps: Box<[u32; CELLS]>,
    random: Random,
}

/// Answers the `m n r c` lines on standard input.
pub fn run() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let numbers: Vec<usize> = input.split_ascii_whitespace().flat_map(str::parse).collect();
    let mut walker = Walker {
        rows: 0,
        columns: 0,
        empty_board: Vec::new(),
        priorities: vec![0; CELLS].try_into().expect("the length fits"),
        steps: vec![0; CELLS].try_into().expect("the length fits"),
        random: Random::new(1),
    };
    let (mut text, mut length): (Vec<u8>, usize) = (vec![0; 2 * FLUSH_BYTES], 0);
    for case in numbers.chunks_exact(4) {
        walker.resize(case[0], case[1]);
        walker.find_tour(walker.cell(case[2], case[3]));
        for row in 0..walker.rows {
            length = write_row(&walker.steps[walker.cell(row, 0)..][..walker.columns], &mut text, length);
            if length > FLUSH_BYTES {
                io::stdout().write_all(&text[..length]).expect("the output can be written");
                length = 0;
            }
        }
        text[length] = b'\n';
        length += 1;
    }
    io::stdout().write_all(&text[..length]).expect("the output can be written");
}

/// Writes from `start` on, and returns the new length of the text.
fn write_row(steps: &[u32], text: &mut [u8], mut start: usize) -> usize {
    for &step in steps {
        let digits = (step | 1).ilog10() as usize + 1;
        let mut rest = step;
        for digit in text[start..start + digits].iter_mut().rev() {
            (*digit, rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        text[start + digits] = b' ';
        start += digits + 1;
    }
    text[start - 1] = b'\n';
    start
}

impl Walker {
    fn stride(&self) -> usize {
        self.columns + 2 * BORDER
    }

    fn cell(&self, row: usize, column: usize) -> usize {
        (row + BORDER) * self.stride() + column + BORDER
    }

    fn resize(&mut self, rows: usize, columns: usize) {
        if (rows, columns) == (self.rows, self.columns) {
            return;
        }
        (self.rows, self.columns) = (rows, columns);
        self.empty_board.clear();
        self.empty_board.resize((rows + 2 * BORDER) * self.stride(), BLOCKED);
        // How many lines of the board lie at this distance from a line.
        let lines_at = |distance: i32, line: i32, side: usize| {
            i32::from(line >= distance) + i32::from(line + distance < side as i32)
        };
        let off_centre = |line: i32, side: usize| (2 * line + 1 - side as i32).pow(2);
        for row in 0..rows as i32 {
            let first = self.cell(row as usize, 0);
            for (column, priority) in (0..).zip(&mut self.empty_board[first..first + columns]) {
                let degree = lines_at(1, row, rows) * lines_at(2, column, columns)
                    + lines_at(2, row, rows) * lines_at(1, column, columns);
                *priority = degree * DEGREE - off_centre(row, rows) - off_centre(column, columns);
            }
        }
    }

    fn find_tour(&mut self, start: usize) {
        for restarts in 0.. {
            let priorities = &mut self.priorities[..self.empty_board.len()];
            priorities.copy_from_slice(&self.empty_board);
            if restarts > 0 {
                let noise = 4 * restarts * (self.rows + self.columns);
                priorities.iter_mut().for_each(|priority| *priority -= self.random.below(noise) as i32);
            }
            if self.walk(start) {
                return;
            }
        }
    }

    /// False if the walk meets a dead end.
    fn walk(&mut self, start: usize) -> bool {
        let offsets: [isize; 8] = LEAPS.map(|(down, right)| down * self.stride() as isize + right);
        let (priorities, steps) = (&mut *self.priorities, &mut *self.steps);
        let last_step = (self.rows * self.columns - 1) as u32;
        let mut here = start;
        for step in 0..last_step {
            (steps[here % CELLS], priorities[here % CELLS]) = (step, BLOCKED);
            // With the priority above the cell in one word, the least word is the best move, and no branch is needed.
            let mut best = i64::MAX;
            for offset in offsets {
                let next = here.wrapping_add_signed(offset) % CELLS;
                priorities[next] -= DEGREE;
                best = best.min(i64::from(priorities[next]) << 32 | next as i64);
            }
            if (best >> 32) as i32 > BLOCKED / 2 {
                return false;
            }
            here = best as u32 as usize;
        }
        steps[here] = last_step;
        true
    }
}
