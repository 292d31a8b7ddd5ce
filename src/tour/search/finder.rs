//! The tuned search with its ties broken well, and broken again if it gets lost.
//!
//! One bad early choice can cost a depth-first search millions of nodes, while most orders of
//! ties cost next to none. So each attempt gets a small budget, and the next one other ties.

use std::cmp::Reverse;

use crate::board::square::Square;
use crate::engine::effort::{luby, Effort, OutOfTime};
use crate::engine::random::Random;
use crate::tour::search::depth_first::{search, Searched, Tuned};
use crate::tour::search::table::MoveTable;

/// The nodes of the shortest attempt, for each square to be covered.
const ATTEMPT_NODES_PER_SQUARE: u64 = 4;

pub enum Attempted {
    Found(Vec<Square>),
    Exhausted,
    GaveUp,
}

pub struct Finder {
    seed: Option<u64>,
    random: Random,
    /// The squares last searched and their moves, kept for a stream of cases on one board.
    last_board: Option<(Vec<Square>, Box<MoveTable>)>,
}

impl Finder {
    pub fn new(seed: Option<u64>) -> Finder {
        Finder { seed, random: Random::new(seed.unwrap_or(0)), last_board: None }
    }

    /// Forgets the chance drawn so far, so that no answer depends on the cases before it.
    pub fn begin_case(&mut self) {
        self.random = Random::new(self.seed.unwrap_or(0));
    }

    /// Puts equally good choices in the order that the seed asks for.
    pub fn vary<T>(&mut self, choices: &mut [T]) {
        if self.seed.is_some() {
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
        effort: &mut Effort,
    ) -> Result<Attempted, OutOfTime> {
        let end_colour = start.colour().after(squares.len() as u64 - 1);
        for attempt in 0..attempts {
            let shuffled: MoveTable;
            let table: &MoveTable = if attempt == 0 && self.seed.is_none() {
                self.outermost_first(squares)
            } else {
                shuffled = self.roughly_farthest_first(squares, start);
                &shuffled
            };

            let ends = table.those(|square| (square.colour() == end_colour) & may_end(square));
            let budget = ATTEMPT_NODES_PER_SQUARE * squares.len() as u64 * luby(attempt);
            match search::<Tuned>(table, table.spot(start), ends, budget, effort)? {
                Searched::Found(spots) => {
                    let path = spots[..squares.len()].iter().map(|&spot| table.square(spot));
                    return Ok(Attempted::Found(path.collect()));
                }
                Searched::Exhausted => return Ok(Attempted::Exhausted),
                Searched::OverBudget => {}
            }
        }
        Ok(Attempted::GaveUp)
    }

    fn outermost_first(&mut self, squares: &[Square]) -> &MoveTable {
        if self.last_board.as_ref().is_some_and(|(known, _)| known != squares) {
            self.last_board = None;
        }
        let build = || (squares.to_vec(), Box::new(MoveTable::new(&by_distance_from_centre(squares))));
        &self.last_board.get_or_insert_with(build).1
    }

    /// Leaves the start's surroundings for last, since most wanted ends lie there.
    fn roughly_farthest_first(&mut self, squares: &[Square], start: Square) -> MoveTable {
        let mut order = squares.to_vec();
        order.sort_by_cached_key(|square| {
            let distance = square.row.abs_diff(start.row) + square.column.abs_diff(start.column);
            Reverse(4 * distance as usize + self.random.below(32))
        });
        MoveTable::new(&order)
    }
}

/// Farthest from the centre first, since the rim is what gets stranded; then in reading order.
pub fn by_distance_from_centre(squares: &[Square]) -> Vec<Square> {
    let twice_middle = |coordinate: fn(&Square) -> u32| {
        let coordinates = || squares.iter().map(coordinate);
        coordinates().min().unwrap_or(0) + coordinates().max().unwrap_or(0)
    };
    let (row, column) = (twice_middle(|square| square.row), twice_middle(|square| square.column));
    let mut order = squares.to_vec();
    order.sort_by_cached_key(|&square| {
        (Reverse((2 * square.row).abs_diff(row).pow(2) + (2 * square.column).abs_diff(column).pow(2)), square)
    });
    order
}
