//! What the problems' lists of legal inputs are made of.

use std::ops::RangeInclusive;

use crate::board::notation::Name;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::random::Random;
use crate::input::CHESSBOARD;

/// How many random inputs follow the edges.
const RANDOM_INPUTS: u32 = 40;

pub fn within(range: RangeInclusive<u32>, random: &mut Random) -> u32 {
    range.start() + random.below((range.end() - range.start()) as usize + 1) as u32
}

pub fn square_on(size: Size, random: &mut Random) -> Square {
    Square::new(within(0..=size.rows - 1, random), within(0..=size.columns - 1, random))
}

/// The edges, and then inputs made from a size that grows through the range. Small sizes are
/// commoner, since a small failure is easier to mend.
pub fn edges_then_random(
    edges: impl IntoIterator<Item = String>,
    sizes: RangeInclusive<u32>,
    random: &mut Random,
    make: impl Fn(u32, &mut Random) -> String,
) -> Vec<String> {
    let (least, most) = (f64::from(*sizes.start()), f64::from(*sizes.end()));
    let ceiling = |round: u32| {
        (least * (most / least).powf(f64::from(round) / f64::from(RANDOM_INPUTS))).round() as u32
    };
    let made =
        (1..=RANDOM_INPUTS).map(|round| make(within(ceiling(round - 1)..=ceiling(round), random), random));
    let mut seen = std::collections::HashSet::new();
    edges.into_iter().chain(made).filter(|input| seen.insert(input.clone())).collect()
}

/// Cases after a line that counts them.
pub fn counted(cases: impl IntoIterator<Item = String>) -> String {
    let cases: Vec<String> = cases.into_iter().collect();
    format!("{}\n{}", cases.len(), cases.concat())
}

/// Lines of two squares: each pair from a1 alone, those from each other square together, and then all.
pub fn pairs_of_squares() -> Vec<Vec<String>> {
    let names = || {
        CHESSBOARD.squares().map(|square| Name::of(Square::new(7 - square.column, square.row), CHESSBOARD))
    };
    let by_start: Vec<Vec<String>> =
        names().map(|from| names().map(|to| format!("{from} {to}\n")).collect()).collect();
    let alone = by_start[0].iter().map(|line| vec![line.clone()]);
    alone.chain(by_start[1..].iter().cloned()).chain([by_start.concat()]).collect()
}
