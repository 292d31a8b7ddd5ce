//! What is found: the knight's path, which can be read by step or by square.

use std::sync::OnceLock;

use crate::board::size::Size;
use crate::board::square::Square;
use crate::route::hunt::Route;
use crate::tour::rectangle::tiling::Tiling;
use crate::tour::small::packed::{PackedTour, HOLE};

#[derive(Clone)]
pub struct Answer {
    pub size: Size,
    pub path: Path,
    /// For a path that is listed: one more than the step of each square's first visit, or 0.
    visits: OnceLock<Vec<u32>>,
}

#[derive(Clone)]
pub enum Path {
    Tiled(Tiling),
    Packed(PackedTour),
    Listed(Vec<Square>),
    Route(Route),
}

impl Answer {
    pub fn new(size: Size, path: Path) -> Answer {
        Answer { size, path, visits: OnceLock::new() }
    }

    pub fn route(&self) -> Option<&Route> {
        match &self.path {
            Path::Route(route) => Some(route),
            _ => None,
        }
    }

    pub fn last_step(&self) -> u64 {
        match &self.path {
            Path::Tiled(_) => self.size.area() - 1,
            Path::Packed(tour) => tour.length as u64 - 1,
            Path::Listed(squares) | Path::Route(Route { squares, .. }) => squares.len() as u64 - 1,
        }
    }

    pub fn square(&self, step: u64) -> Square {
        match &self.path {
            Path::Tiled(tiling) => tiling.square(step),
            Path::Packed(tour) => {
                let place = u32::from(tour.places[step as usize]);
                Square::new(place / self.size.columns, place % self.size.columns)
            }
            Path::Listed(squares) | Path::Route(Route { squares, .. }) => squares[step as usize],
        }
    }

    pub fn start(&self) -> Square {
        self.square(0)
    }

    pub fn end(&self) -> Square {
        self.square(self.last_step())
    }

    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + '_ {
        (0..self.last_step() + 1).map(|step| self.square(step))
    }

    /// The step of the first visit, if there is one.
    #[inline]
    pub fn step(&self, square: Square) -> Option<u64> {
        match &self.path {
            Path::Tiled(tiling) => Some(tiling.step(square)),
            Path::Packed(tour) => {
                Some(tour.steps[self.size.index(square)]).filter(|&step| step != HOLE).map(u64::from)
            }
            Path::Listed(squares) | Path::Route(Route { squares, .. }) => {
                let visits = self.visits.get_or_init(|| first_visits(self.size, squares));
                u64::from(visits[self.size.index(square)]).checked_sub(1)
            }
        }
    }

    pub fn is_closed_tour(&self) -> bool {
        self.route().is_none() && self.end().is_move_from(self.start())
    }
}

fn first_visits(size: Size, squares: &[Square]) -> Vec<u32> {
    let mut visits: Vec<u32> = vec![0; size.area() as usize];
    for (step, &square) in squares.iter().enumerate().rev() {
        visits[size.index(square)] = step as u32 + 1;
    }
    visits
}
