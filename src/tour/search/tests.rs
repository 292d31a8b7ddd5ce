use super::depth_first::{search, Searched, Tuned};
use super::finder::{Attempted, Finder};
use super::table::MoveTable;
use super::textbook::Textbook;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::engine::random::Random;
use crate::naive;
use crate::tour::ending::Ending;

const CORNER: Square = Square::new(0, 0);

fn squares(rows: u32, columns: u32) -> Vec<Square> {
    Size::new(rows, columns).squares().collect()
}

#[test]
fn the_pruned_search_agrees_with_trying_every_path() {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        let (board, walk) = naive::walked_board(Size::new(5, 5), 1 + random.below(18), &mut random);
        let (start, end) = (walk[random.below(walk.len())], walk[random.below(walk.len())]);
        let may_end = |square: Square| square >= end;
        let exists = naive::tour_ends(&board, start).into_iter().any(may_end);
        match Finder::new(None).path(&walk, start, may_end, u32::MAX, &mut Effort::new(None)).unwrap() {
            Attempted::Found(path) => {
                assert!(naive::is_tour(&board, start, &path) && may_end(path[path.len() - 1]))
            }
            _ => assert!(!exists, "{walk:?} {start:?} {end:?}"),
        }
    }
}

/// Pruning changes no answer, so only the size of the tree shows that each rule is at work.
#[test]
fn pruning_keeps_the_tree_small() {
    let table = MoveTable::new(&squares(3, 6));
    let nodes = |ends| {
        let mut effort = Effort::new(None);
        assert!(matches!(search::<Tuned>(&table, 0, ends, u64::MAX, &mut effort), Ok(Searched::Exhausted)));
        (effort.nodes, effort.dead_ends, effort.greatest_depth)
    };
    assert_eq!([nodes(table.all), nodes(table.moves(0))], [(65, 32, 9), (23, 14, 5)]);
}

#[test]
fn the_tuned_order_never_backs_up_on_the_chessboard() {
    let (all, mut finder, mut effort) = (squares(8, 8), Finder::new(None), Effort::new(None));
    for &start in &all {
        assert!(matches!(finder.path(&all, start, |_| true, 1, &mut effort), Ok(Attempted::Found(_))));
    }
    assert_eq!((effort.nodes, effort.dead_ends), (64 * 64, 0));
    let Ok(Attempted::Found(path)) = finder.path(&squares(3, 4), CORNER, |_| true, 1, &mut effort) else {
        panic!()
    };
    assert_eq!((path[7], path[11]), (Square::new(2, 3), Square::new(1, 0)));
}

#[test]
fn a_seed_changes_the_path_and_each_case_begins_afresh() {
    let mut finder = Finder::new(Some(1));
    let path =
        |finder: &mut Finder| match finder.path(&squares(6, 6), CORNER, |_| true, 99, &mut Effort::new(None))
        {
            Ok(Attempted::Found(path)) => path,
            _ => panic!(),
        };
    let first = path(&mut finder);
    assert!(first != path(&mut finder) && first != path(&mut Finder::new(None)));
    finder.begin_case();
    assert_eq!(first, path(&mut finder));
    let mut choices: Vec<u32> = (0..20).collect();
    finder.vary(&mut choices);
    assert!(choices.windows(2).any(|pair| pair[0] > pair[1]));
}

#[test]
fn the_textbook_searches_visit_as_many_nodes_as_their_recursive_forms() {
    fn recurse(size: Size, path: &mut Vec<Square>, textbook: Textbook, nodes: &mut u64) -> bool {
        *nodes += 1;
        if path.len() as u64 == size.area() {
            return naive::is_simple(path);
        }
        size.moves_from(path[path.len() - 1]).any(|next| {
            if textbook == Textbook::Backtracking && path.contains(&next) {
                return false;
            }
            path.push(next);
            let is_tour = recurse(size, path, textbook, nodes);
            path.pop();
            is_tour
        })
    }
    for (textbook, rows, columns) in
        [(Textbook::BruteForce, 3, 4), (Textbook::Backtracking, 4, 4), (Textbook::Backtracking, 5, 5)]
    {
        let (mut effort, mut nodes) = (Effort::new(None), 0);
        let found =
            textbook.tour(&squares(rows, columns), CORNER, Ending::default(), None, &mut effort).is_ok();
        assert_eq!(found, recurse(Size::new(rows, columns), &mut vec![CORNER], textbook, &mut nodes));
        assert_eq!(effort.nodes, nodes);
    }
}
