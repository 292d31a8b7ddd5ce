//! Which pairings of the same loose ends, one from each half, make a single cycle.
//!
//! Trying all pairs would take too long. Instead, take the last loose end, and group the first
//! half's pairings by its partner. Within a group that strand is the same, so it can be *contracted*:
//! in each of the second half's pairings it joins two strands into one. Many pairings become equal
//! and are merged. What is left is the same problem with two ends fewer.
//!
//! Sums are taken modulo 2^64. The number of tours is less than that, so it comes out exactly.

use std::sync::OnceLock;

use crate::tour::frontier::plan::Slots;

const MOST_ENDS: usize = 16;

/// The pairings of some ends are numbered from 0. The most significant digit of a rank is the last
/// end's partner, and the rest is the rank of the pairing without those two.
type Rank = u32;

/// In how many ways so many ends can be paired: 1 × 3 × 5 × …
fn pairing_count(ends: usize) -> usize {
    [1, 1, 3, 15, 105, 945, 10_395, 135_135, 2_027_025][ends / 2]
}

#[inline]
pub fn rank(mut ends: Slots, partner_of: impl Fn(u32) -> u32) -> Rank {
    let (mut rank, mut left) = (0, ends.count_ones());
    while left > 2 {
        let last = ends.ilog2();
        let partner: Slots = 1 << partner_of(last);
        rank = rank * (left - 1) + (ends & (partner - 1)).count_ones();
        ends ^= 1 << last | partner;
        left -= 2;
    }
    rank
}

/// Each end's partner, in the pairing with this rank.
fn partners(count: usize, rank: Rank) -> [usize; MOST_ENDS] {
    let mut partners = [0; MOST_ENDS];
    let mut unpaired: [usize; MOST_ENDS] = std::array::from_fn(|end| end);
    let mut rest = rank as usize;
    for left in (2..=count).rev().step_by(2) {
        let place = rest / pairing_count(left - 2);
        rest %= pairing_count(left - 2);
        let (last, partner) = (unpaired[left - 1], unpaired[place]);
        (partners[last], partners[partner]) = (partner, last);
        unpaired.copy_within(place + 1.., place);
    }
    partners
}

/// Stands for a pairing in which a strand has closed into a cycle too early.
const CLOSED: Rank = Rank::MAX;

/// What is left of a pairing when a strand of the other half joins its last end to `other`.
fn contracted(count: usize, mut partners: [usize; MOST_ENDS], other: usize) -> Rank {
    let (one_far_end, other_far_end) = (partners[count - 1], partners[other]);
    if one_far_end == other {
        return CLOSED;
    }
    (partners[one_far_end], partners[other_far_end]) = (other_far_end, one_far_end);
    rank(((1 << (count - 1)) - 1) ^ (1 << other), |end| partners[end as usize] as u32)
}

/// `contracted` for every rank, worked out once. Few patterns have more ends than these tables cover.
fn contractions(count: usize, other: usize) -> Option<&'static [Rank]> {
    static TABLES: OnceLock<[OnceLock<Vec<Vec<Rank>>>; MOST_ENDS / 2]> = OnceLock::new();
    let tables = TABLES.get_or_init(Default::default).get(count / 2)?.get_or_init(|| {
        let mut tables: Vec<Vec<Rank>> = vec![Vec::new(); count - 1];
        for rank in 0..pairing_count(count) as Rank {
            let partners = partners(count, rank);
            for (other, table) in tables.iter_mut().enumerate() {
                table.push(contracted(count, partners, other));
            }
        }
        tables
    });
    Some(&tables[other])
}

/// A count for each pairing.
#[derive(Default)]
pub struct Tally {
    counts: Vec<u64>,
    /// The ranks whose counts are not 0.
    ranks: Vec<Rank>,
}

impl Tally {
    pub fn clear(&mut self, ends: usize) {
        for rank in self.ranks.drain(..) {
            self.counts[rank as usize] = 0;
        }
        self.counts.resize(self.counts.len().max(pairing_count(ends)), 0);
    }

    pub fn is_empty(&self) -> bool {
        self.ranks.is_empty()
    }

    #[inline]
    pub fn add(&mut self, rank: Rank, count: u64) {
        let sum = &mut self.counts[rank as usize];
        if *sum == 0 {
            self.ranks.push(rank);
        }
        *sum = sum.wrapping_add(count);
    }
}

/// A tally for each depth of the recursion.
#[derive(Default)]
pub struct Joiner([Tally; MOST_ENDS / 2]);

impl Joiner {
    /// The number of single cycles that the two halves make.
    pub fn cycles(&mut self, ends: usize, first: &mut Tally, second: &mut Tally) -> u64 {
        if first.is_empty() || second.is_empty() {
            return 0;
        }
        let (grouped, other) =
            if first.ranks.len() < second.ranks.len() { (first, second) } else { (second, first) };
        grouped.ranks.sort_unstable();
        let group = Group { counts: &grouped.counts, ranks: &grouped.ranks, first_rank: 0 };
        join(ends, group, other, &mut self.0)
    }
}

/// Pairings that agree in the strands contracted so far. Their ranks are sorted, and lie together.
#[derive(Clone, Copy)]
struct Group<'a> {
    counts: &'a [u64],
    ranks: &'a [Rank],
    first_rank: Rank,
}

fn join(ends: usize, mut group: Group, other: &Tally, deeper: &mut [Tally]) -> u64 {
    let count_of = |rank: Rank| group.counts[rank as usize];
    if ends == 2 {
        return count_of(group.first_rank).wrapping_mul(other.counts[0]);
    }
    // Two pairings of four ends make one cycle unless they are the same.
    if ends == 4 {
        let all = other.counts[0].wrapping_add(other.counts[1]).wrapping_add(other.counts[2]);
        let cycles = |place: Rank| {
            count_of(group.first_rank + place).wrapping_mul(all.wrapping_sub(other.counts[place as usize]))
        };
        return cycles(0).wrapping_add(cycles(1)).wrapping_add(cycles(2));
    }
    let Some((smaller, deeper)) = deeper.split_first_mut() else { return 0 };
    let span = pairing_count(ends - 2) as Rank;
    let mut cycles: u64 = 0;
    while let Some(&lowest) = group.ranks.first() {
        let partner = (lowest - group.first_rank) / span;
        let first_rank = group.first_rank + partner * span;
        let (ranks, rest) =
            group.ranks.split_at(group.ranks.partition_point(|&rank| rank < first_rank + span));
        group.ranks = rest;

        smaller.clear(ends - 2);
        let table = contractions(ends, partner as usize);
        for &rank in &other.ranks {
            let left = table.map_or_else(
                || contracted(ends, partners(ends, rank), partner as usize),
                |table| table[rank as usize],
            );
            if left != CLOSED {
                smaller.add(left, other.counts[rank as usize]);
            }
        }
        if !smaller.is_empty() {
            cycles =
                cycles.wrapping_add(join(ends - 2, Group { ranks, first_rank, ..group }, smaller, deeper));
        }
    }
    cycles
}
