use super::{count, plain_sweep, Estimate, Goal, Halves, Sampler, Square, Team};
use crate::board::grid::Board;
use crate::board::size::Size;
use crate::count::limits::{Limit, Uncounted};
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::random::Random;
use crate::naive;
use crate::tour::ending::{Ending, Kind};

#[test]
fn counts_agree_with_listing_every_tour() {
    let mut random = Random::new(7);
    let mut not_zero = 0;
    for round in 0..400 {
        let (board, squares) = match round % 4 {
            0 => naive::random_board(Size::new(3, 4 + random.below(4) as u32), 8, &mut random),
            1 => naive::walked_board(Size::new(9, 9), 1 + random.below(24), &mut random),
            _ => naive::walked_board(
                Size::new(5, 4 + random.below(2) as u32),
                1 + random.below(19),
                &mut random,
            ),
        };
        let tours: Vec<_> = squares
            .iter()
            .flat_map(|&from| naive::tour_ends(&board, from).into_iter().map(move |to| (from, to)))
            .collect();
        let (first, last) =
            (squares[0], squares[random.below(squares.len()).max(random.below(2) * (squares.len() - 1))]);
        for kind in [Kind::Any, Kind::Closed, Kind::Open] {
            for (start, square) in
                [(None, None), (Some(first), None), (Some(first), Some(last)), (None, Some(last))]
            {
                let ending = Ending { kind, square };
                let listed = |start: Option<_>| {
                    tours
                        .iter()
                        .filter(|&&(from, to)| start.unwrap_or(from) == from && ending.allows(from, to))
                        .count()
                };
                let expected = match (start, square, kind) {
                    (None, Some(_), Kind::Closed | Kind::Open) => continue,
                    (_, None, Kind::Closed) => listed(Some(first)).div_ceil(2),
                    _ => listed(start),
                };
                let counted =
                    count(&board, start, ending, &Deadline::new(None), &mut Counters::new()).unwrap();
                assert_eq!(counted.to_string(), expected.to_string(), "{board:?} {start:?} {ending:?}");
                not_zero += usize::from(expected > 0);
            }
        }
    }
    assert!(not_zero > 1500, "{not_zero}");
}

#[test]
fn a_count_that_cannot_fit_is_refused_before_any_work() {
    for (rows, columns, kind) in [(6, 100_000, Kind::Any), (100_000, 6, Kind::Closed), (5, 5000, Kind::Any)] {
        let (board, mut counters) = (Board::full(Size::new(rows, columns)), Counters::new());
        let ending = Ending { kind, square: None };
        let counted = count(&board, None, ending, &Deadline::new(Some(Default::default())), &mut counters);
        assert_eq!(counted.err(), Some(Uncounted::Over(Limit::Memory)));
    }
}

fn goals(squares: &[Square], random: &mut Random) -> [Goal; 5] {
    let (first, other) = (squares[0], squares[1 + random.below(squares.len() - 1)]);
    [Goal::Cycles, Goal::Paths, Goal::From(other), Goal::AwayFrom(first), Goal::Between(first, other)]
}

#[test]
fn the_halves_agree_with_the_plain_sweep_on_any_number_of_threads() {
    let (mut random, deadline) = (Random::new(8), Deadline::new(None));
    let mut not_zero = 0;
    for round in 0..90 {
        let size = [(4, 5), (5, 5), (6, 5), (3, 8), (7, 4), (4, 8), (6, 6), (7, 6), (8, 5)][round % 9];
        let size = Size::new(size.0, size.1);
        let (board, squares) = if round < 6 {
            (Board::full(size), size.squares().collect())
        } else {
            naive::walked_board(size, 14 + random.below(18), &mut random)
        };
        for goal in goals(&squares, &mut random) {
            let Some(halves) = Halves::new(&board, goal) else { continue };
            let mut team = Team::new(&deadline);
            team.threads = 1 + round % 3;
            let expected =
                plain_sweep(&board, goal, usize::MAX, &deadline, &mut Counters::new()).unwrap().to_u128();
            assert_eq!(
                halves.count(&team, &mut Counters::new()).unwrap().to_u128(),
                expected,
                "{board:?} {goal:?}"
            );
            not_zero += usize::from(expected != Some(0));
        }
    }
    assert!(not_zero > 120, "{not_zero}");
}

#[test]
fn about_95_of_100_intervals_hold_the_count() {
    let deadline = Deadline::new(None);
    let (whole, corner) = (Board::full(Size::new(6, 6)), Some(Square::default()));
    let holed: Board = "N.....\n......\n..##..\n......\n......\n......".parse().unwrap();
    let mut held = 0;
    for (board, start, kind) in [
        (&whole, corner, Kind::Any),
        (&whole, None, Kind::Closed),
        (&whole, None, Kind::Open),
        (&holed, corner, Kind::Any),
    ] {
        let exact = count(board, start, Ending::of(kind), &deadline, &mut Counters::new())
            .unwrap()
            .to_u128()
            .unwrap() as f64;
        let mut sampler = Sampler::of_tours(board, start, Ending::of(kind));
        sampler.population = 40;
        for seed in 0..50 {
            let estimate = sampler.estimate(seed, &Team::new(&deadline)).unwrap();
            held += usize::from((estimate.value - exact).abs() <= estimate.margin * estimate.value);
        }
    }
    assert!((180..=198).contains(&held), "{held} of 200");
}

#[test]
fn a_sampler_that_drops_no_walk_counts_exactly() {
    let (mut random, deadline) = (Random::new(9), Deadline::new(None));
    for _ in 0..40 {
        let (board, squares) = naive::walked_board(Size::new(6, 6), 8 + random.below(12), &mut random);
        for kind in [Kind::Any, Kind::Closed, Kind::Open] {
            for (start, square) in
                [(None, None), (Some(squares[0]), None), (Some(squares[0]), squares.last().copied())]
            {
                let ending = Ending { kind, square };
                let exact = count(&board, start, ending, &deadline, &mut Counters::new()).unwrap();
                let estimate = Sampler::of_tours(&board, start, ending).estimate(0, &Team::new(&deadline));
                assert_eq!(estimate, Ok(Estimate::exactly(&exact)), "{board:?} {start:?} {ending:?}");
            }
        }
    }
}
