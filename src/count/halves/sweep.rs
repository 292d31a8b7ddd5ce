//! The sweep of one side, in pieces that fit the processor's cache.
//!
//! A turn changes the degrees of only a few slots. So if the states are sorted into piles by the
//! degrees of the other slots, equal successors always come from one pile. Each pile is then a job
//! of its own, with a small hash table, and no thread needs a lock.

use crate::count::halves::pile::{empty_piles, merged, Entry, Memory, Pile};
use crate::count::limits::Uncounted;
use crate::count::threads::Team;
use crate::tour::frontier::plan::{Plan, Step};
use crate::tour::frontier::state::{degrees, slot_bits, State};
use crate::tour::frontier::turn::{can_go_on, Turn};

const STATES_PER_PILE: usize = 2048;
const MOST_PILES: usize = 2048;

/// `record` is told the number of states before each turn.
pub fn run(
    plan: &Plan,
    team: &Team,
    memory: &Memory,
    record: &mut dyn FnMut(usize),
) -> Result<Vec<Pile>, Uncounted> {
    let mut piles = empty_piles(1);
    piles[0].push(Entry::new(u128::empty(), 1), memory)?;
    for (index, step) in plan.steps.iter().enumerate() {
        let states: usize = piles.iter().map(Pile::len).sum();
        record(states);
        let pile_count = (states / STATES_PER_PILE).clamp(1, MOST_PILES);
        let changed_next =
            plan.steps.get(index + 1).into_iter().flat_map(|next| next.onward.iter().chain(&next.slot));
        let kept = changed_next.fold(u128::MAX, |kept, &slot| kept & !slot_bits(slot));
        // The states grow so fast that the last turns take nearly all the time.
        let share = |turns: usize| (turns as f64 / plan.steps.len() as f64).powi(6);
        let mut desks = team.desks(|| (Table::default(), empty_piles(pile_count)));
        team.during(share(index)..share(index + 1)).share(
            piles.into_iter(),
            &mut desks,
            |(table, next), pile| {
                table.fill(pile, step, plan.wants_cycles, memory)?;
                for &entry in table.entries.iter().filter(|entry| can_go_on(entry.state(), step)) {
                    next[scaled(degrees(entry.state() & kept).mixed(), pile_count)].push(entry, memory)?;
                }
                Ok(())
            },
        )?;
        piles = merged(desks.into_iter().map(|(_, next)| next));
    }
    Ok(piles)
}

/// A number below the bound, from the high bits of a hash.
fn scaled(hash: u64, bound: usize) -> usize {
    (((hash >> 32) * bound as u64) >> 32) as usize
}

/// The successors of one pile, each once.
#[derive(Default)]
struct Table {
    entries: Vec<Entry>,
    /// An open-addressed hash table of places in `entries`, counted from 1. Vacant cells hold 0.
    cells: Vec<u32>,
}

impl Table {
    fn fill(
        &mut self,
        pile: Pile,
        step: &Step,
        wants_cycles: bool,
        memory: &Memory,
    ) -> Result<(), Uncounted> {
        self.entries.clear();
        self.rehash(6 * pile.len() + 16);
        let mut turn: Turn<u128> = Turn::new(step, wants_cycles);
        for chunk in pile.into_chunks() {
            for (origin, entry) in chunk.iter().enumerate() {
                turn.origin = origin;
                turn.expand(entry.state());
            }
            if 2 * (self.entries.len() + turn.successors.len()) > self.cells.len() {
                self.rehash(4 * (self.entries.len() + turn.successors.len()));
            }
            for (state, origin) in turn.successors.drain(..) {
                let (cell, count) = (self.cell(state), chunk[origin].count());
                match self.cells[cell] as usize {
                    0 => {
                        self.entries.push(Entry::new(state, count));
                        self.cells[cell] = self.entries.len() as u32;
                    }
                    place => self.entries[place - 1] = self.entries[place - 1].plus(count)?,
                }
            }
            memory.release(chunk);
        }
        Ok(())
    }

    /// The state's cell, or the vacant one where it belongs.
    #[inline]
    fn cell(&self, state: u128) -> usize {
        let mut cell = scaled(state.mixed(), self.cells.len());
        while self.cells[cell] != 0 && self.entries[self.cells[cell] as usize - 1].state() != state {
            cell = if cell + 1 == self.cells.len() { 0 } else { cell + 1 };
        }
        cell
    }

    fn rehash(&mut self, cell_count: usize) {
        self.cells.clear();
        self.cells.resize(cell_count, 0);
        for place in 0..self.entries.len() {
            let cell = self.cell(self.entries[place].state());
            self.cells[cell] = place as u32 + 1;
        }
    }
}
