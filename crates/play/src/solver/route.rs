//! An order for the cells of one component: clues, linked by the unknown cells that they share.
//!
//! The cost of enumeration grows with the clues that are begun and not finished at any one time, so
//! the route always goes on with the clue that is nearest to its end.

use std::hint::select_unpredictable;

use bbbv_core::{bits, vector};

use super::spot::{Waiting, seen_from};
use super::spots::Spots;

/// What a cell does to one of its clues.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    /// Where the clue is kept while it is unfinished. Later clues use the slot again.
    pub(crate) slot: usize,
    /// The clue's mines if this is its first cell, and otherwise 0.
    pub(crate) brings: u32,
    /// The clue's cells after this one.
    pub(crate) cells_left: u32,
}

/// A clue that is begun and not finished.
#[derive(Clone, Copy, Debug)]
struct Slot {
    /// Its place, or [`FREE`].
    clue: usize,
    /// Its unknown neighbours that the route has not visited, as in `Spot::unknown`.
    to_come: u8,
}

/// In a slot that has no clue. This place is in the margin.
const FREE: usize = 0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    /// Each cell's place, and how many of `touches` are its own.
    pub(crate) cells: Vec<(usize, usize)>,
    pub(crate) touches: Vec<Touch>,
    slots: Vec<Slot>,
    /// By place, the slot that a clue had last.
    slot_of: Vec<u32>,
}

impl Route {
    /// Plans the component of the clue at `first`, and takes its clues off the waiting list.
    pub(crate) fn plan(&mut self, position: &mut Spots, first: usize) {
        self.start(position);
        self.follow(position, first);
    }

    /// The same, where that clue is in the first slot from the start, and so brings no mines. It may
    /// have no unknown neighbour.
    pub(crate) fn plan_from_any_number(&mut self, position: &mut Spots, first: usize) {
        self.start(position);
        self.begin(position, first);
        self.follow(position, first);
    }

    /// Plans cells that no clue touches.
    pub(crate) fn plan_free(&mut self, places: impl Iterator<Item = usize>) {
        self.clear();
        self.cells.extend(places.map(|at| (at, 0)));
    }

    #[inline(always)]
    fn start(&mut self, position: &Spots) {
        self.clear();
        if self.slot_of.len() < position.spots.len() {
            // Zeros cost no memory until they are written.
            self.slot_of = vec![0; position.spots.len()];
        }
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.cells.clear();
        self.touches.clear();
        self.slots.clear();
    }

    fn follow(&mut self, position: &mut Spots, first: usize) {
        vector::with_avx2(
            #[inline(always)]
            || self.visit_all(position, first),
        );
    }

    #[inline(always)]
    fn visit_all(&mut self, position: &mut Spots, first: usize) {
        let mut next = Slot { clue: first, to_come: position.spots[first].unknown() };
        while next.to_come != 0 {
            self.visit(
                position,
                position.neighbour(next.clue, next.to_come.trailing_zeros() as usize),
            );
            let mut nearest = (u32::MAX, 0);
            for (index, slot) in self.slots.iter().enumerate() {
                // A count of 0 wraps, so a finished clue is chosen only if all are finished.
                let left = slot.to_come.count_ones().wrapping_sub(1);
                nearest = select_unpredictable(left < nearest.0, (left, index), nearest);
            }
            next = self.slots[nearest.1];
        }
    }

    /// The most clues that are unfinished at once.
    pub(crate) fn width(&self) -> usize {
        self.slots.len()
    }

    /// Adds the cell at `at`, with a touch for each clue beside it.
    #[inline(always)]
    fn visit(&mut self, position: &mut Spots, at: usize) {
        let mut clues = 0;
        for bit in 0..8 {
            clues |= u64::from(position.spots[position.neighbour(at, bit)].is_open()) << bit;
        }
        let first_touch = self.touches.len();
        for bit in bits::ones(clues) {
            let clue = position.neighbour(at, bit);
            let mut slot = self.slot_of[clue] as usize;
            let mut brings = 0;
            if self.slots.get(slot).is_none_or(|slot| slot.clue != clue) {
                slot = self.begin(position, clue);
                brings = position.spots[clue].mines();
            }
            self.slots[slot].to_come &= !seen_from(bit);
            let cells_left = self.slots[slot].to_come.count_ones();
            self.touches.push(Touch { slot, brings, cells_left });
        }
        // Finished clues are freed only now, or two of this cell's clues could share a slot.
        for touch in &self.touches[first_touch..] {
            // `FREE` is 0, so this needs no branch.
            self.slots[touch.slot].clue *= usize::from(touch.cells_left > 0);
        }
        self.cells.push((at, self.touches.len() - first_touch));
    }

    /// Gives `clue` the first free slot, and returns that.
    #[inline(always)]
    fn begin(&mut self, position: &mut Spots, clue: usize) -> usize {
        position.dismiss(Waiting::Enumeration, clue);
        let slot = self.slots.iter().position(|slot| slot.clue == FREE).unwrap_or_else(|| {
            self.slots.push(Slot { clue: FREE, to_come: 0 });
            self.slots.len() - 1
        });
        self.slot_of[clue] = slot as u32;
        self.slots[slot] = Slot { clue, to_come: position.spots[clue].unknown() };
        slot
    }
}
