//! A bound on what any play can win.
//!
//! Two placements are *rivals* if every cell that is safe in both shows the same number in both. No play tells
//! them apart before it loses one, as with the two sides of a coin flip. So of a *class* of placements that are
//! all rivals, at most one is won.

use bbbv_core::bits;

use super::listing::{Listing, MINE};
use super::word::{self, Word};
use crate::layout::reset;

/// Finding the classes takes time in proportion to the square of the placements, and to the cells.
const MOST_WORK: u64 = 1 << 32;
/// Fewer placements are searched sooner than their rivals are found.
const FEW_PLACEMENTS: usize = 64;

/// Each class is a run of placements within one word.
#[derive(Clone, Debug, Default)]
pub(super) struct Rivals {
    /// A bit for the last placement of each class.
    lasts: Vec<u64>,
}

impl Rivals {
    /// Makes each placement of `listing` a class of its own, and gives the set of them all.
    pub(super) fn forget(&mut self, listing: &Listing) -> Vec<Word> {
        reset(&mut self.lasts, listing.len().div_ceil(64), u64::MAX);
        word::all(listing.len()).collect()
    }

    /// Puts the placements of `listing` in the order of their classes, and gives the set of them all. It has gaps
    /// where a class did not fit into a word.
    pub(super) fn find(&mut self, listing: &mut Listing) -> Vec<Word> {
        let len = listing.len();
        if len <= FEW_PLACEMENTS || (len as u64).pow(2) * listing.places.len() as u64 > MOST_WORK {
            return self.forget(listing);
        }
        self.lasts.clear();
        let mut all = Vec::new();
        let mut order = Vec::with_capacity(len);
        each_class(listing, |class| {
            if order.len() + class.len() > 64 * all.len() {
                order.resize(64 * all.len(), 0);
                all.push(Word { at: all.len(), bits: 0 });
                self.lasts.push(0);
            }
            order.extend_from_slice(class);
            let last = order.len() - 1;
            all[last / 64].bits = u64::MAX >> (63 - last % 64);
            bits::set(&mut self.lasts, last, true);
        });
        listing.reorder(&order);
        all
    }

    /// The most placements of `word` that can be won.
    #[inline(always)]
    pub(super) fn most_wins(&self, word: Word) -> usize {
        let lasts = self.lasts[word.at];
        // Any earlier member of a class carries into the bit of its last.
        let met = (word.bits & !lasts).wrapping_add(!lasts) | word.bits;
        (met & lasts).count_ones() as usize
    }
}

/// Makes classes of up to 64 greedily, and tells `found` of each.
fn each_class(listing: &Listing, mut found: impl FnMut(&[usize])) {
    let mut unplaced: Vec<u64> = word::all(listing.len()).map(|word| word.bits).collect();
    let mut candidates = Vec::new();
    let mut class = Vec::new();
    for first in 0..listing.len() {
        if !bits::get(&unplaced, first) {
            continue;
        }
        class.clear();
        candidates.clear();
        candidates.extend((first / 64..unplaced.len()).map(|at| Word { at, bits: unplaced[at] }));
        while let Some(member) = candidates.first().and_then(|word| word.placements().next())
            && class.len() < 64
        {
            class.push(member);
            bits::set(&mut unplaced, member, false);
            candidates[0].bits &= unplaced[member / 64];
            keep_rivals(&mut candidates, member, listing);
        }
        found(&class);
    }
}

/// Leaves those of the `candidates` that are rivals of `placement`.
fn keep_rivals(candidates: &mut Vec<Word>, placement: usize, listing: &Listing) {
    for &cell in &listing.telling {
        let look = listing.look(placement, cell);
        if look != MINE {
            let same = listing.showing(cell, look);
            let mine = listing.showing(cell, MINE);
            candidates.retain_mut(|word| {
                word.bits &= same[word.at] | mine[word.at];
                word.bits != 0
            });
        }
        if candidates.is_empty() {
            return;
        }
    }
    candidates.retain(|word| word.bits != 0);
}
