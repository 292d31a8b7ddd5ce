//! The shortest route that collects a board's treasure.
//!
//! With the `atlas` of distances it is a travelling-salesman path. `improve` finds a good order,
//! `bound` says how good any order can be, and `exact` closes the gap between them; `ordering` leads
//! the three. Without revisits that bound still holds, and `self_avoiding` tries to meet it.

mod atlas;
mod bound;
mod costs;
mod exact;
mod hasty;
pub mod hunt;
mod improve;
mod obstacles;
mod ordering;
mod rotate;
mod self_avoiding;
#[cfg(test)]
mod tests;
mod weave;

use crate::board::square::Square;
use crate::engine::effort::{Effort, OutOfTime};
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::engine::random::Random;
use crate::route::atlas::Atlas;
use crate::route::costs::Costs;
use crate::route::hunt::{Hunt, Revisits, Route};
use crate::route::ordering::Ordering;

/// With revisits there is always a route, however little time there is.
pub fn shortest(hunt: &Hunt, seed: Option<u64>, effort: &mut Effort) -> Outcome<Route> {
    effort.method = "breadth-first search";
    let mut atlas = Atlas::new(hunt).map_err(Reason::Unreachable)?;
    // Without revisits even a hasty walk takes a search, so it is made while there is time.
    let mut in_reserve: Option<Vec<Square>> = None;
    if hunt.revisits == Revisits::Forbidden {
        obstacles::check(hunt)?;
        in_reserve = hasty::walk_without_revisits(&atlas, effort)?;
    }
    match search(hunt, &mut atlas, seed, effort) {
        Err(NoAnswer::OutOfTime) => {
            let walk = match hunt.revisits {
                Revisits::Allowed => hasty::walk(&atlas),
                Revisits::Forbidden => in_reserve.ok_or(OutOfTime)?,
            };
            Ok(hunt.route(walk, hasty::lower_bound(&atlas)))
        }
        outcome => outcome,
    }
}

fn search(hunt: &Hunt, atlas: &mut Atlas, seed: Option<u64>, effort: &mut Effort) -> Outcome<Route> {
    let costs = Costs::measure(atlas, effort)?;
    let mut ordering = Ordering::new(&costs, hasty::lower_bound(atlas));
    if hunt.revisits == Revisits::Forbidden {
        return self_avoiding::shortest(hunt, atlas, ordering, seed, effort);
    }
    // Out of time or not, the ordering holds the best that is known.
    let _ = ordering.sketch(effort).and_then(|()| ordering.refine(effort));
    let mut random = seed.map(Random::new);
    if let Some(random) = &mut random {
        ordering.vary(random, effort);
    }
    Ok(hunt.route(atlas.walk(&ordering.order, random.as_mut()), ordering.lower_bound))
}
