//! A rectangle that fits a bitboard gets one greedy walk before anything cleverer is tried.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::search::{Spot, CAPACITY};
use crate::tour::ending::Kind;
use crate::tour::small::board::{outermost_first, SmallBoard};
use crate::tour::small::packed::{PackedTour, Packer};

/// All that does not depend on the start, kept for a stream of cases on one board.
pub struct SmallRectangle {
    pub size: Size,
    board: SmallBoard,
    packer: Packer,
    /// Each square's spot, in reading order.
    spots: Vec<Spot>,
    /// Where a tour may end, by the colour of its start.
    ends: [u128; 2],
}

impl SmallRectangle {
    /// `None` if the rectangle is too large.
    pub fn new(size: Size) -> Option<SmallRectangle> {
        let squares = (size.area() <= CAPACITY as u64).then(|| size.squares().collect())?;
        let board = SmallBoard::new(outermost_first(squares));
        Some(SmallRectangle {
            size,
            packer: Packer::new(size, &board.squares)?,
            spots: size.squares().map(|square| board.spot(square)).collect(),
            ends: [Square::new(0, 0), Square::new(0, 1)].map(|start| board.ends(start, |_| true)),
            board,
        })
    }

    pub fn attempt(&mut self, start: Square, kind: Kind, counters: &mut Counters) -> Option<PackedTour> {
        let ends = match kind {
            Kind::Any => self.ends[start.colour() as usize],
            _ => self.board.ends(start, |end| kind.allows(start, end)),
        };
        self.board.begin(self.spots[self.size.index(start)], ends);
        let spots = self.board.greedy_tour(counters)?;
        Some(self.packer.pack(&spots))
    }
}
