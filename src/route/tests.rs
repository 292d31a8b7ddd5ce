use std::time::Duration;

use super::hunt::{Finish, Hunt, Revisits, Route};
use super::shortest;
use crate::board::grid::Board;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::engine::outcome::NoAnswer;
use crate::engine::random::Random;
use crate::naive;

fn is_complete(hunt: &Hunt, walk: &[Square]) -> bool {
    hunt.last_square().map_or(true, |last| walk.last() == Some(&last))
        && hunt.treasures.iter().all(|treasure| walk.contains(treasure))
}

fn assert_legal(hunt: &Hunt, route: &Route) {
    let walk = &route.squares;
    assert!(naive::is_walk(hunt.board, hunt.start, walk) && is_complete(hunt, walk));
    assert!(
        hunt.revisits == Revisits::Allowed
            || naive::is_simple(&walk[usize::from(hunt.finish == Finish::Home)..])
    );
    assert!(route.lower_bound <= route.steps());
}

/// The proven fewest steps, or `None` for a proof that there is no route.
fn proven_steps(hunt: &Hunt, seed: Option<u64>) -> Option<u64> {
    match shortest(hunt, seed, &mut Effort::new(Some(Duration::from_secs(30)))) {
        Ok(route) => {
            assert_legal(hunt, &route);
            assert_eq!(route.lower_bound, route.steps());
            Some(route.steps())
        }
        Err(no_answer) => {
            assert_ne!(no_answer, NoAnswer::OutOfTime);
            None
        }
    }
}

fn random_hunt<'a>(
    board: &'a Board,
    squares: &'a [Square],
    most: usize,
    revisits: Revisits,
    random: &mut Random,
) -> Hunt<'a> {
    let finish = [Finish::LastTreasure, Finish::Home, Finish::At(squares[random.below(squares.len())])]
        [random.below(3)];
    let treasures = &squares[..1 + random.below(most.min(squares.len()))];
    Hunt { board, start: squares[random.below(squares.len())], treasures, finish, revisits }
}

#[test]
fn routes_agree_with_breadth_first_search_over_treasure_collected() {
    let mut random = Random::new(3);
    for round in 0..2500 {
        let size = Size::new(2 + random.below(9) as u32, 3 + random.below(9) as u32);
        let (board, squares) = naive::random_board(size, 35, &mut random);
        let hunt = random_hunt(&board, &squares, 10, Revisits::Allowed, &mut random);
        let fewest = naive::fewest_moves(&board, hunt.start, hunt.treasures, hunt.last_square());
        assert_eq!(proven_steps(&hunt, (round % 2 == 0).then_some(round)), fewest, "round {round}");
    }
}

#[test]
fn routes_without_revisits_agree_with_trying_every_path() {
    let mut random = Random::new(4);
    let mut longer_than_with_revisits = 0;
    for round in 0..4000 {
        let (rows, columns) = [(3, 4), (4, 4), (3, 7), (4, 5), (5, 4), (2, 9)][random.below(6)];
        let (board, squares) = naive::random_board(Size::new(rows, columns), 20, &mut random);
        let hunt = random_hunt(&board, &squares, [5, 21][random.below(2)], Revisits::Forbidden, &mut random);
        let mut lengths = Vec::new();
        naive::each_path(&board, &mut vec![hunt.start], &mut |path| {
            let returns = hunt.finish == Finish::Home && path[path.len() - 1].is_move_from(hunt.start);
            let walk = [path, &path[..usize::from(returns)]].concat();
            lengths.extend(is_complete(&hunt, &walk).then_some(walk.len() as u64 - 1));
        });
        let fewest = lengths.into_iter().min();
        assert_eq!(proven_steps(&hunt, (round % 2 == 0).then_some(round)), fewest, "round {round}");
        longer_than_with_revisits +=
            usize::from(fewest > proven_steps(&Hunt { revisits: Revisits::Allowed, ..hunt }, None));
    }
    assert!(longer_than_with_revisits > 50);
}

#[test]
fn with_no_time_at_all_the_route_is_legal_and_the_bound_true() {
    let mut random = Random::new(5);
    for _ in 0..300 {
        let (board, squares) = naive::random_board(Size::new(9, 12), 10 * random.below(2), &mut random);
        let hunt = random_hunt(&board, &squares, 12, Revisits::Allowed, &mut random);
        let hasty = shortest(&hunt, None, &mut Effort::new(Some(Duration::ZERO))).ok();
        hasty.iter().for_each(|route| assert_legal(&hunt, route));
        let fewest = proven_steps(&hunt, None);
        assert!(hasty.is_some() == fewest.is_some() && hasty.map(|route| route.lower_bound) <= fewest);
    }
}
