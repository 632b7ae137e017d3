//! A bound on what any play can win.
//!
//! Two placements are *rivals* if every cell that is safe in both shows the same number in both. No play tells
//! them apart before it loses one, as with the two sides of a coin flip. So of a *class* of placements that are
//! all rivals, at most one is won.

use bbbv_core::bits;

use super::listing::{Listing, MINE};
use super::word::{self, Word};

/// Finding the classes takes time in proportion to the square of the placements, and to the cells.
const MOST_WORK: u64 = 1 << 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Rivals {
    /// For each placement, the first of its class. With none, each is a class of its own.
    classes: Vec<u32>,
    /// For each class, the last count that has met it.
    last_count: Vec<u64>,
    counts: u64,
}

impl Rivals {
    pub(super) fn forget(&mut self) {
        self.classes.clear();
    }

    /// Puts the placements of `listing` into classes, greedily.
    pub(super) fn find(&mut self, listing: &Listing) {
        let len = listing.len();
        self.forget();
        if (len as u64).pow(2) * listing.places.len() as u64 > MOST_WORK {
            return;
        }
        self.classes.resize(len, 0);
        self.last_count.resize(len, 0);
        let mut unplaced: Vec<u64> = word::all(len).map(|word| word.bits).collect();
        let mut candidates = Vec::new();
        while let Some(class) = first_of(&unplaced) {
            candidates.clone_from(&unplaced);
            while let Some(member) = first_of(&candidates) {
                self.classes[member] = class as u32;
                unplaced[member / 64] ^= 1 << (member % 64);
                candidates[member / 64] ^= 1 << (member % 64);
                for cell in 0..listing.places.len() {
                    let look = listing.look(member, cell);
                    if look != MINE {
                        let fitting =
                            listing.showing(cell, look).iter().zip(listing.showing(cell, MINE));
                        for (word, (same, mine)) in candidates.iter_mut().zip(fitting) {
                            *word &= same | mine;
                        }
                    }
                }
            }
        }
    }

    /// How many classes there are, if they are known.
    pub(super) fn class_count(&self) -> Option<usize> {
        let firsts = (0..).zip(&self.classes).filter(|&(placement, &class)| placement == class);
        (!self.classes.is_empty()).then(|| firsts.count())
    }

    /// For each number that `cell` shows in `set`, the most placements that can then be won, if the classes are
    /// known. The placements of a class that survive all show the same number, so one pass counts for all.
    #[inline(always)]
    pub(super) fn by_look(
        &mut self,
        listing: &Listing,
        set: &[Word],
        cell: usize,
    ) -> Option<[usize; MINE]> {
        if self.classes.is_empty() {
            return None;
        }
        self.counts += 1;
        let mines = listing.showing(cell, MINE);
        let mut classes = [0; MINE];
        for word in set {
            for placement in (Word { bits: word.bits & !mines[word.at], ..*word }).placements() {
                let last = &mut self.last_count[self.classes[placement] as usize];
                classes[listing.look(placement, cell)] += usize::from(*last != self.counts);
                *last = self.counts;
            }
        }
        Some(classes)
    }
}

fn first_of(placements: &[u64]) -> Option<usize> {
    let at = placements.iter().position(|&word| word != 0)?;
    Some(64 * at + bits::ones(placements[at]).next()?)
}
