//! Tens of millions of states with their counts, kept within the limit on memory.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::count::limits::{Limit, Uncounted, MAX_MEMORY_MB};

/// A state in the low bits, and its count in the 40 bits that 17 slots leave over.
#[derive(Clone, Copy)]
pub struct Entry(u128);

const STATE_BITS: u32 = 88;

impl Entry {
    pub const VACANT: Entry = Entry(0);

    /// The count is 1, or one that an entry has held.
    pub fn new(state: u128, count: u64) -> Entry {
        Entry(state | u128::from(count) << STATE_BITS)
    }

    pub fn state(self) -> u128 {
        self.0 & ((1 << STATE_BITS) - 1)
    }

    pub fn count(self) -> u64 {
        (self.0 >> STATE_BITS) as u64
    }

    pub fn plus(self, count: u64) -> Result<Entry, Uncounted> {
        self.0.checked_add(u128::from(count) << STATE_BITS).map(Entry).ok_or(Uncounted::Over(Limit::Memory))
    }
}

/// The bytes that all threads hold in long lists.
#[derive(Default)]
pub struct Memory(AtomicUsize);

/// The rest of the limit is for small tables, and for the gaps between allocations.
const MOST_BYTES: usize = MAX_MEMORY_MB * 850_000;

/// If the system refuses a small table, the program dies without a word. So the long lists stop
/// growing while it can still give this much.
const SPARE_BYTES: usize = 64 << 20;

fn has_spare_bytes() -> bool {
    let mut spare: Vec<u8> = Vec::new();
    let is_given = spare.try_reserve_exact(SPARE_BYTES).is_ok();
    // Otherwise the compiler would leave the allocation out.
    std::hint::black_box(spare);
    is_given
}

impl Memory {
    /// An empty list with this much room, unless the limit or the system forbids it.
    pub fn list<T>(&self, room: usize) -> Result<Vec<T>, Uncounted> {
        let (mut list, bytes): (Vec<T>, usize) = (Vec::new(), room * std::mem::size_of::<T>());
        let held = self.0.fetch_add(bytes, Ordering::Relaxed) + bytes;
        let has_passed_mark = held % (SPARE_BYTES / 16) < bytes;
        if held > MOST_BYTES
            || (has_passed_mark && !has_spare_bytes())
            || list.try_reserve_exact(room).is_err()
        {
            return Err(Uncounted::Over(Limit::Memory));
        }
        Ok(list)
    }

    pub fn release(&self, list: Vec<Entry>) {
        self.0.fetch_sub(list.capacity() * std::mem::size_of::<Entry>(), Ordering::Relaxed);
    }
}

/// A list in chunks of one size. It grows without copying, and the chunks that one pile gives up
/// serve the next.
#[derive(Default)]
pub struct Pile {
    full: Vec<Vec<Entry>>,
    last: Vec<Entry>,
}

const CHUNK: usize = 256;

impl Pile {
    #[inline]
    pub fn push(&mut self, entry: Entry, memory: &Memory) -> Result<(), Uncounted> {
        if self.last.len() == self.last.capacity() {
            self.full.push(std::mem::replace(&mut self.last, memory.list(CHUNK)?));
        }
        self.last.push(entry);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.full.iter().map(Vec::len).sum::<usize>() + self.last.len()
    }

    pub fn into_chunks(self) -> impl Iterator<Item = Vec<Entry>> {
        self.full.into_iter().chain([self.last])
    }
}

pub fn empty_piles(count: usize) -> Vec<Pile> {
    (0..count).map(|_| Pile::default()).collect()
}

/// Each thread has filled a row of piles. Those at the same place in their rows become one.
pub fn merged(rows: impl Iterator<Item = Vec<Pile>>) -> Vec<Pile> {
    let merge = |mut all: Vec<Pile>, row: Vec<Pile>| {
        for (pile, more) in all.iter_mut().zip(row) {
            pile.full.extend(more.into_chunks());
        }
        all
    };
    rows.reduce(merge).unwrap_or_default()
}
