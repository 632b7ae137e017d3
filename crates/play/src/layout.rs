//! Boards as flat arrays with margins, so that a neighbour is a fixed offset away.

use bbbv_core::{Board, Cell, Size, bits};
use fearless_simd::{prelude::*, u8x32, u32x16};

/// The bytes in a vector.
pub(crate) const CHUNK: usize = 32;

/// The rows whose bits are turned into bytes together.
const BAND: usize = 16;

/// An order in which to go through a board's cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Order {
    pub(crate) by_columns: bool,
    pub(crate) from_bottom: bool,
    pub(crate) from_right: bool,
}

/// Where each cell lies in an array. Lines (rows or columns) follow one another with a gap between
/// them, and there are at least two spare lines at each end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) lines: usize,
    pub(crate) line_len: usize,
    /// From one line to the next.
    pub(crate) stride: usize,
    /// The first cell's place.
    pub(crate) start: usize,
    /// The place of the cell 0,0, and the steps down and to the right, which may wrap.
    origin: usize,
    down: usize,
    right: usize,
}

impl Layout {
    pub(crate) fn new(size: Size, order: Order, gap: usize) -> Self {
        let shape = if order.by_columns { size.transposed() } else { size };
        let stride = shape.cols() + gap;
        // Room for two lines and two places before the first cell, in whole vectors.
        let start = (2 * stride + 2).next_multiple_of(CHUNK);
        let (mut down, mut right) = if order.by_columns { (1, stride) } else { (stride, 1) };
        let mut origin = start;
        if order.from_bottom {
            origin += down * (size.rows() - 1);
            down = down.wrapping_neg();
        }
        if order.from_right {
            origin += right * (size.cols() - 1);
            right = right.wrapping_neg();
        }
        Self { lines: shape.rows(), line_len: shape.cols(), stride, start, origin, down, right }
    }

    /// The places from `start` on that hold cells, in whole pairs of vectors.
    pub(crate) fn span(&self) -> usize {
        (self.lines * self.stride).next_multiple_of(2 * CHUNK)
    }

    /// The length of the array.
    pub(crate) fn len(&self) -> usize {
        2 * self.start + self.span() + CHUNK
    }

    #[inline(always)]
    pub(crate) fn place(&self, cell: Cell) -> usize {
        let in_row = self.origin.wrapping_add(cell.row.wrapping_mul(self.down));
        in_row.wrapping_add(cell.col.wrapping_mul(self.right))
    }

    /// The first place of each vector of the span.
    #[inline(always)]
    pub(crate) fn chunks(&self) -> impl Iterator<Item = usize> + use<> {
        let start = self.start;
        (0..self.span() / CHUNK).map(move |chunk| start + chunk * CHUNK)
    }

    /// Makes `bytes` an array with 1 for each mine, and 0 elsewhere.
    #[inline(always)]
    pub(crate) fn mark_mines<S: Simd>(&self, simd: S, board: &Board, bytes: &mut Vec<u8>) {
        reset(bytes, self.len(), 0);
        let bytes = &mut bytes[..];
        let size = board.size();
        if self.down == 1 && self.line_len.is_multiple_of(BAND) {
            self.mark_mines_by_columns(simd, board, bytes);
            return;
        }
        for row in 0..size.rows() {
            for first in (0..size.cols()).step_by(64) {
                let word = bits::window(board.words(), row * size.cols() + first);
                for bit in bits::ones(word & bits::low_bits(size.cols() - first)) {
                    bytes[self.place(Cell::new(row, first + bit))] = 1;
                }
            }
        }
    }

    /// The same without a branch for each mine, where columns run down the array in whole bands.
    #[inline(always)]
    fn mark_mines_by_columns<S: Simd>(&self, simd: S, board: &Board, bytes: &mut [u8]) {
        let rows = board.size().rows();
        let cols = board.size().cols();
        for top in (0..rows).step_by(BAND) {
            for first in (0..cols).step_by(32) {
                let mut band = [0; BAND];
                for (word, row) in band.iter_mut().zip(top..rows) {
                    *word = bits::window(board.words(), row * cols + first) as u32;
                }
                let band = u32x16::load_array(simd, band);
                for bit in 0..(cols - first).min(32) {
                    let column = &mut bytes[self.place(Cell::new(top, first + bit))..][..BAND];
                    // One bit of each row's word, narrowed from 32 bits to 16 and then to a byte.
                    let (upper, lower) = ((band >> bit as u32) & 1).split();
                    let (upper, lower) = upper.narrow(lower).split();
                    upper.narrow(lower).store_slice(column);
                }
            }
        }
    }

    /// For each place of the vector at `at`, the sum of its 3×3 block.
    #[inline(always)]
    pub(crate) fn block_sums<S: Simd>(&self, simd: S, bytes: &[u8], at: usize) -> u8x32<S> {
        sums_of_three(simd, bytes, at - self.stride)
            + sums_of_three(simd, bytes, at)
            + sums_of_three(simd, bytes, at + self.stride)
    }
}

#[inline(always)]
fn sums_of_three<S: Simd>(simd: S, bytes: &[u8], at: usize) -> u8x32<S> {
    let line = &bytes[at - 1..][..CHUNK + 2];
    load(simd, line, 0) + load(simd, line, 1) + load(simd, line, 2)
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> u8x32<S> {
    u8x32::from_slice(simd, &bytes[at..][..CHUNK])
}

#[inline(always)]
pub(crate) fn store<S: Simd>(bytes: &mut [u8], at: usize, vector: u8x32<S>) {
    vector.store_slice(&mut bytes[at..][..CHUNK]);
}

#[inline(always)]
pub(crate) fn reset<T: Clone>(array: &mut Vec<T>, len: usize, value: T) {
    array.clear();
    array.resize(len, value);
}
