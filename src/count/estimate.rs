//! Estimating the number of tours: the tree of partial tours that the `sampler` walks, and the interval.

use std::fmt;

use crate::board::grid::Board;
use crate::board::square::Square;
use crate::complete::domains::members;
use crate::count::limits::Uncounted;
use crate::count::natural::Natural;
use crate::count::sampler::{Run, Sampler, Tree};
use crate::count::threads::Team;
use crate::engine::random::Random;
use crate::tour::ending::{Ending, Kind};

const POPULATION: usize = 5000;
const RUNS: usize = 200;
/// Fewer runs than this say too little about their own spread.
const FEWEST_RUNS: usize = 8;

/// About how many tours there are. [`Tours::estimate`](crate::Tours::estimate) makes it.
///
/// ```
/// let estimate = knights_tour::Board::rectangle(3, 4)?.tours().estimate()?;
/// assert_eq!((estimate.value, estimate.margin), (16.0, 0.0));
/// assert_eq!(estimate.to_string(), "1.600e1 +- 0%");
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimated number of tours.
    pub value: f64,
    /// Half the width of the 95% interval, as a share of the value. It is 0 if the count is exact.
    pub margin: f64,
}

impl Estimate {
    pub(crate) fn exactly(count: &Natural) -> Estimate {
        Estimate { value: count.to_u128().map_or(f64::INFINITY, |count| count as f64), margin: 0.0 }
    }

    /// From what independent runs have each found.
    pub(crate) fn of_totals(totals: &[f64]) -> Estimate {
        if totals.iter().all(|&total| total == totals[0]) {
            return Estimate { value: totals[0], margin: 0.0 };
        }
        let runs = totals.len() as f64;
        let mean = totals.iter().sum::<f64>() / runs;
        let variance = totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>() / (runs - 1.0);
        // Student's t for 95%, by the first terms of its series in the degrees of freedom.
        let t = 1.96 + 2.37 / (runs - 1.0) + 3.2 / (runs - 1.0).powi(2);
        Estimate { value: mean, margin: t * (variance / runs).sqrt() / mean }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.value == 0.0 {
            write!(out, "0 +- 0%")
        } else if self.margin == 0.0 {
            write!(out, "{:.3e} +- 0%", self.value)
        } else {
            write!(out, "{:.3e} +- {:.1}%", self.value, (self.margin * 1000.0).ceil() / 10.0)
        }
    }
}

/// The open squares are numbered, and a set of them is a bitboard.
type Squares = u128;

#[derive(Clone, Copy)]
pub struct Walk {
    unvisited: Squares,
    /// Where the tour may still end.
    ends: Squares,
    knight: usize,
    /// The product of `FREEDOM` over the unvisited squares: a guess at how many ways there are to finish.
    freedom: f64,
}

/// A square with d neighbours left can be passed in d(d − 1)/2 ways. The squares compete for their
/// neighbours, so only a power of that counts; 0.45 was found by trial.
const FREEDOM: [f64; 9] = [0.0, 1.0, 1.0, 1.64, 2.24, 2.82, 3.38, 3.94, 4.48];

/// A walk whose last square is not yet settled has about so many times as many ways to finish.
const OPEN_END: f64 = 6.0;

pub struct PartialTours {
    neighbours: Vec<Squares>,
    roots: [Vec<Walk>; 1],
}

impl Sampler<PartialTours> {
    /// It counts what [`count`](crate::count::count) does, on a board of 3 to 128 squares.
    pub fn of_tours(board: &Board, start: Option<Square>, ending: Ending) -> Sampler<PartialTours> {
        let squares: Vec<Square> = board.open_squares().collect();
        let set = |is_in: &dyn Fn(Square) -> bool| -> Squares {
            squares.iter().enumerate().map(|(index, &square)| Squares::from(is_in(square)) << index).sum()
        };
        let neighbours: Vec<Squares> =
            squares.iter().map(|&square| set(&|next| next.is_move_from(square))).collect();
        let walk = |visited: Squares, knight: usize, ends: Squares| {
            let unvisited = set(&|_| true) & !visited;
            let ways = |square: usize| {
                FREEDOM[(neighbours[square] & (unvisited | 1 << knight)).count_ones() as usize]
            };
            Walk {
                unvisited,
                ends: ends & unvisited,
                knight,
                freedom: members(unvisited).map(ways).product(),
            }
        };
        let mut first_walks: Vec<Walk> = Vec::new();
        let wants_cycles = ending.kind == Kind::Closed && ending.square.is_none();
        if wants_cycles {
            // A cycle passes a corner once. Walk it from the lower of its two neighbours there to the higher.
            let corner =
                (0..squares.len()).min_by_key(|&square| neighbours[square].count_ones()).unwrap_or(0);
            for last in members(neighbours[corner]) {
                let seconds = members(neighbours[corner]).filter(|&second| second < last);
                first_walks.extend(seconds.map(|second| walk(1 << corner | 1 << second, second, 1 << last)));
            }
        } else {
            for (index, &first) in
                squares.iter().enumerate().filter(|&(_, &square)| start.unwrap_or(square) == square)
            {
                let colour = first.colour().after(board.open_count() - 1);
                first_walks.push(walk(
                    1 << index,
                    index,
                    set(&|last| last.colour() == colour && ending.allows(first, last)),
                ));
            }
        }
        first_walks.retain(|walk| walk.freedom > 0.0);
        Sampler { tree: PartialTours { neighbours, roots: [first_walks] }, population: POPULATION }
    }

    /// With a time limit it makes runs until that has passed.
    pub fn estimate(&self, seed: u64, team: &Team) -> Result<Estimate, Uncounted> {
        let mut seeds = Random::new(seed);
        let mut runs: Vec<Run> = Vec::new();
        loop {
            let finished = self.add_runs(RUNS, &mut seeds, team, &mut runs);
            if let Some(run) = runs.first().filter(|run| run.is_exact) {
                return Ok(Estimate { value: run.total, margin: 0.0 });
            } else if finished.is_err() || !team.deadline.has_limit() {
                break;
            }
        }
        let totals: Vec<f64> = runs.iter().map(|run| run.total).collect();
        if totals.len() < FEWEST_RUNS {
            Err(Uncounted::OutOfTime)
        } else if totals.iter().all(|&total| total == 0.0) {
            Err(Uncounted::NoSample)
        } else {
            Ok(Estimate::of_totals(&totals))
        }
    }
}

impl Tree for PartialTours {
    type Walk = Walk;

    fn roots(&self) -> &[Vec<Walk>] {
        &self.roots
    }

    /// Makes each move after which a tour is not plainly impossible. A move counts if it completes a tour.
    fn extend(&self, walk: &Walk, mut go_on: impl FnMut(Walk)) -> u32 {
        // Each of the knight's neighbours loses it as a neighbour. One that is left with a single
        // neighbour must come next or last, and one that is left with none must come next and last.
        let targets = self.neighbours[walk.knight] & walk.unvisited;
        let (mut freedom, mut dead_ends): (f64, Squares) = (walk.freedom, 0);
        let mut degrees = [0; 8];
        for (degree, square) in degrees.iter_mut().zip(members(targets)) {
            *degree = (self.neighbours[square] & walk.unvisited).count_ones() as usize;
            if *degree == 0 {
                return u32::from(walk.unvisited == 1 << square && walk.ends == walk.unvisited);
            }
            dead_ends |= Squares::from(*degree == 1) << square;
            freedom *= FREEDOM[*degree] / FREEDOM[*degree + 1];
        }
        for (degree, square) in degrees.into_iter().zip(members(targets)) {
            let unvisited = walk.unvisited ^ 1 << square;
            let last = dead_ends & unvisited;
            let ends = walk.ends & if last == 0 { unvisited } else { last };
            if ends != 0 && last & last.wrapping_sub(1) == 0 {
                go_on(Walk { unvisited, ends, knight: square, freedom: freedom / FREEDOM[degree] });
            }
        }
        0
    }

    fn promise(&self, walk: &Walk) -> f64 {
        let has_one_end = walk.ends & (walk.ends - 1) == 0;
        walk.freedom * if has_one_end { 1.0 } else { OPEN_END }
    }
}
