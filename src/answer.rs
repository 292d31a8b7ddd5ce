//! What is found: the knight's path, which can be read by step or by square.

use std::cell::OnceCell;

use crate::board::size::Size;
use crate::board::square::Square;
use crate::route::hunt::Route;
use crate::tour::rectangle::tiling::Tiling;

pub struct Answer {
    size: Size,
    pub path: Path,
    /// For a path that is listed: one more than the step of each square's first visit, or 0.
    visits: OnceCell<Vec<u32>>,
}

pub enum Path {
    Tiled(Tiling),
    Tour(Vec<Square>),
    Route(Route),
}

impl Answer {
    pub fn new(size: Size, path: Path) -> Answer {
        Answer { size, path, visits: OnceCell::new() }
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
            Path::Tour(squares) | Path::Route(Route { squares, .. }) => squares.len() as u64 - 1,
        }
    }

    pub fn square(&self, step: u64) -> Square {
        match &self.path {
            Path::Tiled(tiling) => tiling.square(step),
            Path::Tour(squares) | Path::Route(Route { squares, .. }) => squares[step as usize],
        }
    }

    pub fn end(&self) -> Square {
        self.square(self.last_step())
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..=self.last_step()).map(|step| self.square(step))
    }

    /// The step of the first visit, if there is one.
    #[inline]
    pub fn step(&self, square: Square) -> Option<u64> {
        match &self.path {
            Path::Tiled(tiling) => Some(tiling.step(square)),
            Path::Tour(squares) | Path::Route(Route { squares, .. }) => {
                let visits = self.visits.get_or_init(|| first_visits(self.size, squares));
                u64::from(visits[self.size.index(square)]).checked_sub(1)
            }
        }
    }

    pub fn is_closed_tour(&self) -> bool {
        self.route().is_none() && self.end().is_move_from(self.square(0))
    }
}

fn first_visits(size: Size, squares: &[Square]) -> Vec<u32> {
    let mut visits: Vec<u32> = vec![0; size.area() as usize];
    for (step, &square) in squares.iter().enumerate().rev() {
        visits[size.index(square)] = step as u32 + 1;
    }
    visits
}
