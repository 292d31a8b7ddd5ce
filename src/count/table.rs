//! States and their counts: one open-addressed hash table in one array of words.
//!
//! An entry is a state followed by its count, so a look-up touches one cache line. All counts have
//! the same number of digits, which grows when one of them overflows.

use std::marker::PhantomData;

use crate::count::limits::{Limit, Uncounted, MAX_MEMORY_MB};
use crate::count::natural::add_into;
use crate::tour::frontier::state::State;

const MOST_WORDS: usize = MAX_MEMORY_MB * 1_000_000 / 8;

/// Entries without gaps.
pub struct Entries<S> {
    words: Vec<u64>,
    stride: usize,
    state: PhantomData<S>,
}

impl<S: State> Entries<S> {
    /// The one state before the first step.
    pub fn first() -> Entries<S> {
        let words: Vec<u64> = (0..S::WORDS).map(|index| S::empty().word(index)).chain([1]).collect();
        Entries { stride: words.len(), words, state: PhantomData }
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.stride
    }

    /// How many digits each count has, in base 2^64.
    pub fn digits(&self) -> usize {
        self.stride - S::WORDS
    }

    pub fn get(&self, index: usize) -> (S, &[u64]) {
        let entry = &self.words[index * self.stride..][..self.stride];
        (S::from_words(entry), &entry[S::WORDS..])
    }
}

pub struct Table<S> {
    /// Vacant entries are zero.
    cells: Entries<S>,
    capacity: usize,
    filled: usize,
    /// The words held elsewhere, which count against the limit too.
    reserved: usize,
}

impl<S: State> Table<S> {
    pub fn new() -> Table<S> {
        Table { cells: Entries::first(), capacity: 0, filled: 0, reserved: 0 }
    }

    /// Empties the table, and sizes it for the successors of these states. Its memory is kept from
    /// step to step, since fresh pages cost more than the look-ups in them.
    pub fn prepare(&mut self, previous: &Entries<S>) -> Result<(), Uncounted> {
        self.reserved = previous.words.capacity();
        let room = MOST_WORDS.saturating_sub(self.reserved) / previous.stride;
        self.clear((previous.len() * 3).min(room).max(64), previous.stride)
    }

    fn clear(&mut self, capacity: usize, stride: usize) -> Result<(), Uncounted> {
        empty_with_room(&mut self.cells.words, capacity * stride, self.reserved)?;
        self.cells.words.resize(capacity * stride, 0);
        (self.cells.stride, self.capacity, self.filled) = (stride, capacity, 0);
        Ok(())
    }

    fn home(&self, state: S) -> usize {
        let hash = state.mixed();
        ((u128::from(hash) * self.capacity as u128) >> 64) as usize
    }

    /// Reads where these states belong, all at once, so that the waits for memory overlap.
    pub fn warm(&self, states: impl Iterator<Item = S>) {
        std::hint::black_box(
            states.fold(0, |sum, state| sum ^ self.cells.words[self.home(state) * self.cells.stride]),
        );
    }

    #[inline]
    pub fn add(&mut self, state: S, count: &[u64]) -> Result<(), Uncounted> {
        let entry = self.entry(state);
        let is_new = entry[0] == 0;
        (0..S::WORDS).for_each(|index| entry[index] = state.word(index));
        let overflowed = add_into(&mut entry[S::WORDS..], count);
        self.filled += usize::from(is_new);
        if overflowed {
            self.rebuild(self.capacity, self.cells.stride + 1)?;
            if let Some(carry) = self.entry(state).last_mut() {
                *carry = 1;
            }
        }
        if self.filled * 5 > self.capacity * 4 {
            self.rebuild(self.capacity * 3 / 2, self.cells.stride)?;
        }
        Ok(())
    }

    /// The state's entry, or the vacant one where it belongs.
    #[inline]
    fn entry(&mut self, state: S) -> &mut [u64] {
        let (stride, words) = (self.cells.stride, &self.cells.words);
        let mut at = self.home(state) * stride;
        while words[at] != 0 && S::from_words(&words[at..]) != state {
            at = if at + stride == words.len() { 0 } else { at + stride };
        }
        &mut self.cells.words[at..at + stride]
    }

    #[cold]
    fn rebuild(&mut self, capacity: usize, stride: usize) -> Result<(), Uncounted> {
        let mut larger = Table { reserved: self.reserved + self.cells.words.capacity(), ..Table::new() };
        larger.clear(capacity, stride)?;
        for entry in self.cells.words.chunks_exact(self.cells.stride).filter(|entry| entry[0] != 0) {
            larger.entry(S::from_words(entry))[..entry.len()].copy_from_slice(entry);
        }
        *self = Table { filled: self.filled, reserved: self.reserved, ..larger };
        Ok(())
    }

    /// Replaces the entries by the table's states that are worth keeping.
    pub fn copy_into(&self, entries: &mut Entries<S>, keep: impl Fn(S) -> bool) -> Result<(), Uncounted> {
        let stride = self.cells.stride;
        empty_with_room(&mut entries.words, self.filled * stride, self.cells.words.capacity())?;
        entries.stride = stride;
        for entry in self.cells.words.chunks_exact(stride) {
            if entry[0] != 0 && keep(S::from_words(entry)) {
                entry.iter().for_each(|&word| entries.words.push(word));
            }
        }
        Ok(())
    }
}

/// All growth goes through here, so that the limit holds and a refusal by the system is survived.
fn empty_with_room(words: &mut Vec<u64>, room: usize, held_elsewhere: usize) -> Result<(), Uncounted> {
    words.clear();
    if room.max(words.capacity()) + held_elsewhere > MOST_WORDS || words.try_reserve_exact(room).is_err() {
        return Err(Uncounted::Over(Limit::Memory));
    }
    Ok(())
}
