//! Rules that every path obeys, found when a fractional solution breaks them.

use crate::route::exact::network::{Network, Node, Role};
use crate::route::exact::simplex::{Bounds, Constraint};

/// Smaller violations are not worth a constraint.
const VIOLATION: f64 = 1e-3;
const ZERO: f64 = 1e-6;

/// A path has one link at each end and two at every other node that it does not skip.
pub fn degrees(network: &Network) -> impl Iterator<Item = Constraint> + '_ {
    network.roles.iter().enumerate().map(|(node, &role)| Constraint {
        terms: network.incident[node]
            .iter()
            .map(|&link| (link, 1.0))
            .chain(network.skips[node].map(|skip| (skip, 2.0)))
            .collect(),
        bounds: Bounds::exactly(if role == Role::End { 1.0 } else { 2.0 }),
    })
}

pub fn violated(network: &Network, values: &[f64]) -> Vec<Constraint> {
    let support: Vec<Vec<usize>> = network
        .incident
        .iter()
        .map(|links| links.iter().copied().filter(|&link| values[link] > ZERO).collect())
        .collect();
    let mut cuts = subtours(network, &support, values);
    // A link needs both its nodes.
    for (links, skip) in
        support.iter().zip(&network.skips).filter_map(|(links, skip)| Some((links, (*skip)?)))
    {
        for &link in links.iter().filter(|&&link| values[link] + values[skip] > 1.0 + VIOLATION) {
            cuts.push(Constraint { terms: vec![(link, 1.0), (skip, 1.0)], bounds: Bounds::UNIT });
        }
    }
    if cuts.is_empty() {
        cuts = blossoms(network, &support, values);
    }
    cuts
}

/// A path enters and leaves every set that holds a required node and neither end. So two units
/// must be able to flow from each required node to the ends, or to a node already tested.
fn subtours(network: &Network, support: &[Vec<usize>], values: &[f64]) -> Vec<Constraint> {
    let mut is_sink: Vec<bool> = network.roles.iter().map(|&role| role == Role::End).collect();
    let mut subtours: Vec<Vec<bool>> = Vec::new();
    // All that is cut off, taken together: a rule against one small cycle alone can be got round in very
    // many ways.
    let joined = reach(network, support, vec![0, support.len() - 1], |_| true);
    if joined.iter().zip(&network.roles).any(|(&is_joined, &role)| !is_joined && role == Role::Required) {
        subtours.push(joined);
    }
    for node in (0..support.len()).filter(|&node| network.roles[node] == Role::Required) {
        subtours.extend(subtour_round(node, network, support, values, &is_sink));
        is_sink[node] = true;
    }
    let crossed_twice = |subtour: &Vec<bool>| {
        let terms: Vec<(usize, f64)> = border(network, subtour).map(|link| (link, 1.0)).collect();
        Constraint { bounds: Bounds { low: 2.0, high: terms.len().max(2) as f64 }, terms }
    };
    subtours.iter().map(crossed_twice).collect()
}

/// The nodes that the `usable` links of the support join to these.
fn reach(
    network: &Network,
    support: &[Vec<usize>],
    mut pending: Vec<Node>,
    usable: impl Fn(usize) -> bool,
) -> Vec<bool> {
    let mut inside: Vec<bool> = vec![false; support.len()];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut inside[node], true) {
            pending.extend(
                support[node].iter().filter(|&&link| usable(link)).map(|&link| network.across(link, node)),
            );
        }
    }
    inside
}

/// The nodes that stay reachable when less than two units can flow (Edmonds and Karp).
fn subtour_round(
    source: Node,
    network: &Network,
    support: &[Vec<usize>],
    values: &[f64],
    is_sink: &[bool],
) -> Option<Vec<bool>> {
    let mut flow: Vec<f64> = vec![0.0; network.links.len()];
    let direction = |link: usize, from: Node| if network.links[link].ends[0] == from { 1.0 } else { -1.0 };
    let mut missing = 2.0;
    while missing > VIOLATION {
        let mut reached: Vec<bool> = vec![false; support.len()];
        // Each entry: a node, the entry and link that led to it, and how much can flow that far.
        let mut queue: Vec<(Node, usize, usize, f64)> = vec![(source, 0, 0, missing)];
        reached[source] = true;
        let mut head = 0;
        while !is_sink[queue[head].0] {
            let (node, _, _, amount) = queue[head];
            for &link in &support[node] {
                let (next, room) =
                    (network.across(link, node), values[link] - direction(link, node) * flow[link]);
                if room > ZERO && !std::mem::replace(&mut reached[next], true) {
                    queue.push((next, head, link, amount.min(room)));
                }
            }
            head += 1;
            if head == queue.len() {
                return Some(reached);
            }
        }
        let amount = queue[head].3;
        while head != 0 {
            let (_, previous, link, _) = queue[head];
            flow[link] += direction(link, queue[previous].0) * amount;
            head = previous;
        }
        missing -= amount;
    }
    None
}

/// A path crosses a set's border an even number of times, or odd if the set holds one end. If the
/// wholly used links on the border have the other parity, one must go or another come.
fn blossoms(network: &Network, support: &[Vec<usize>], values: &[f64]) -> Vec<Constraint> {
    let is_whole = |link: usize| values[link] > 1.0 - ZERO;
    let mut seen: Vec<bool> = vec![false; support.len()];
    let mut cuts: Vec<Constraint> = Vec::new();
    for first in 0..support.len() {
        if seen[first] || support[first].iter().all(|&link| is_whole(link)) {
            continue;
        }
        let inside = reach(network, support, vec![first], |link| !is_whole(link));
        seen.iter_mut().zip(&inside).for_each(|(seen, is_inside)| *seen |= is_inside);
        let ends = usize::from(inside[0]) + usize::from(inside[support.len() - 1]);
        let whole = border(network, &inside).filter(|&link| is_whole(link)).count();
        if (whole + ends) % 2 == 1 {
            let terms: Vec<(usize, f64)> = border(network, &inside)
                .map(|link| (link, if is_whole(link) { -1.0 } else { 1.0 }))
                .collect();
            cuts.push(Constraint {
                bounds: Bounds { low: 1.0 - whole as f64, high: terms.len().max(1) as f64 },
                terms,
            });
        }
    }
    cuts
}

fn border<'a>(network: &'a Network, inside: &'a [bool]) -> impl Iterator<Item = usize> + 'a {
    (0..network.links.len())
        .filter(|&link| inside[network.links[link].ends[0]] != inside[network.links[link].ends[1]])
}
