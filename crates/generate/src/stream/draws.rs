//! Uniform cells from raw random bits.
//!
//! rand's sampling algorithms may change between its releases, so the stream cannot rest on them.

use super::chacha::{Keystream, Page};

/// Uniform cells, each from `BITS` bits of a keystream by Lemire's method, `N` to a page.
pub(super) struct Draws<const BITS: usize, const N: usize> {
    source: Keystream,
    cells: u32,
    /// A product whose low part is below this is rejected, which makes the rest exactly uniform.
    threshold: u32,
    ready: [u32; N],
    used: usize,
}

/// For boards in vector lanes.
pub(super) type ShortDraws = Draws<16, 256>;
/// For larger boards.
pub(super) type LongDraws = Draws<32, 128>;

impl<const BITS: usize, const N: usize> Draws<BITS, N> {
    #[inline(always)]
    pub(super) fn new(source: Keystream, cells: usize) -> Self {
        let threshold = ((1u64 << BITS) % cells as u64) as u32;
        Self { source, cells: cells as u32, threshold, ready: [0; N], used: N }
    }

    /// Offers cells to `take` until it has returned true `count` times. A rejected draw is offered
    /// as the index one past the last cell, which saves a branch; `take` must refuse it.
    #[inline(always)]
    pub(super) fn offer(&mut self, mut count: usize, mut take: impl FnMut(usize) -> bool) {
        while count > 0 {
            if self.used == N {
                self.refill();
            }
            let mut ready = self.ready[self.used..].iter();
            for &cell in ready.by_ref() {
                count -= usize::from(take(cell as usize));
                if count == 0 {
                    break;
                }
            }
            self.used = N - ready.len();
        }
    }

    #[inline(always)]
    fn refill(&mut self) {
        let mut page = Page::ZERO;
        self.source.fill(&mut page);
        page.0.iter_mut().for_each(|word| *word = word.to_le());
        let bytes: &[u8] = bytemuck::cast_slice(&page.0);
        let (cells, threshold) = (self.cells, self.threshold);
        if BITS == 16 {
            for (cell, &bytes) in self.ready.iter_mut().zip(bytes.as_chunks().0) {
                let product = u32::from(u16::from_le_bytes(bytes)) * cells;
                *cell = if product & 0xffff < threshold { cells } else { product >> 16 };
            }
        } else {
            for (cell, &bytes) in self.ready.iter_mut().zip(bytes.as_chunks().0) {
                let product = u64::from(u32::from_le_bytes(bytes)) * u64::from(cells);
                *cell = if (product as u32) < threshold { cells } else { (product >> 32) as u32 };
            }
        }
        self.used = 0;
    }
}
