use super::existence::decide;
use super::tiling::Tiling;
use crate::board::grid::Board;
use crate::board::size::{Size, MAX_SIDE};
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::engine::random::Random;
use crate::naive;
use crate::tour::ending::Kind;
use crate::tour::small::board::SmallBoard;
use crate::tour::small::finder::Finder;

const KINDS: [Kind; 3] = [Kind::Any, Kind::Closed, Kind::Open];
const MOST_NODES: u64 = 50_000;

fn sizes(longest: u32) -> impl Iterator<Item = Size> {
    (1..=longest).flat_map(move |rows| (1..=longest).map(move |columns| Size::new(rows, columns)))
}

/// The tiling, if the theorems promise one, after checking its cost and both its ends.
fn tile(size: Size, start: Square, kind: Kind, seed: Option<u64>) -> Option<Tiling> {
    let mut counters = Counters::new();
    let tiling = Tiling::new(size, start, kind, &mut Finder::seeded(seed), &mut counters).ok()?;
    assert!(counters.nodes() <= MOST_NODES, "{size} {start:?} {kind:?} {seed:?}: {} nodes", counters.nodes());
    assert_eq!(tiling.square(0), start);
    assert!(kind.allows(start, tiling.square(size.area() - 1)), "{size} {start:?} {kind:?}");
    Some(tiling)
}

fn assert_steps(tiling: &Tiling, size: Size, steps: std::ops::Range<u64>) {
    for step in steps {
        let square = tiling.square(step);
        assert!(size.contains(square) && tiling.step(square) == step, "{size}, step {step}");
        assert!((step..).zip(tiling.run(step)).take(3).all(|(step, square)| tiling.step(square) == step));
        assert!(step == 0 || square.is_move_from(tiling.square(step - 1)), "{size}, step {step}");
    }
}

#[test]
fn the_theorems_agree_with_trying_every_path() {
    for size in sizes(12).filter(|size| size.area() <= 21) {
        for start in size.squares() {
            let ends = naive::tour_ends(&Board::full(size), start);
            for kind in KINDS {
                let exists = ends.iter().any(|&end| kind.allows(start, end));
                assert_eq!(decide(size, start, kind).is_ok(), exists, "{size} {start:?} {kind:?}");
            }
        }
    }
}

#[test]
fn the_theorems_agree_with_the_pruned_search_on_larger_boards() {
    for size in sizes(11).filter(|size| (22..=33).contains(&size.area())) {
        let mut board = SmallBoard::new(size.squares().collect());
        for start in size.squares() {
            for kind in KINDS {
                board.begin(board.spot(start), board.those(|end| kind.allows(start, end)));
                let exists = board.next_tour(&mut (), u32::MAX.into(), &mut Counters::new()).is_ok();
                assert_eq!(decide(size, start, kind).is_ok(), exists, "{size} {start:?} {kind:?}");
            }
        }
    }
}

#[test]
fn every_start_that_the_theorems_allow_is_toured() {
    let thin =
        (14..=30).flat_map(|length| [Size::new(3, length), Size::new(length, 4), Size::new(5, length)]);
    for size in sizes(13).chain(thin) {
        for (start, kind) in size.squares().flat_map(|start| KINDS.map(|kind| (start, kind))) {
            let tiling = tile(size, start, kind, None);
            assert_eq!(tiling.is_some(), decide(size, start, kind).is_ok());
            tiling.iter().for_each(|tiling| assert_steps(tiling, size, 0..size.area()));
        }
    }
}

#[test]
fn seeded_tours_hold_on_boards_of_every_scale() {
    let mut random = Random::new(2);
    for round in 0..4000 {
        let mut side = || match random.below(4) {
            0 => 3 + random.below(4) as u32,
            1 => MAX_SIDE - random.below(12) as u32,
            _ => 3 + random.below(45) as u32,
        };
        let size = Size::new(side(), side());
        let mut place = |side: u32| match random.below(3) {
            0 => random.below(side as usize) as u32,
            1 => random.below(side.min(14) as usize) as u32,
            _ => side - 1 - random.below(side.min(14) as usize) as u32,
        };
        let start = Square::new(place(size.rows), place(size.columns));
        if let Some(tiling) = tile(size, start, KINDS[round % 3], Some(round as u64)) {
            let from = random.bits() % size.area();
            assert_steps(&tiling, size, from..size.area().min(from + 300));
        }
    }
}
