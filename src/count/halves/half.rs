//! One half of a tour: a state from a side's sweep, and some of the side's links.
//!
//! Adding the links would make several times as many states, too many to keep. So they are made for
//! one pattern at a time, from the patterns that lead to it.

use crate::count::halves::middle::{Link, Pattern, Side, MAX_VERTICES, POWERS_OF_3};
use crate::count::halves::pairings::{rank, Tally};
use crate::count::halves::shelves::Shelves;
use crate::tour::frontier::plan::{Slot, Slots};
use crate::tour::frontier::state::State;
use crate::tour::frontier::turn::with_move;

pub struct Half<'a> {
    pub side: &'a Side,
    pub shelves: &'a Shelves,
}

struct Gathering<'a> {
    half: &'a Half<'a>,
    /// What the sweep must have left, given the links chosen so far.
    source: Pattern,
    chosen: [[Slot; 2]; MAX_VERTICES],
    loose_ends: Slots,
    tally: &'a mut Tally,
}

impl Half<'_> {
    /// Counts the halves with this pattern, for each pairing of its loose ends.
    pub fn gather(&self, pattern: Pattern, loose_ends: Slots, tally: &mut Tally) {
        tally.clear(loose_ends.count_ones() as usize);
        Gathering { half: self, source: pattern, chosen: [[0; 2]; MAX_VERTICES], loose_ends, tally }
            .choose(&self.side.links, 0);
    }
}

impl Gathering<'_> {
    /// Tries every subset of these links, beside the `count` that are already chosen.
    fn choose(&mut self, links: &[Link], count: usize) {
        for (index, link) in links.iter().enumerate() {
            let [one, other] = link.ends.map(usize::from);
            if self.source.degrees[one] > 0 && self.source.degrees[other] > 0 {
                let before = self.source;
                self.source.degrees[one] -= 1;
                self.source.degrees[other] -= 1;
                self.source.number -= POWERS_OF_3[one] + POWERS_OF_3[other];
                self.chosen[count] = link.ends;
                self.choose(&links[index + 1..], count + 1);
                self.source = before;
            }
            if link.is_obliged {
                return;
            }
        }
        self.add_sources(count);
    }

    fn add_sources(&mut self, count: usize) {
        let Side { own_number, common_number, .. } = self.half.side;
        for entry in self.half.shelves.of_pattern(self.source.number) {
            let linked = self.chosen[..count]
                .iter()
                .try_fold(entry.state(), |state, &[one, other]| with_move(state, one, other));
            let Some(state) = linked else { continue };
            let partner = |common: u32| {
                let own = state.code(own_number[common as usize]).partner().unwrap_or_default();
                u32::from(common_number[usize::from(own)])
            };
            self.tally.add(rank(self.loose_ends, partner), entry.count());
        }
    }
}
