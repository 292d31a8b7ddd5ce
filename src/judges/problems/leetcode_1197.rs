//! LeetCode 1197, Minimum Knight Moves: from 0,0 to x,y on a board with no edges.

use crate::board::distance::without_edges;

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        without_edges(x.unsigned_abs(), y.unsigned_abs()) as i32
    }
}

use std::io::{self, Write};

use crate::engine::random::Random;
use crate::judges::input::Input;
use crate::judges::samples::{edges_then_random, within};
use crate::judges::{Checker, Problem, Topic};

struct Solution;

pub const PROBLEM: Problem = Problem {
    name: "leetcode-1197",
    topic: Topic::Distance,
    summary: "on a board with no edges",
    seconds: None,
    solve,
    check: Checker::SameAsSolved,
    inputs,
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/leetcode_1197.rs"),
        crate::judges::solution::FORMULA,
    ]),
};

fn solve(input: &mut Input, output: &mut dyn Write) -> io::Result<()> {
    let (x, y): (i32, i32) = (input.argument("x", -300..=300)?, input.argument("y", -300..=300)?);
    if x.abs() + y.abs() > 300 {
        return Err(input.error("this problem wants |x| + |y| to be at most 300"));
    }
    writeln!(output, "{}", Solution::min_knight_moves(x, y))
}

fn inputs(random: &mut Random) -> Vec<String> {
    let near = [0, 1, -1, 2, -2, 3].into_iter().flat_map(|x| [0, 1, -1, 2, -2].map(|y| (x, y)));
    let far = [(300, 0), (0, -300), (150, 150), (-150, 150), (-200, -100), (1, 299)];
    edges_then_random(near.chain(far).map(|(x, y)| format!("{x}\n{y}\n")), 4..=300, random, |sum, random| {
        let (x, mut sign) = (within(0..=sum, random), || ["", "-"][random.below(2)]);
        format!("{}{x}\n{}{}\n", sign(), sign(), sum - x).replace("-0\n", "0\n")
    })
}
