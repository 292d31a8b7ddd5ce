use super::count;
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
