//! The three searches of the textbooks, as strategies of the one depth-first search.
//!
//! They know no theorem and prune nothing, so that their node counts show what each idea is worth.

use crate::board::bitboard::{Bitboard, Spot};
use crate::board::square::{Square, LEAPS};
use crate::engine::effort::Effort;
use crate::engine::outcome::{Outcome, Reason};
use crate::engine::random::Random;
use crate::tour::ending::Ending;
use crate::tour::search::depth_first::{search, Position, Searched, Strategy};
use crate::tour::search::finder::by_distance_from_centre;
use crate::tour::search::table::MoveTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Textbook {
    BruteForce,
    Backtracking,
    Warnsdorff,
}

/// Every sequence of moves of the full length, visited squares included, judged only at its end.
struct BruteForce;

impl Strategy for BruteForce {
    fn candidates(position: &Position) -> Bitboard {
        position.table.moves(position.here)
    }

    fn choose(position: &Position, untried: Bitboard) -> Spot {
        Backtracking::choose(position, untried)
    }

    fn is_simple(path: &[Spot]) -> bool {
        (1..path.len()).all(|step| !path[..step].contains(&path[step]))
    }
}

/// Free squares only, in the fixed order of [`LEAPS`].
struct Backtracking;

impl Strategy for Backtracking {
    fn choose(position: &Position, untried: Bitboard) -> Spot {
        let from = position.table.square(position.here);
        let turn =
            |spot: Spot| LEAPS.iter().position(|&leap| from.after(leap) == position.table.square(spot));
        let (mut best, mut rest) = (untried.first(), untried);
        loop {
            rest = rest.without(Bitboard::only(rest.first()));
            if rest.is_empty() {
                return best;
            }
            best = std::cmp::min_by_key(best, rest.first(), |&spot| turn(spot));
        }
    }
}

/// Free squares only, fewest onward moves first.
struct Warnsdorff;

impl Strategy for Warnsdorff {}

impl Textbook {
    /// A tour of `squares`, at most 128. The seed reorders Warnsdorff's ties; the others have none.
    pub fn tour(
        self,
        squares: &[Square],
        start: Square,
        ending: Ending,
        seed: Option<u64>,
        effort: &mut Effort,
    ) -> Outcome<Vec<Square>> {
        let mut order = by_distance_from_centre(squares);
        if let Some(seed) = seed {
            Random::new(seed).shuffle(&mut order);
        }
        let table = MoveTable::new(&order);
        let first = table.spot(start);
        let ends = table.those(|square| ending.allows(start, square));
        let searched = match self {
            Textbook::BruteForce => {
                effort.method = "brute force";
                search::<BruteForce>(&table, first, ends, u64::MAX, effort)?
            }
            Textbook::Backtracking => {
                effort.method = "backtracking";
                search::<Backtracking>(&table, first, ends, u64::MAX, effort)?
            }
            Textbook::Warnsdorff => {
                effort.method = "Warnsdorff's rule";
                search::<Warnsdorff>(&table, first, ends, u64::MAX, effort)?
            }
        };
        match searched {
            Searched::Found(spots) => {
                Ok(spots[..squares.len()].iter().map(|&spot| table.square(spot)).collect())
            }
            Searched::Exhausted | Searched::OverBudget => Err(Reason::Exhausted.into()),
        }
    }
}
