//! The states that a sweep leaves on the middle, sorted so that a pattern's number finds them.

use std::sync::OnceLock;

use crate::count::halves::middle::{Side, Vertex, MAX_VERTICES, POWERS_OF_3};
use crate::count::halves::pile::{empty_piles, merged, Entry, Memory, Pile};
use crate::count::limits::Uncounted;
use crate::count::threads::Team;
use crate::tour::frontier::plan::Slot;
use crate::tour::frontier::state::{Code, State};

/// Few enough that a shelf is sorted within the processor's cache.
pub const PATTERNS_PER_SHELF: usize = POWERS_OF_3[9];

/// A shelf without states is never made.
pub struct Shelves(Vec<OnceLock<Shelf>>);

struct Shelf {
    /// Where each pattern's entries begin, and then where the last one's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl Shelves {
    pub fn new(
        states: Vec<Pile>,
        side: &Side,
        patterns: usize,
        team: &Team,
        memory: &Memory,
    ) -> Result<Shelves, Uncounted> {
        let shelf_count = patterns.div_ceil(PATTERNS_PER_SHELF);
        let renumbering = Renumbering::new(side);
        let mut desks = team.desks(|| empty_piles(shelf_count));
        team.share(states.into_iter(), &mut desks, |piles, pile| {
            for chunk in pile.into_chunks() {
                for entry in &chunk {
                    let state = renumbering.on_vertices(entry.state());
                    piles[pattern_number(state) / PATTERNS_PER_SHELF]
                        .push(Entry::new(state, entry.count()), memory)?;
                }
                memory.release(chunk);
            }
            Ok(())
        })?;
        let shelves: Vec<OnceLock<Shelf>> = (0..shelf_count).map(|_| OnceLock::new()).collect();
        team.share(
            merged(desks.into_iter()).into_iter().zip(&shelves),
            &mut team.desks(|| ()),
            |(), (pile, place)| {
                if pile.len() > 0 {
                    let shelf = Shelf::sorted(pile, memory)?;
                    place.get_or_init(|| shelf);
                }
                Ok(())
            },
        )?;
        Ok(Shelves(shelves))
    }

    pub fn of_pattern(&self, number: usize) -> &[Entry] {
        let place = number % PATTERNS_PER_SHELF;
        self.0[number / PATTERNS_PER_SHELF].get().map_or(&[], |shelf| {
            &shelf.entries[shelf.starts[place] as usize..shelf.starts[place + 1] as usize]
        })
    }
}

impl Shelf {
    /// A counting sort.
    fn sorted(pile: Pile, memory: &Memory) -> Result<Shelf, Uncounted> {
        let (mut starts, mut entries): (Vec<u32>, Vec<Entry>) =
            (memory.list(PATTERNS_PER_SHELF + 1)?, memory.list(pile.len())?);
        starts.resize(PATTERNS_PER_SHELF + 1, 0);
        entries.resize(pile.len(), Entry::VACANT);
        let chunks: Vec<Vec<Entry>> = pile.into_chunks().collect();
        let places: Vec<usize> =
            chunks.iter().flatten().map(|entry| pattern_number(entry.state()) % PATTERNS_PER_SHELF).collect();
        for &place in &places {
            starts[place] += 1;
        }
        for place in 0..PATTERNS_PER_SHELF {
            starts[place + 1] += starts[place];
        }
        // So far each number tells where its pattern ends. Filling from the back moves it to the start.
        for (&entry, place) in chunks.iter().flatten().zip(places) {
            starts[place] -= 1;
            entries[starts[place] as usize] = entry;
        }
        for chunk in chunks {
            memory.release(chunk);
        }
        Ok(Shelf { starts, entries })
    }
}

fn pattern_number(state: u128) -> usize {
    (0..MAX_VERTICES).map(|vertex| state.code(vertex as Slot).degree() * POWERS_OF_3[vertex]).sum()
}

/// From the slots that the plan gave out, to the side's numbers for the vertices.
struct Renumbering {
    /// The vertex in each slot. A slot that is not in use is untouched, so its vertex does not matter.
    vertices: [Slot; MAX_VERTICES],
    hub: Slot,
}

impl Renumbering {
    fn new(side: &Side) -> Renumbering {
        let mut renumbering = Renumbering { vertices: [0; MAX_VERTICES], hub: 0 };
        for (number, vertex) in (0..).zip(&side.vertices) {
            match vertex {
                Vertex::Hub => renumbering.hub = number,
                Vertex::Square(square) => {
                    if let Some(&slot) = side.plan.last_frontier.get(square) {
                        renumbering.vertices[usize::from(slot)] = number;
                    }
                }
            }
        }
        renumbering
    }

    /// A strand that leads to an end of the path now goes on to the hub.
    fn on_vertices(&self, state: u128) -> u128 {
        let mut renumbered = u128::empty();
        let mut tails: [Option<Slot>; 2] = [None; 2];
        for (slot, &vertex) in (0..).zip(&self.vertices) {
            let code = state.code(slot);
            if code == Code::TAIL {
                tails = [Some(vertex), tails[0]];
            } else {
                let code = code
                    .partner()
                    .map_or(code, |partner| Code::paired_with(self.vertices[usize::from(partner)]));
                renumbered |= 0.with(vertex, code);
            }
        }
        let paired = |one: Slot, other: Slot| {
            renumbered.with(one, Code::paired_with(other)).with(other, Code::paired_with(one))
        };
        match tails {
            [Some(one), Some(other)] => paired(one, other).with(self.hub, Code::FULL),
            [Some(one), None] => paired(one, self.hub),
            _ => renumbered,
        }
    }
}
