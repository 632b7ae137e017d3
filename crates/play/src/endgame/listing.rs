//! Every placement of a position that has few, and what each cell shows in it.

use arrayvec::ArrayVec;
use bbbv_core::vector;
use fearless_simd::{dispatch, prelude::*, u16x32};

use super::word::{self, Word};
use crate::budget::{Budget, OverLimit};
use crate::layout::reset;
use crate::solver::component::{Component, either};
use crate::solver::diagram::{Diagram, ROOT};
use crate::solver::route::Route;
use crate::solver::spot::Waiting;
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

        let all = self.all_unknown_cells(position, budget)?;
        let ways = all.ways(0.0, 1.0, either);
        let count = ways_on(&all, &ways, ROOT, position.mines_left);
        if count * self.blocks_each as f64 > MOST_BLOCKS {
            return Err(OverLimit);
        }
        self.len = count as usize;
        budget.spend(self.len * self.blocks_each)?;

        self.write_out(&all, &ways, position);
        self.bring_alike_together();
        Ok(())
    }

    /// Goes through the placements of `all`, with safe before mine in each layer. Each is made from the last, with
    /// which it shares most of its layers.
    fn write_out(&mut self, all: &Component, ways: &[f64], position: &Spots) {
        // For each layer, its cell and then that cell's neighbours, by their order in `places`.
        let cell_at = |at: usize| self.places.binary_search(&at).ok();
        let around: Vec<ArrayVec<usize, 9>> =
            all.places().map(|at| position.block(at).filter_map(cell_at).collect()).collect();
        let can_go_on = |node, mines| ways_on(all, ways, node, mines) > 0.0;
        reset(&mut self.blocks, self.len * self.blocks_each, Block([0; BLOCK]));
        // Every cell starts with the bit for 0, and each mine beside it moves that up.
        let mut numbers = vec![[1_u16; BLOCK]; self.blocks_each];
        let mut safe = vec![[u16::MAX; BLOCK]; self.blocks_each];
        // The layers that have a mine, and those that could have one instead, each with the node after that mine.
        let mut mined: Vec<usize> = Vec::new();
        let mut forks = Vec::new();
        let mut layer = 0;
        let mut node = ROOT;
        for placement in 0..self.len {
            let mut must_be_mine = false;
            if placement > 0 {
                (layer, node) = forks.pop().expect("there is another placement");
                must_be_mine = true;
                while let Some(later) = mined.pop_if(|later| *later > layer) {
                    safe.as_flattened_mut()[around[later][0]] = u16::MAX;
                    around[later][1..]
                        .iter()
                        .for_each(|&cell| numbers.as_flattened_mut()[cell] >>= 1);
                }
            }
            while mined.len() < position.mines_left {
                let mines = position.mines_left - mined.len();
                let is_mine = must_be_mine || !can_go_on(all.child(node, false), mines);
                must_be_mine = false;
                if is_mine {
                    mined.push(layer);
                    safe.as_flattened_mut()[around[layer][0]] = 0;
                    around[layer][1..]
                        .iter()
                        .for_each(|&cell| numbers.as_flattened_mut()[cell] <<= 1);
                } else if can_go_on(all.child(node, true), mines - 1) {
                    forks.push((layer, node));
                }
                node = all.child(node, is_mine);
                layer += 1;
            }
            for (block, (numbers, safe)) in numbers.iter().zip(&safe).enumerate() {
                self.blocks[block * self.len + placement] =
                    Block(std::array::from_fn(|at| numbers[at] & safe[at]));
            }
        }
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
        let words = self.len.div_ceil(64);
        reset(&mut self.showing, self.places.len() * LOOKS * words, 0);
        let blocks =
            self.blocks.chunks(self.len).zip(self.showing.chunks_mut(BLOCK * LOOKS * words));
        for (placements, showing) in blocks {
            for (first, placements) in (0..).step_by(LANE_BITS).zip(placements.chunks(LANE_BITS)) {
                for look in 0..LOOKS {
                    let wanted = if look == MINE { 0 } else { 1 << look };
                    let mut found = u16x32::splat(simd, 0);
                    for Block(shows) in placements.iter().rev() {
                        let is_wanted = u16x32::load_array_ref(simd, shows).simd_eq(wanted);
                        found = found
                            + found
                            + is_wanted.select(u16x32::splat(simd, 1), u16x32::splat(simd, 0));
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

    /// One diagram for all the components, and then for the cells that no number touches.
    fn all_unknown_cells(
        &mut self,
        position: &mut Spots,
        budget: &mut Budget,
    ) -> Result<Component, OverLimit> {
        let Self { places, route, diagram, .. } = self;
        diagram.clear();
        position.enlist_clues();
        while let Some(clue) = position.next_waiting(Waiting::Enumeration) {
            route.plan(position, clue);
            diagram.extend(route, budget)?;
        }
        route.plan_free(places.iter().copied().filter(|&at| position.is_interior(at)));
        diagram.extend(route, budget)?;
        diagram.survey(0, |_, _| {});
        let all = Component::new(diagram);
        budget.reserve(all.table_len())?;
        Ok(all)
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

/// The ways to go on from `node` with exactly so many `mines`, from the table of `ways`.
#[inline(always)]
fn ways_on(component: &Component, ways: &[f64], node: usize, mines: usize) -> f64 {
    let (range, start) = component.row(node);
    if range.contains(&mines) { ways[start + mines - range.start] } else { 0.0 }
}
