//! Reading a matrix of visit numbers back into a sequence of squares.

use crate::board::square::Square;

/// Two squares that hold the same number.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub number: u64,
    pub squares: [Square; 2],
}

/// The squares, sorted by their numbers.
pub fn in_order(mut numbered: Vec<(u64, Square)>) -> Result<Vec<(u64, Square)>, Repeat> {
    numbered.sort_unstable();
    match numbered.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(pair) => Err(Repeat { number: pair[0].0, squares: [pair[0].1, pair[1].1] }),
        None => Ok(numbered),
    }
}
