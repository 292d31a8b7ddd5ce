//! A legal route and a true bound from the start's distances alone, for when there is no time for more.

use std::collections::HashSet;

use crate::board::distance::by_formula;
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::engine::random::Random;
use crate::route::atlas::{Atlas, Stop};
use crate::route::rotate;

/// The farthest place takes its distance, and only every other move can land on a given colour.
pub fn lower_bound(atlas: &Atlas) -> u64 {
    let farthest = atlas.from_start.iter().copied().max().unwrap_or(0);
    let odd = atlas.from_start[1..].iter().filter(|&&distance| distance % 2 == 1).count() as u64;
    let even = atlas.from_start[1..].len() as u64 - odd;
    // A hunt whose only treasure is under the knight is home without a move.
    let by_colour = if farthest == 0 { 0 } else { (2 * even).max((2 * odd).saturating_sub(1)) };
    by_colour.max(farthest.into())
}

pub fn walk(atlas: &Atlas) -> Vec<Square> {
    if atlas.has_formula() {
        return atlas.walk(&in_strips(atlas), None);
    }
    let mut walk = round_the_tree(atlas);
    if let Some(&last) = atlas.places.get(atlas.finish) {
        let mut way_home = vec![last];
        atlas.extend(&mut way_home, 0, None);
        walk.extend(way_home.iter().rev().skip(1));
    }
    walk
}

/// Steers by the distances on an open board, so walls may defeat it, and so may the time limit.
pub fn walk_without_revisits(atlas: &Atlas, effort: &Effort) -> Option<Vec<Square>> {
    let guess = |from: Square, stop: Stop| by_formula(atlas.board.size(), from, atlas.places[stop]);
    rotate::walk(atlas, &in_strips(atlas), guess, &mut Random::new(0), effort).ok()?
}

/// To and fro across the board, as a field is ploughed.
fn in_strips(atlas: &Atlas) -> Vec<Stop> {
    let strip_height = (3.0 * atlas.board.size().area() as f64 / atlas.finish as f64).sqrt().ceil() as u32;
    let mut order: Vec<Stop> = (0..=atlas.finish).collect();
    order[1..atlas.finish].sort_by_key(|&stop| {
        let (strip, column) = (atlas.places[stop].row / strip_height, atlas.places[stop].column);
        (strip, if strip % 2 == 0 { column } else { !column })
    });
    order
}

/// Out and back along every branch of a tree of shortest ways from the start to the treasures.
fn round_the_tree(atlas: &Atlas) -> Vec<Square> {
    let start = atlas.places[0];
    let parent = |square: Square| atlas.moves_towards(square, 0).next().filter(|_| square != start);
    let mut unvisited: HashSet<Square> = HashSet::new();
    for &treasure in &atlas.places[1..atlas.finish] {
        let mut square = Some(treasure);
        while let Some(new) = square.filter(|&square| square != start && unvisited.insert(square)) {
            square = parent(new);
        }
    }
    let mut walk = vec![start];
    loop {
        let here = walk[walk.len() - 1];
        let child = atlas
            .board
            .moves_from(here)
            .find(|&next| unvisited.contains(&next) && parent(next) == Some(here));
        let Some(next) = child.or_else(|| parent(here)) else { return walk };
        unvisited.remove(&next);
        walk.push(next);
    }
}
