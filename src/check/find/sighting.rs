//! Which board and start an output shows, whether or not its tour is right.
//!
//! That is how a program tells what it understood of its input.

use std::fmt;

use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::find::candidate::{Candidate, Content, Doubt};
use crate::check::find::list::{is_move, List, Spelling};
use crate::check::find::measure::{Wanted, FEWEST_SQUARES};
use crate::check::find::printed::Printed;
use crate::check::naming::{Coordinates, PairReadings};

/// The board that an output shows, and its first square as the output writes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sighting {
    pub size: Size,
    first: Option<[i32; 2]>,
}

impl fmt::Display for Sighting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "a board of {}", self.size)?;
        self.first.map_or(Ok(()), |[one, other]| write!(out, ", begun on ({one},{other})"))
    }
}

impl Printed {
    /// `None` if it shows no board. A list shows one only if it covers half of it.
    pub fn sighting(&self) -> Option<Sighting> {
        let candidate = self.likeliest().0.filter(|candidate| !candidate.is_piece())?;
        let size = candidate.own_size();
        let first = match &candidate.content {
            Content::Matrix(matrix) => {
                matrix.first_square().map(|square| [square.row as i32, square.column as i32])
            }
            Content::List(list) if 2 * list.pairs.len() as u64 >= size.area() => Some(list.pairs[0]),
            Content::List(_) => return None,
        };
        (size.area() >= FEWEST_SQUARES).then_some(Sighting { size, first })
    }

    /// Whether it shows a walk on this board, from this start if one is given. If so, the readings of pairs
    /// that are left.
    pub fn shows_walk(
        &self,
        size: Size,
        start: Option<Square>,
        readings: &PairReadings,
    ) -> Option<PairReadings> {
        let squares = size.area();
        self.first_showing(Wanted::Tour { board: size, squares }, |candidate| match &candidate.content {
            Content::Matrix(matrix) => {
                // A larger board without its first or last row has this shape too, but not these numbers.
                let is_whole = matrix.size == size && matrix.count_beyond_area() <= 1;
                let is_shown = is_whole && (start.is_none() || matrix.first_square() == start);
                is_shown.then(|| readings.clone())
            }
            Content::List(list) if [size, size.transposed()].contains(&list.own_size()) => {
                let may_omit_start = list.pairs.len() as u64 + 1 == squares;
                fitting_readings(list, size, readings, |path| match start {
                    Some(start) if may_omit_start && !path.contains(&start) => path[0].is_move_from(start),
                    Some(start) => path[0] == start,
                    None => true,
                })
            }
            Content::List(_) => None,
        })
    }

    /// Whether it shows a path between two squares, with or without the first.
    pub fn shows_path(
        &self,
        size: Size,
        [from, to]: [Square; 2],
        readings: &PairReadings,
    ) -> Option<PairReadings> {
        self.first_showing(Wanted::Route, |candidate| match &candidate.content {
            Content::List(list) if is_move(list.pairs[0], list.pairs[1]) => {
                fitting_readings(list, size, readings, |path| {
                    (path[0] == from || path[0].is_move_from(from)) && path[path.len() - 1] == to
                })
            }
            _ => None,
        })
    }

    fn first_showing(
        &self,
        wanted: Wanted,
        shows: impl Fn(&Candidate) -> Option<PairReadings>,
    ) -> Option<PairReadings> {
        let mut found: Option<PairReadings> = None;
        self.each_candidate(wanted, &mut |candidate| {
            let measure = candidate.measure();
            let is_whole = candidate.doubt != Some(Doubt::Joined) || measure.is_unbroken();
            if found.is_none() && measure.is_walk() && is_whole {
                found = shows(&candidate);
            }
        });
        found
    }
}

/// The readings under which the list lies on the board and passes the test. `None` if there is none.
fn fitting_readings(
    list: &List,
    size: Size,
    readings: &PairReadings,
    fits: impl Fn(&[Square]) -> bool,
) -> Option<PairReadings> {
    let fits_as = |reading: &Coordinates| {
        let path: Option<Vec<Square>> = list.pairs.iter().map(|&pair| reading.square(pair, size)).collect();
        path.is_some_and(|path| fits(&path))
    };
    if list.spelling == Spelling::Chess {
        return fits_as(&Coordinates::CHESS).then(|| readings.clone());
    }
    Some(readings.iter().filter(fits_as).collect()).filter(|left: &PairReadings| left.iter().next().is_some())
}
