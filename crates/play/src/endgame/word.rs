//! A set of placements is a list of words. Those that are alike are listed together, so a word has many.

use bbbv_core::bits;

/// Some of the 64 placements from `64 * at` on. In a set it has at least one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub(super) at: usize,
    pub(super) bits: u64,
}

impl Word {
    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Those of its placements that are also in `bits`.
    #[inline(always)]
    pub(super) fn among(self, bits: u64) -> Self {
        Self { bits: self.bits & bits, ..self }
    }

    #[inline(always)]
    pub(super) fn placements(self) -> impl Iterator<Item = usize> {
        bits::ones(self.bits).map(move |bit| 64 * self.at + bit)
    }
}

/// The set of all `len` placements.
pub(super) fn all(len: usize) -> impl Iterator<Item = Word> {
    (0..len.div_ceil(64))
        .map(move |at| Word { at, bits: u64::MAX >> (64 * (at + 1)).saturating_sub(len) })
}

/// The upper 96 bits of a sum of [`Keys`], the least significant first.
pub(super) type Key = [u32; 3];

/// Tells sets apart by the sum of their words, each times a random number for its place. Two sets share a
/// [`Key`] with a chance of at most 2⁻⁶⁵, and for most pairs far less.
#[derive(Clone, Debug, Default)]
pub(super) struct Keys {
    factors: Vec<u128>,
}

impl Keys {
    pub(super) fn make_room(&mut self, words: usize) {
        let places = self.factors.len() as u64..words as u64;
        let factor =
            |at| u128::from(split_mix(2 * at + 1)) << 64 | u128::from(split_mix(2 * at + 2));
        self.factors.extend(places.map(factor));
    }

    #[inline(always)]
    pub(super) fn of(&self, set: &[Word]) -> Key {
        let terms = set.iter().map(|word| self.factors[word.at].wrapping_mul(word.bits.into()));
        let sum = terms.fold(0, u128::wrapping_add);
        [32, 64, 96].map(|shift| (sum >> shift) as u32)
    }
}

/// Output number `step` of SplitMix64, from a seed of 0. The constants are that generator's own.
fn split_mix(step: u64) -> u64 {
    let mut bits = step.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
