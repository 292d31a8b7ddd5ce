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

use std::io::{self, Write};

use crate::engine::counters::Counters;
use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::kit::{small_tour, CORNER};
use crate::judges::samples::edges_then_random;
use crate::judges::{Checker, Problem, Topic};
use crate::tour::small::finder::Finder;

struct Solution;

pub const PROBLEM: Problem = Problem {
    name: "leetcode-2596",
    topic: Topic::Check,
    summary: "whether a matrix is a tour from the top left",
    seconds: None,
    solve,
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[include_str!("../solutions/leetcode_2596.rs")]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    input.seek("grid")?;
    let mut numbers: Vec<i32> = Vec::new();
    while numbers.len() < 49 && input.has_more()? {
        numbers.push(input.number("a visit number", 0..=48)?);
    }
    let fits = |side: &usize| {
        side * side == numbers.len() && numbers.iter().all(|&number| (number as usize) < numbers.len())
    };
    let side = (3..=7)
        .find(fits)
        .ok_or_else(|| input.error("give an n by n matrix of numbers below n * n, with n from 3 to 7"))?;
    writeln!(output, "{}", Solution::check_valid_grid(numbers.chunks(side).map(<[i32]>::to_vec).collect()))
}

/// For each side a tour, and the near misses: another start, the way back, and one bad move at either end.
fn inputs(random: &mut Random) -> Vec<String> {
    let grid = |side: u32, path: &[Square]| {
        let step = |row: u32, column: u32| {
            path.iter().take_while(|&&square| square != Square::new(row, column)).count()
        };
        let rows: Vec<Vec<usize>> =
            (0..side).map(|row| (0..side).map(|column| step(row, column)).collect()).collect();
        format!("{rows:?}\n").replace(' ', "")
    };
    let path = |side: u32, start: Square| {
        small_tour(Size::new(side, side), start).unwrap_or_else(|| Size::new(side, side).squares().collect())
    };
    let edges = (3..=7).flat_map(|side| {
        let (tour, mut back, mut first_move, mut last_move) =
            (path(side, CORNER), path(side, CORNER), path(side, CORNER), path(side, CORNER));
        back.reverse();
        first_move[1..].reverse();
        // A path over all but the far corner, and then a jump to it.
        let others = |last: Square| {
            Size::new(side, side).squares().filter(|&square| square != last).collect::<Vec<Square>>()
        };
        let far = Size::new(side, side).corners()[3];
        if let Ok(most) =
            Finder::new().path(&others(far), CORNER, |end| !end.is_move_from(far), 99, &mut Counters::new())
        {
            last_move = [most, vec![far]].concat();
        }
        [tour, path(side, Square::new(2, 2)), back, first_move, last_move].map(|path| grid(side, &path))
    });
    edges_then_random(edges, 3..=7, random, |side, random| {
        let mut path = path(side, CORNER);
        let (one, other) = (random.below(path.len()), random.below(path.len()));
        path.swap(one, other);
        grid(side, &path)
    })
}
