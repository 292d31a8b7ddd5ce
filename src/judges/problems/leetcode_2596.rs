//! LeetCode 2596, Check Knight Tour Configuration: is this matrix a tour from the top left?

use crate::board::size::Size;
use crate::board::square::Square;
use crate::tour::numbering::in_order;

impl Solution {
    pub fn check_valid_grid(grid: Vec<Vec<i32>>) -> bool {
        let size = Size::new(grid.len() as u32, grid.len() as u32);
        let numbered = grid.concat().into_iter().map(|number| number as u64).zip(size.squares());
        in_order(numbered.collect()).is_ok_and(|path| {
            path[0].1 == Square::new(0, 0) && path.windows(2).all(|pair| pair[1].1.is_move_from(pair[0].1))
        })
    }
}

// Not bundled.

use std::io::{self, Write};

use crate::judges::input::Input;
use crate::judges::{verify, Problem, Submission};

struct Solution;

pub const PROBLEM: Problem = Problem {
    name: "leetcode-2596",
    summary: "whether a matrix is a tour from the top left",
    solve,
    check: |input, output| verify::same_as(solve, input, output),
    submission: Submission::Method(include_str!("leetcode_2596.rs")),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    input.seek("grid")?;
    let mut numbers: Vec<i32> = Vec::new();
    while numbers.len() < 49 && input.has_more()? {
        numbers.push(input.number("a visit number", 0..=48)? as i32);
    }
    let fits = |side: &usize| {
        side * side == numbers.len() && numbers.iter().all(|&number| (number as usize) < numbers.len())
    };
    let side = (3..=7)
        .find(fits)
        .ok_or_else(|| input.error("give an n by n matrix of numbers below n * n, with n from 3 to 7"))?;
    writeln!(output, "{}", Solution::check_valid_grid(numbers.chunks(side).map(<[i32]>::to_vec).collect()))
}
