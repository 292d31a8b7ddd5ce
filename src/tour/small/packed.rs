//! A tour of a board of up to 128 squares, in two small arrays, ready to be printed.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::search::CAPACITY;
use crate::tour::small::board::Spots;

/// The step of a square that the tour does not visit.
pub const HOLE: u8 = u8::MAX;

#[derive(Clone)]
pub struct PackedTour {
    /// For each step its square's place in reading order, and for each place its step.
    pub places: [u8; CAPACITY],
    pub steps: [u8; CAPACITY],
    pub length: usize,
}

/// Each spot's place in reading order.
pub struct Packer(Vec<u8>);

impl Packer {
    /// `None` if the board, holes included, is too large.
    pub fn new(size: Size, squares: &[Square]) -> Option<Packer> {
        let places = || squares.iter().map(|&square| size.index(square) as u8).collect();
        (size.area() <= CAPACITY as u64).then(|| Packer(places()))
    }

    #[inline]
    pub fn pack(&self, spots: &Spots) -> PackedTour {
        let mut tour = PackedTour { places: [0; CAPACITY], steps: [HOLE; CAPACITY], length: self.0.len() };
        for (step, &spot) in spots[..self.0.len()].iter().enumerate() {
            let place = self.0[usize::from(spot)];
            tour.places[step] = place;
            tour.steps[usize::from(place) % CAPACITY] = step as u8;
        }
        tour
    }
}
