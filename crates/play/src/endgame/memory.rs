//! What a search has found out about sets of placements.
//!
//! It is a hash table whose entries lie in the order of their making. A set that comes up again has mostly come up
//! lately, so its entry is still in the processor's cache. A general table took a quarter of a search's time.

use super::word::Key;
use crate::budget::OverLimit;
use crate::layout::reset;

/// A slot has the number of an entry in these bits, counted from 1, and some of the key above them.
const NUMBER_MASK: u32 = (1 << 24) - 1;
const EMPTY: u32 = 0;

/// What is known of how many placements of a set can be won.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wins {
    Exactly(u32),
    AtMost(u32),
}

#[derive(Clone, Debug)]
struct Entry {
    key: Key,
    wins: Wins,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    entries: Vec<Entry>,
    /// A power of two of them, of which at most half are taken.
    slots: Vec<u32>,
}

impl Memory {
    /// Forgets all, and makes room for a usual search of so many `placements`.
    pub(super) fn clear(&mut self, placements: usize) {
        self.entries.clear();
        reset(&mut self.slots, (16 * placements).next_power_of_two().min(1 << 16), EMPTY);
    }

    /// The number of the entry for `key`. One that is new rules nothing out.
    #[inline(always)]
    pub(super) fn entry(&mut self, key: Key) -> Result<usize, OverLimit> {
        let at = self.slot_for(key);
        if self.slots[at] != EMPTY {
            return Ok((self.slots[at] & NUMBER_MASK) as usize - 1);
        }
        self.entries.push(Entry { key, wins: Wins::AtMost(u32::MAX) });
        self.slots[at] = tag(key) | self.entries.len() as u32;
        if 2 * self.entries.len() > self.slots.len() {
            self.grow()?;
        }
        Ok(self.entries.len() - 1)
    }

    #[inline(always)]
    pub(super) fn wins(&mut self, entry: usize) -> &mut Wins {
        &mut self.entries[entry].wins
    }

    /// The slot that has `key`, or else the empty one where it belongs.
    #[inline(always)]
    fn slot_for(&self, key: Key) -> usize {
        let mask = self.slots.len() - 1;
        let mut at = key[2] as usize >> 7 & mask;
        loop {
            let slot = self.slots[at];
            let number = (slot & NUMBER_MASK) as usize;
            if slot == EMPTY
                || slot & !NUMBER_MASK == tag(key) && self.entries[number - 1].key == key
            {
                return at;
            }
            at = (at + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), OverLimit> {
        let len = 2 * self.slots.len();
        if len / 2 > NUMBER_MASK as usize {
            return Err(OverLimit);
        }
        reset(&mut self.slots, len, EMPTY);
        for (number, entry) in (1..).zip(&self.entries) {
            let at = self.slot_for(entry.key);
            self.slots[at] = tag(entry.key) | number;
        }
        Ok(())
    }
}

/// The bits of `key` that its slot has. They spare a look at most of the other entries.
#[inline(always)]
fn tag(key: Key) -> u32 {
    key[1] & !NUMBER_MASK
}
