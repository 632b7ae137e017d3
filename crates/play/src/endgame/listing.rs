//! Every placement of a position that has few, and what each cell shows in it.

use bbbv_core::vector;
use fearless_simd::{dispatch, prelude::*, u16x32};

use super::placements::{Placements, Shown};
use super::word::{self, Word};
use crate::budget::{Budget, OverLimit};
use crate::layout::reset;
use crate::solver::diagram::Diagram;
use crate::solver::route::Route;
use crate::solver::spots::Spots;

/// The cells that are looked at together, in vector lanes.
pub(super) const BLOCK: usize = 32;
/// The look of a mine, after the nine numbers.
pub(super) const MINE: usize = 9;
const LOOKS: usize = MINE + 1;
/// The most blocks in a listing, which take about 170 bytes each.
const MOST_BLOCKS: f64 = 2e6;

/// What some cells show in one placement. A mine is 0, and any other cell has the bit for the number of unknown
/// neighbours that are mines. It fills one line of the processor's cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Block([u16; BLOCK]);

#[derive(Clone, Debug, Default)]
pub(super) struct Listing {
    /// The closed cells that can differ between placements, in reading order.
    pub(super) places: Vec<usize>,
    /// Those of them that can show more than one number, by their order there. The safest are first.
    pub(super) telling: Vec<usize>,
    /// The first block of every placement, then the second, and so on.
    blocks: Vec<Block>,
    /// Room to reorder them.
    spare: Vec<Block>,
    /// For each cell and each look, a bit for each placement in which it has that look.
    showing: Vec<u64>,
    len: usize,
    blocks_each: usize,
    route: Route,
    diagram: Diagram,
}

impl Listing {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Lists the placements of `position`. `safe` has its closed cells that are safe.
    pub(super) fn list(
        &mut self,
        position: &mut Spots,
        safe: &[usize],
        budget: &mut Budget,
    ) -> Result<(), OverLimit> {
        self.places.clear();
        self.places.extend(position.unknown_places());
        self.places.extend(safe.iter().filter(|&&at| position.spots[at].unknown() > 0));
        self.places.sort_unstable();
        self.blocks_each = self.places.len().div_ceil(BLOCK);

        let placements =
            Placements::new(position, &self.places, &mut self.route, &mut self.diagram, budget)?;
        let count = placements.count();
        if count * self.blocks_each as f64 > MOST_BLOCKS {
            return Err(OverLimit);
        }
        self.len = count as usize;
        budget.spend(self.len * self.blocks_each)?;

        reset(&mut self.blocks, self.len * self.blocks_each, Block([0; BLOCK]));
        let mut placement = 0;
        placements.for_each(
            position,
            &self.places,
            BLOCK * self.blocks_each,
            |Shown { numbers, safe }| {
                let blocks = numbers.as_chunks::<BLOCK>().0.iter().zip(safe.as_chunks::<BLOCK>().0);
                for (block, (numbers, safe)) in blocks.enumerate() {
                    self.blocks[block * self.len + placement] =
                        Block(std::array::from_fn(|at| numbers[at] & safe[at]));
                }
                placement += 1;
            },
        );
        self.bring_alike_together();
        Ok(())
    }

    /// Sorts the placements by the looks of the safest cells. A search opens those first, and so its sets have fewer
    /// words.
    fn bring_alike_together(&mut self) {
        let all: Vec<Word> = word::all(self.len).collect();
        let mut cells = Vec::new();
        for block in 0..self.blocks_each {
            let (numbers, mines) = self.survey(&all, block);
            let telling = (0..BLOCK).filter(|&at| numbers[at].count_ones() > 1);
            cells.extend(telling.map(|at| (mines[at], block * BLOCK + at)));
        }
        cells.sort_unstable();
        self.telling = cells.into_iter().map(|(_, cell)| cell).collect();
        // The looks of eight cells lie above the number of the placement.
        let mut keys: Vec<u64> = (0..self.len as u64).collect();
        for (&cell, shift) in self.telling.iter().zip((32..64).step_by(4).rev()) {
            for (placement, key) in keys.iter_mut().enumerate() {
                *key |= (self.look(placement, cell) as u64) << shift;
            }
        }
        keys.sort_unstable();
        self.reorder(&keys.iter().map(|&key| key as u32 as usize).collect::<Vec<_>>());
    }

    /// Lists the placements of `order` instead, in which some may stand twice.
    pub(super) fn reorder(&mut self, order: &[usize]) {
        let mut blocks = std::mem::take(&mut self.spare);
        blocks.clear();
        for block in 0..self.blocks_each {
            let before = self.block(block);
            blocks.extend(order.iter().map(|&placement| before[placement]));
        }
        self.spare = std::mem::replace(&mut self.blocks, blocks);
        self.len = order.len();
        dispatch!(vector::level(), simd => self.fill_showing(simd));
    }

    /// Fills in `showing`, for as many placements at a time as a lane has bits.
    #[inline(always)]
    fn fill_showing<S: Simd>(&mut self, simd: S) {
        const LANE_BITS: usize = u16::BITS as usize;
        let [zero, one] = [0, 1].map(|lane| u16x32::splat(simd, lane));
        let words = self.len.div_ceil(64);
        reset(&mut self.showing, self.places.len() * LOOKS * words, 0);
        let blocks =
            self.blocks.chunks(self.len).zip(self.showing.chunks_mut(BLOCK * LOOKS * words));
        for (placements, showing) in blocks {
            for (first, placements) in (0..).step_by(LANE_BITS).zip(placements.chunks(LANE_BITS)) {
                for look in 0..LOOKS {
                    let wanted = if look == MINE { 0 } else { 1 << look };
                    let mut found = zero;
                    for Block(shows) in placements.iter().rev() {
                        let is_wanted = u16x32::load_array_ref(simd, shows).simd_eq(wanted);
                        found = found << 1 | is_wanted.select(one, zero);
                    }
                    let found: [u16; BLOCK] = found.into();
                    if found != [0; BLOCK] {
                        for (rows, bits) in showing.chunks_exact_mut(LOOKS * words).zip(found) {
                            rows[look * words + first / 64] |= u64::from(bits) << (first % 64);
                        }
                    }
                }
            }
        }
    }

    /// The number that `cell` shows in a `placement`, or [`MINE`].
    #[inline(always)]
    pub(super) fn look(&self, placement: usize, cell: usize) -> usize {
        (self.block(cell / BLOCK)[placement].0[cell % BLOCK] | 1 << MINE).trailing_zeros() as usize
    }

    /// A bit for each placement in which `cell` has this `look`.
    #[inline(always)]
    pub(super) fn showing(&self, cell: usize, look: usize) -> &[u64] {
        let words = self.len.div_ceil(64);
        &self.showing[(cell * LOOKS + look) * words..][..words]
    }

    /// For each cell of a block: the numbers that it shows in the placements of `set`, and in how many it is a mine.
    #[inline(always)]
    pub(super) fn survey(&self, set: &[Word], block: usize) -> ([u16; BLOCK], [u32; BLOCK]) {
        let placements = self.block(block);
        let mut numbers = [0; BLOCK];
        let mut all_mines = [0; BLOCK];
        // Narrow counts fill half as many vectors.
        for words in set.chunks(usize::from(u16::MAX) / 64) {
            let mut mines = [0_u16; BLOCK];
            for word in words {
                for placement in word.placements() {
                    let Block(shows) = &placements[placement];
                    for at in 0..BLOCK {
                        numbers[at] |= shows[at];
                        mines[at] += u16::from(shows[at] == 0);
                    }
                }
            }
            for at in 0..BLOCK {
                all_mines[at] += u32::from(mines[at]);
            }
        }
        (numbers, all_mines)
    }

    /// What the cells of a `block` show in each placement.
    #[inline(always)]
    fn block(&self, block: usize) -> &[Block] {
        &self.blocks[block * self.len..][..self.len]
    }

    /// Whether some cell is safe in both placements, and shows another number in each.
    #[inline(always)]
    pub(super) fn can_tell_apart(&self, one: usize, other: usize) -> bool {
        let mut found = false;
        for block in 0..self.blocks_each {
            let placements = self.block(block);
            for (&one, &other) in placements[one].0.iter().zip(&placements[other].0) {
                found |= (one != other) & (one != 0) & (other != 0);
            }
        }
        found
    }
}
