//! ChaCha8, eight or sixteen blocks at a time.
//!
//! Random bits are the largest cost of a board. `rand_chacha` works on four blocks and puts their
//! words in order; this keeps a block in each vector lane and leaves the words where they lie,
//! which is about twice as fast. A test holds the two together word for word.

use std::ops::{Add, BitOr, BitXor, Shl, Shr};

use bbbv_core::lanes::Plane;
use bbbv_core::vector::Level;
use fearless_simd::{dispatch, prelude::*, u32x8, u32x16};

/// The 64-bit words in a [`Page`].
pub(super) const PAGE_WORDS: usize = 64;

/// Eight consecutive blocks. Read as little-endian 32-bit words, word `8 * j + b` of the page is
/// word `j` of block `b`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Page(pub(super) [u64; PAGE_WORDS]);

impl Page {
    pub(super) const ZERO: Self = Self([0; PAGE_WORDS]);

    #[inline(always)]
    pub(super) fn planes(&self) -> &[Plane] {
        bytemuck::cast_slice(&self.0)
    }
}

/// The output for one key, with nonce 0, from block 0 on.
pub(super) struct Keystream {
    level: Level,
    /// The constants, the key, the first block's number and the nonce.
    state: [u32; 16],
    /// The pages that were made last. Narrow vectors make only the second.
    pages: [Page; 2],
    /// How many of them have been handed out or passed over.
    used: usize,
}

impl Keystream {
    pub(super) fn new(level: Level, key: [u8; 32]) -> Self {
        let mut state = [0; 16];
        let words = b"expand 32-byte k".as_chunks().0.iter().chain(key.as_chunks().0);
        state.iter_mut().zip(words).for_each(|(word, &bytes)| *word = u32::from_le_bytes(bytes));
        Self { level, state, pages: [Page::ZERO; 2], used: 2 }
    }

    #[inline(always)]
    pub(super) fn next_page(&mut self) -> &Page {
        if self.used == self.pages.len() {
            self.make_pages();
        }
        self.used += 1;
        &self.pages[self.used - 1]
    }

    #[inline(never)]
    fn make_pages(&mut self) {
        dispatch!(self.level, simd => self.make_pages_with(simd));
        if cfg!(target_endian = "big") {
            self.pages = self.pages.map(|page| Page(page.0.map(|word| word.rotate_left(32))));
        }
        let (low, carry) = self.state[12].overflowing_add(16 - 8 * self.used as u32);
        (self.state[12], self.state[13]) = (low, self.state[13] + u32::from(carry));
    }

    #[inline(always)]
    fn make_pages_with<S: Simd>(&mut self, simd: S) {
        let [first, second] = &mut self.pages;
        let first: &mut [[u32; 8]; 16] = bytemuck::cast_mut(&mut first.0);
        let second: &mut [[u32; 8]; 16] = bytemuck::cast_mut(&mut second.0);
        // Sixteen blocks must not cross into the upper half of the counter.
        if size_of::<S::u32s>() < size_of::<u32x16<S>>() || !self.state[12].is_multiple_of(16) {
            let mut start = [u32x8::splat(simd, 0); 16];
            for (start, &word) in start.iter_mut().zip(&self.state) {
                *start = u32x8::splat(simd, word);
            }
            start[12] += u32x8::from_fn(simd, |block| block as u32);
            let words = blocks(start);
            for at in 0..16 {
                words[at].store_array(&mut second[at]);
            }
            self.used = 1;
            return;
        }
        let mut start = [u32x16::splat(simd, 0); 16];
        for (start, &word) in start.iter_mut().zip(&self.state) {
            *start = u32x16::splat(simd, word);
        }
        start[12] += u32x16::from_fn(simd, |block| block as u32);
        let words = blocks(start);
        for at in 0..16 {
            let (low, high) = words[at].split();
            low.store_array(&mut first[at]);
            high.store_array(&mut second[at]);
        }
        self.used = 0;
    }
}

/// A vector with one word of several blocks.
trait Words:
    Copy
    + Add<Output = Self>
    + BitXor<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<S: Simd> Words for u32x8<S> {}
impl<S: Simd> Words for u32x16<S> {}

#[inline(always)]
fn blocks<W: Words>(start: [W; 16]) -> [W; 16] {
    let mut x = start;
    for _ in 0..4 {
        quarter_round(&mut x, 0, 4, 8, 12);
        quarter_round(&mut x, 1, 5, 9, 13);
        quarter_round(&mut x, 2, 6, 10, 14);
        quarter_round(&mut x, 3, 7, 11, 15);
        quarter_round(&mut x, 0, 5, 10, 15);
        quarter_round(&mut x, 1, 6, 11, 12);
        quarter_round(&mut x, 2, 7, 8, 13);
        quarter_round(&mut x, 3, 4, 9, 14);
    }
    for at in 0..16 {
        x[at] = x[at] + start[at];
    }
    x
}

#[inline(always)]
fn quarter_round<W: Words>(x: &mut [W; 16], a: usize, b: usize, c: usize, d: usize) {
    x[a] = x[a] + x[b];
    x[d] = rotate(x[d] ^ x[a], 16);
    x[c] = x[c] + x[d];
    x[b] = rotate(x[b] ^ x[c], 12);
    x[a] = x[a] + x[b];
    x[d] = rotate(x[d] ^ x[a], 8);
    x[c] = x[c] + x[d];
    x[b] = rotate(x[b] ^ x[c], 7);
}

#[inline(always)]
fn rotate<W: Words>(x: W, left: u32) -> W {
    x << left | x >> (32 - left)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn pages_hold_the_words_of_rand_chacha() {
        let key = std::array::from_fn(|at| (at * 37 + 11) as u8);
        for (name, level) in bbbv_core::vector::available() {
            // The later starts cross into the upper half of the block counter.
            for first_block in [0, u32::MAX - 15, u32::MAX - 7] {
                let (mut ours, mut theirs) =
                    (Keystream::new(level, key), ChaCha8Rng::from_seed(key));
                ours.state[12] = first_block;
                theirs.set_word_pos(u128::from(first_block) * 16);
                for _ in 0..4 {
                    let page = ours.next_page();
                    for at in (0..8).flat_map(|block| (0..16).map(move |word| 8 * word + block)) {
                        let word = (page.0[at / 2] >> (at % 2 * 32)) as u32;
                        assert_eq!(word, theirs.next_u32(), "{name}");
                    }
                }
            }
        }
    }
}
