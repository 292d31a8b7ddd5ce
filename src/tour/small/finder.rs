//! One path through a small board, with ties broken well, and broken again if the search gets lost.
//!
//! One bad early choice can cost a depth-first search millions of nodes, while most orders of
//! ties cost next to none. So each attempt gets a small budget, and the next one other ties.

use std::cmp::Reverse;

use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::engine::luby::luby;
use crate::engine::outcome::{NoAnswer, Outcome};
use crate::engine::random::Random;
use crate::tour::small::board::{outermost_first, SmallBoard};

/// For each square of the board: the nodes that the shortest attempt may take, and the rotations that mix a
/// seeded tour.
const NODES_PER_SQUARE: u64 = 4;
const ROTATIONS_PER_SQUARE: usize = 32;

type Mix = fn(Vec<Square>, &dyn Fn(Square) -> bool, &mut Random) -> Vec<Square>;

pub struct Finder {
    seed: u64,
    /// With a seed, how each path that is found is then varied.
    mix: Option<Mix>,
    random: Random,
    /// The squares last searched, kept for a stream of cases on one board.
    last_board: Option<(Vec<Square>, SmallBoard)>,
}

impl Finder {
    pub fn new() -> Finder {
        Finder { seed: 0, mix: None, random: Random::new(0), last_board: None }
    }

    pub fn seeded(seed: Option<u64>) -> Finder {
        seed.map_or(Finder::new(), |seed| Finder {
            seed,
            mix: Some(rotated),
            random: Random::new(seed),
            last_board: None,
        })
    }

    /// Resets the random generator, so that no answer depends on the cases before it.
    pub fn begin_case(&mut self) {
        self.random = Random::new(self.seed);
    }

    /// Puts equally good choices in the order that the seed asks for.
    pub fn vary<T>(&mut self, choices: &mut [T]) {
        if self.mix.is_some() {
            self.random.shuffle(choices);
        }
    }

    /// A path through all of `squares`, at most 128, from `start` to a square that `may_end`.
    pub fn path(
        &mut self,
        squares: &[Square],
        start: Square,
        may_end: impl Fn(Square) -> bool,
        attempts: u32,
        counters: &mut Counters,
    ) -> Outcome<Vec<Square>> {
        for attempt in 0..attempts {
            let mut shuffled: SmallBoard;
            let board: &mut SmallBoard = if attempt == 0 && self.mix.is_none() {
                self.last_board = self.last_board.take().filter(|(known, _)| known == squares);
                let build = || (squares.to_vec(), SmallBoard::new(outermost_first(squares.to_vec())));
                &mut self.last_board.get_or_insert_with(build).1
            } else {
                shuffled = SmallBoard::new(self.roughly_farthest_first(squares, start));
                &mut shuffled
            };
            board.begin(board.spot(start), board.ends(start, &may_end));
            let budget = NODES_PER_SQUARE * squares.len() as u64 * luby(attempt);
            match board.next_tour(&mut (), budget, counters).map(|spots| board.path(&spots)) {
                Err(NoAnswer::OverBudget) => {}
                outcome => {
                    return Ok(match self.mix {
                        Some(mix) => mix(outcome?, &may_end, &mut self.random),
                        None => outcome?,
                    })
                }
            }
        }
        Err(NoAnswer::OverBudget)
    }

    /// Leaves the start's surroundings for last, since most wanted ends lie there.
    fn roughly_farthest_first(&mut self, squares: &[Square], start: Square) -> Vec<Square> {
        let mut order = squares.to_vec();
        order.sort_by_cached_key(|square| {
            let distance = square.row.abs_diff(start.row) + square.column.abs_diff(start.column);
            Reverse(4 * distance as usize + self.random.below(32))
        });
        order
    }
}

/// Warnsdorff's rule funnels most orders of ties into a few tours. Pósa's rotations mix them: join
/// the last square to a neighbour, and reverse the path after that neighbour.
fn rotated(mut path: Vec<Square>, may_end: &dyn Fn(Square) -> bool, random: &mut Random) -> Vec<Square> {
    let mut kept = path.clone();
    let mut pivots: Vec<usize> = Vec::new();
    for _ in 0..ROTATIONS_PER_SQUARE * (path.len() - 1) {
        let last = path[path.len() - 1];
        pivots.clear();
        pivots.extend((0..path.len() - 1).rev().step_by(2).filter(|&step| path[step].is_move_from(last)));
        path[pivots[random.below(pivots.len())] + 1..].reverse();
        if may_end(path[path.len() - 1]) {
            kept.copy_from_slice(&path);
        }
    }
    kept
}
