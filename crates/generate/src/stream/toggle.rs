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
            |cell: u16, entry: u64| put::<MARK>(&mut planes[usize::from(cell)].0[word], entry);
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
    let (marks, mut needs, mut busy) = (u16x16::splat(simd, marks), [0; 64], 0);
    for (part, sixteen) in needs.as_chunks_mut().0.iter_mut().enumerate() {
        let counts = u16x16::load_array_ref(simd, &counts.as_chunks().0[part]);
        let lacking = if MARK { marks - counts.min(marks) } else { counts.max(marks) - marks };
        lacking.store_array(sixteen);
        busy |= (!lacking.simd_eq(0)).to_bitmask() << (16 * part);
    }
    let total = needs.iter().map(|&need| u32::from(need)).sum::<u32>() as usize;
    if queue.len() < total + RUN {
        queue.resize(2 * total + RUN, 0);
    }
    let mut rest = &mut queue[..];
    for lane in bits::ones(busy) {
        let (need, entry) = (usize::from(needs[lane]), lane as u8 + 64);
        rest[..RUN].fill(entry);
        if need > RUN {
            rest[..need].fill(entry);
        }
        rest = &mut rest[need..];
    }
    &queue[..total]
}

/// Sets bit number `bit % 64` to `MARK`, and tells whether that changed it.
#[inline(always)]
pub(super) fn put<const MARK: bool>(word: &mut u64, bit: u64) -> bool {
    // The queue waits for the answer, which is one bit test unless it shares a shift with the mask.
    const MASKS: [u64; 256] = {
        let (mut masks, mut byte) = ([0; 256], 0);
        while byte < 256 {
            masks[byte] = 1 << (byte % 64);
            byte += 1;
        }
        masks
    };
    let (old, mask) = (*word, MASKS[usize::from(bit as u8)]);
    *word = if MARK { old | mask } else { old & !mask };
    (old >> (bit % 64) & 1 == 1) != MARK
}
