//! Counts 8-connected groups by shrinking each to a point (Levialdi's method).
//!
//! A step moves every group towards its upper left corner without splitting or joining any, so a
//! group is counted once, when it is down to one cell. That takes at most rows + columns steps.

use fearless_simd::{prelude::*, u64x4};

use super::grid::Grid;
use super::{Counter, Counts, any};

/// The groups in each lane. Leaves `grid` empty.
#[inline(always)]
pub(super) fn count_groups<S: Simd>(simd: S, grid: &mut Grid, counter: &mut Counter) -> Counts {
    // How far each row reaches. Rows only ever get shorter.
    let mut lengths = vec![grid.size.cols(); grid.size.rows()];
    while !lengths.is_empty() {
        for (row, length) in lengths.iter_mut().enumerate() {
            if *length > 0 {
                *length = shrink_row(simd, grid, row, *length, counter);
            }
        }
        while lengths.pop_if(|length| *length == 0).is_some() {}
    }
    counter.take(simd)
}

/// One step on one row, in place, and the row's new length.
#[inline(always)]
fn shrink_row<S: Simd>(
    simd: S,
    grid: &mut Grid,
    row: usize,
    mut length: usize,
    counter: &mut Counter,
) -> usize {
    let [above, here, below] = grid.rows_around(row);
    let (above, here, below) =
        (&above[1..=length], &mut here[1..length + 2], &below[1..length + 2]);
    let vanished = counter.room(simd, length);
    let (mut cell, mut under) = (here[0].load(simd), below[0].load(simd));
    let mut kept_at_left = u64x4::splat(simd, 0);
    for col in 0..length {
        let (right, diagonal) = (here[col + 1].load(simd), below[col + 1].load(simd));
        let new = cell & (right | under | diagonal) | right & under;
        // A cell with any neighbour leaves something here, above, at the left or at the upper left.
        let kept = new | above[col].load(simd);
        vanished[col].store(cell & !(kept | kept_at_left));
        here[col].store(new);
        (cell, under, kept_at_left) = (right, diagonal, kept);
    }
    while length > 0 && !any(here[length - 1].load(simd)) {
        length -= 1;
    }
    length
}
