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
mod ordering;
mod self_avoiding;
#[cfg(test)]
mod tests;
mod weave;

use crate::engine::effort::{Effort, OutOfTime};
use crate::engine::outcome::{Outcome, Reason};
use crate::engine::random::Random;
use crate::route::atlas::Atlas;
use crate::route::costs::Costs;
use crate::route::hunt::{Hunt, Revisits, Route};
use crate::route::ordering::Ordering;

/// With revisits there is always a route, however little time there is.
pub fn shortest(hunt: &Hunt, seed: Option<u64>, effort: &mut Effort) -> Outcome<Route> {
    effort.method = "breadth-first search";
    let mut atlas = Atlas::new(hunt).map_err(Reason::Unreachable)?;
    if hunt.revisits == Revisits::Forbidden {
        self_avoiding::check_dead_ends(hunt)?;
    }
    let costs = match (Costs::measure(&mut atlas, effort), hunt.revisits) {
        (Ok(costs), _) => costs,
        (Err(OutOfTime), Revisits::Allowed) => {
            return Ok(hunt.route(hasty::walk(&atlas), hasty::lower_bound(&atlas)))
        }
        (Err(OutOfTime), Revisits::Forbidden) => return Err(OutOfTime.into()),
    };
    let mut ordering = Ordering::new(&costs, hasty::lower_bound(&atlas));
    if hunt.revisits == Revisits::Forbidden {
        return self_avoiding::shortest(hunt, &atlas, ordering, seed, effort);
    }
    // Out of time or not, the ordering holds the best that is known.
    let _ = ordering.sketch(effort).and_then(|()| ordering.refine(effort));
    let mut random = seed.map(Random::new);
    if let Some(random) = &mut random {
        ordering.vary(random, effort);
    }
    Ok(hunt.route(atlas.walk(&ordering.order, random.as_mut()), ordering.lower_bound))
}
