//! Depth-first search for a Hamiltonian path: step forward while there is a move, else step back.
//!
//! A [`Strategy`] says which moves are worth trying and in what order. [`Tuned`] orders them by
//! Warnsdorff's rule and prunes only what cannot succeed, so an exhausted search is a proof.
//! A node costs a few dozen operations on bitboards, and nothing is allocated.

use crate::board::bitboard::{Bitboard, Spot, CAPACITY};
use crate::engine::effort::{Effort, OutOfTime};
use crate::tour::search::degrees::Degrees;
use crate::tour::search::table::MoveTable;

/// The knight, part of the way through a path.
pub struct Position<'a> {
    pub table: &'a MoveTable,
    pub here: Spot,
    /// The squares not yet visited.
    pub free: Bitboard,
    /// For each square, its moves to free squares.
    pub degrees: Degrees,
    /// Where the path may end.
    pub ends: Bitboard,
}

pub trait Strategy {
    /// The moves worth trying from here.
    fn candidates(position: &Position) -> Bitboard {
        position.table.moves(position.here) & position.free
    }

    /// Which of the `untried` moves comes next. Warnsdorff's rule: the one with the fewest onward moves.
    fn choose(position: &Position, untried: Bitboard) -> Spot {
        position.degrees.least(untried).first()
    }

    /// Whether a path of the full length holds no square twice.
    fn is_simple(_path: &[Spot]) -> bool {
        true
    }
}

pub struct Tuned;

impl Strategy for Tuned {
    fn candidates(position: &Position) -> Bitboard {
        let Position { free, degrees, ends, .. } = *position;
        let next = position.table.moves(position.here) & free;
        // A square with no free neighbour can only be both next and last.
        let stranded = !degrees.zero(free).is_empty() && free.more_than_one();
        // Out of the knight's reach, one free neighbour is a way in with no way out.
        let must_be_last = degrees.at_most_one(free).without(next);
        let cannot_end = must_be_last.more_than_one() || !must_be_last.without(ends).is_empty();
        if stranded || cannot_end || !free.meets(ends) {
            Bitboard::EMPTY
        } else {
            next
        }
    }
}

pub enum Searched {
    /// The first `square_count` entries are the path.
    Found([Spot; CAPACITY]),
    Exhausted,
    OverBudget,
}

/// Looks for a path from `start` through every square of the table to one of `ends`.
pub fn search<S: Strategy>(
    table: &MoveTable,
    start: Spot,
    ends: Bitboard,
    node_budget: u64,
    effort: &mut Effort,
) -> Result<Searched, OutOfTime> {
    let mut position = Position { table, here: start, free: table.all, degrees: table.degrees, ends };
    let mut path: [Spot; CAPACITY] = [start; CAPACITY];
    let mut untried: [Bitboard; CAPACITY] = [Bitboard::EMPTY; CAPACITY];
    let mut depth = 0;
    for node in 0..node_budget {
        effort.check_time_at(node as usize)?;
        effort.enter(depth);
        position.visit(path[depth]);

        let is_full = depth + 1 == table.square_count;
        if is_full && ends.contains(position.here) && S::is_simple(&path[..=depth]) {
            return Ok(Searched::Found(path));
        }
        let mut choices = if is_full { Bitboard::EMPTY } else { S::candidates(&position) };
        effort.dead_ends += u64::from(choices.is_empty());
        while choices.is_empty() {
            if depth == 0 {
                return Ok(Searched::Exhausted);
            }
            depth -= 1;
            position.retreat_to(path[depth]);
            choices = untried[depth];
        }

        let next = S::choose(&position, choices);
        untried[depth] = choices.without(Bitboard::only(next));
        depth += 1;
        path[depth] = next;
    }
    Ok(Searched::OverBudget)
}

impl Position<'_> {
    fn visit(&mut self, spot: Spot) {
        self.here = spot;
        self.free = self.free.without(Bitboard::only(spot));
        self.degrees.lower(self.table.moves(spot));
    }

    fn retreat_to(&mut self, previous: Spot) {
        self.degrees.raise(self.table.moves(self.here));
        self.free = self.free | Bitboard::only(self.here);
        self.here = previous;
    }
}
