//! The search over a list of squares, on the narrowest word that holds them, and within a budget.
//!
//! Bits follow the list, not the board. So any shape of up to 128 squares fits, and the order of
//! the list is the order in which ties are broken.

use std::cmp::Reverse;

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::search::{Bitboard, Guide, Position, Search, Spot, CAPACITY};

/// A tour, in as many entries as the board has squares.
pub type Spots = [Spot; CAPACITY];

pub struct SmallBoard {
    pub squares: Vec<Square>,
    search: Width,
}

enum Width {
    Narrow(Box<Search<u64>>),
    Wide(Box<Search<u128>>),
}

impl SmallBoard {
    pub fn new(squares: Vec<Square>) -> SmallBoard {
        let is_move = |from: usize, to: usize| squares[from].is_move_from(squares[to]);
        let search = match squares.len() {
            count @ ..=64 => Width::Narrow(Box::new(Search::new(count, is_move))),
            count => Width::Wide(Box::new(Search::new(count, is_move))),
        };
        SmallBoard { squares, search }
    }

    pub fn spot(&self, square: Square) -> Spot {
        self.squares.iter().position(|&listed| listed == square).expect("the square is listed") as Spot
    }

    /// The squares that pass the test, and have the colour on which a tour from `start` ends.
    pub fn ends(&self, start: Square, may_end: impl Fn(Square) -> bool) -> u128 {
        let colour = start.colour().after(self.squares.len() as u64 - 1);
        self.those(|square| (square.colour() == colour) & may_end(square))
    }

    pub fn those(&self, test: impl Fn(Square) -> bool) -> u128 {
        u128::those(self.squares.len(), |spot| test(self.squares[spot]))
    }

    pub fn begin(&mut self, start: Spot, ends: u128) {
        match &mut self.search {
            Width::Narrow(search) => search.begin(start, ends as u64),
            Width::Wide(search) => search.begin(start, ends),
        }
    }

    /// The next tour. Over budget, the search stops at the next dead end, and can be asked again.
    pub fn next_tour(
        &mut self,
        guide: &mut impl Guide,
        nodes: u64,
        counters: &mut Counters,
    ) -> Outcome<Spots> {
        let meter = &mut Meter { guide, nodes_left: nodes as i64, counters };
        let (tour, is_exhausted) = match &mut self.search {
            Width::Narrow(search) => (search.next_with(meter), search.is_exhausted()),
            Width::Wide(search) => (search.next_with(meter), search.is_exhausted()),
        };
        tour.ok_or(if is_exhausted { Reason::Exhausted.into() } else { NoAnswer::OverBudget })
    }

    /// One greedy walk, if it makes a tour. It has one node at each depth, so it is counted afterwards.
    pub fn greedy_tour(&mut self, counters: &mut Counters) -> Option<Spots> {
        let mut guide = GreedyGuide { length: 0 };
        let tour = match &mut self.search {
            Width::Narrow(search) => search.next_with(&mut guide),
            Width::Wide(search) => search.next_with(&mut guide),
        };
        for nodes in &mut counters.nodes_at_depth[..guide.length.into()] {
            *nodes += 1;
        }
        counters.greatest_depth = counters.greatest_depth.max(usize::from(guide.length) - 1);
        counters.dead_ends += u64::from(tour.is_none());
        tour
    }

    pub fn path(&self, spots: &Spots) -> Vec<Square> {
        spots[..self.squares.len()].iter().map(|&spot| self.squares[usize::from(spot)]).collect()
    }
}

/// Follows another guide, and counts.
struct Meter<'a, G> {
    guide: &'a mut G,
    nodes_left: i64,
    counters: &'a mut Counters,
}

impl<G: Guide> Guide for Meter<'_, G> {
    fn candidates<B: Bitboard>(&self, position: &Position<B>) -> B {
        self.guide.candidates(position)
    }

    fn choose<B: Bitboard>(&self, position: &Position<B>, untried: B) -> Spot {
        self.guide.choose(position, untried)
    }

    fn enter<B: Bitboard>(&mut self, position: &Position<B>, candidates: B) {
        self.nodes_left -= 1;
        let depth = usize::from(position.length - 1) % CAPACITY;
        self.counters.nodes_at_depth[depth] += 1;
        if candidates.is_empty() {
            self.counters.greatest_depth = self.counters.greatest_depth.max(depth);
            self.counters.dead_ends += u64::from(!position.is_tour());
        }
        self.guide.enter(position, candidates);
    }

    fn pauses(&self) -> bool {
        self.nodes_left <= 0
    }
}

/// Warnsdorff's own method: take the best move, and never look back.
struct GreedyGuide {
    length: u8,
}

impl Guide for GreedyGuide {
    fn candidates<B: Bitboard>(&self, position: &Position<B>) -> B {
        let best = position.degrees.least(position.moves & position.free);
        if best.is_empty() {
            best
        } else {
            B::only(best.first())
        }
    }

    fn choose<B: Bitboard>(&self, _: &Position<B>, untried: B) -> Spot {
        untried.first()
    }

    fn enter<B: Bitboard>(&mut self, position: &Position<B>, _: B) {
        self.length = position.length;
    }
}

/// Tries moves in the order of the list, so tours come in the dictionary's order.
pub struct InOrder;

impl Guide for InOrder {
    fn choose<B: Bitboard>(&self, _: &Position<B>, untried: B) -> Spot {
        untried.first()
    }
}

/// Farthest from the centre first, since the rim is what gets stranded; then in reading order.
pub fn outermost_first(mut squares: Vec<Square>) -> Vec<Square> {
    let twice_middle = |coordinate: fn(&Square) -> u32| {
        let coordinates = || squares.iter().map(coordinate);
        coordinates().min().unwrap_or(0) + coordinates().max().unwrap_or(0)
    };
    let centred = Size::new(twice_middle(|square| square.row) + 1, twice_middle(|square| square.column) + 1);
    squares.sort_by_cached_key(|&square| (Reverse(centred.remoteness(square)), square));
    squares
}
