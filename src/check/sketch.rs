//! Somebody's answer as it was read, right or wrong, kept so that it can be drawn.

use crate::board::square::Square;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub struct Sketch {
    /// The puzzle last judged.
    pub puzzle: Option<Puzzle>,
    /// Each square with the number that the answer gives it, in the order of those numbers.
    pub visits: Vec<(u64, Square)>,
    /// The visits are all there, so a replay adds none.
    pub is_whole: bool,
    /// Where the first fault is.
    pub marked: Vec<Square>,
}
