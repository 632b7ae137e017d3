//! Puts each lane's count of marks right, by draws.
//!
//! A loop per lane would end at a branch that no processor can predict. So the lanes stand in one
//! queue, each as often as it needs a change, and a draw that changes its cell moves the queue on.

use std::hint::select_unpredictable;

use bbbv_core::bits;
use bbbv_core::lanes::{Counts, Plane};
use fearless_simd::{prelude::*, u16x16};

use super::draws::ShortDraws;

/// The queue has a byte per entry, and this many are held in a register at a time.
const GROUP: usize = size_of::<u64>();

/// Marks cells in each lane that has fewer than `marks`, or unmarks them in each that has more.
/// `queue` is working memory.
#[inline(always)]
pub(super) fn run<const MARK: bool>(
    simd: impl Simd,
    counts: &Counts,
    marks: u16,
    draws: &mut ShortDraws,
    planes: &mut [Plane],
    queue: &mut Vec<u8>,
) {
    // Within 64 lanes a cell's word does not depend on the queue, so it can be fetched ahead.
    for (word, counts) in counts.as_chunks::<64>().0.iter().enumerate() {
        let mut change =
            |cell: u16, entry: u64| put::<MARK>(&mut planes[usize::from(cell)].0[word], entry % 64);
        let mut waiting = line_up::<MARK>(simd, counts, marks, queue);
        while !waiting.is_empty() {
            let mut cells = draws.ready();
            let offered = cells.len();
            while let (Some(entries), Some((group, rest))) =
                (waiting.first_chunk::<GROUP>(), cells.split_first_chunk::<GROUP>())
            {
                let mut entries = u64::from_le_bytes(*entries);
                for &cell in group {
                    entries = select_unpredictable(change(cell, entries), entries >> 8, entries);
                }
                let served = entries.leading_zeros() as usize / 8;
                (waiting, cells) = (&waiting[served..], rest);
            }
            // At the end of the queue or of the page, the draws go one by one.
            if let (Some(&entry), Some((&cell, rest))) = (waiting.first(), cells.split_first()) {
                (waiting, cells) = (&waiting[usize::from(change(cell, entry.into()))..], rest);
            }
            let used = offered - cells.len();
            draws.consume(used);
        }
    }
}

/// An entry for each change that the lanes need: the lane's number plus 64, so that it is never 0.
#[inline(always)]
fn line_up<'a, const MARK: bool>(
    simd: impl Simd,
    counts: &[u16; 64],
    marks: u16,
    queue: &'a mut Vec<u8>,
) -> &'a [u8] {
    // A run of a fixed length is one store. The next lane overwrites what is too much.
    const RUN: usize = 32;
    let mut busy = 0;
    for (part, sixteen) in counts.as_chunks().0.iter().enumerate() {
        let sixteen = u16x16::load_array_ref(simd, sixteen);
        let wrong = if MARK { sixteen.simd_lt(marks) } else { sixteen.simd_gt(marks) };
        busy |= wrong.to_bitmask() << (16 * part);
    }
    let mut end = 0;
    for lane in bits::ones(busy) {
        let (start, entry) = (end, lane as u8 + 64);
        end += usize::from(counts[lane].abs_diff(marks));
        if queue.len() < end + RUN {
            queue.resize(4 * end + 64 * RUN, 0);
        }
        queue[start..start + RUN].fill(entry);
        if end > start + RUN {
            queue[start..end].fill(entry);
        }
    }
    &queue[..end]
}

/// Sets a bit to `MARK`, and tells whether that changed it.
#[inline(always)]
pub(super) fn put<const MARK: bool>(word: &mut u64, bit: u64) -> bool {
    let old = *word;
    *word = if MARK { old | 1 << bit } else { old & !(1 << bit) };
    *word != old
}
