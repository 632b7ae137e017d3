//! What the player knows, and which clues are worth another look.

use std::ops::{DerefMut, Range};

use bbbv_core::{Cell, Seen, Size, bits};

use super::spot::{
    ABOVE, BELOW, FLAGGED, LEFT, MARGIN, OPEN, RIGHT, Spot, UNKNOWN, Waiting, loss,
    loss_on_every_side, opening,
};
use crate::layout::{Layout, Order, reset};

/// A stack's room beyond a place for each cell. Pushes write past the top, whether or not they count.
const SPARE_ROOM: usize = 32;

/// A stack that can be pushed to without a branch. It has room for every place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stack<P = Vec<u32>> {
    pub(crate) places: P,
    pub(crate) len: usize,
}

impl Stack {
    /// A copy whose length can stay in a register, and must be written back.
    #[inline(always)]
    pub(crate) fn lend(&mut self) -> Stack<&mut [u32]> {
        Stack { places: &mut self.places, len: self.len }
    }
}

impl<P: DerefMut<Target = [u32]>> Stack<P> {
    #[inline(always)]
    pub(crate) fn push_if(&mut self, at: usize, wanted: bool) {
        self.places[self.len] = at as u32;
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        Some(self.places[self.len] as usize)
    }
}

/// A game in progress.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spots {
    pub(crate) layout: Layout,
    /// The steps to the eight neighbours, which may wrap.
    pub(crate) steps: [usize; 8],
    pub(crate) spots: Vec<Spot>,
    /// The safe cells that are not open yet, and the mines that are not flagged.
    pub(crate) safe_left: usize,
    pub(crate) mines_left: usize,
    /// Cells that are proved safe or mined, and are not yet opened or flagged.
    pub(crate) proved: Stack,
    /// Open cells that the one-number rule has not seen since they changed.
    pub(crate) changed: Stack,
    pub(crate) waiting: [Stack; 2],
}

impl Spots {
    /// Where the cells of a board of `size` lie.
    pub(crate) fn layout_for(size: Size) -> Layout {
        // Two numbers that share a cell can be two places apart, so that is the gap between rows.
        Layout::new(size, Order::default(), 2)
    }

    /// Every cell closed.
    #[inline(always)]
    pub(crate) fn start(&mut self, layout: Layout, size: Size, mines: usize) {
        reset(&mut self.spots, layout.len(), Spot(MARGIN));
        for row in 0..layout.lines {
            let outside =
                if row == 0 { ABOVE } else { 0 } | if row + 1 == layout.lines { BELOW } else { 0 };
            let line = &mut self.spots[layout.start + row * layout.stride..][..layout.line_len];
            // A closed cell is like the margin, but is unknown, and has no neighbours off the board.
            line.fill(Spot(MARGIN & !u32::from(outside) | UNKNOWN));
            line[0].0 &= !u32::from(LEFT);
            line[layout.line_len - 1].0 &= !u32::from(RIGHT);
        }
        let down = layout.stride as isize;
        self.steps =
            [-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1].map(|step| step as usize);
        self.layout = layout;
        self.safe_left = size.cells() - mines;
        self.mines_left = mines;
        for stack in self.waiting.iter_mut().chain([&mut self.proved, &mut self.changed]) {
            if stack.places.len() < size.cells() + SPARE_ROOM {
                // Zeros cost no memory until they are written.
                stack.places = vec![0; size.cells() + SPARE_ROOM];
            }
        }
        self.clear_lists();
    }

    /// Takes up where a game on the same board is `stuck`.
    pub(crate) fn resume(&mut self, stuck: &Self) {
        self.spots.copy_from_slice(&stuck.spots);
        self.safe_left = stuck.safe_left;
        self.mines_left = stuck.mines_left;
        self.clear_lists();
    }

    /// Puts a number at `at` that does not decide its `unknown` neighbours, and tells none of them.
    #[inline(always)]
    pub(crate) fn set_clue(&mut self, at: usize, unknown: u8, mines: u32) {
        self.spots[at] = self.spots[at].as_clue(unknown, mines);
        self.wait_if(Waiting::Pairs, at, unknown > 0);
    }

    /// What a player sees, with all that follows from `chances`, the chance of a mine in each cell.
    /// A closed cell that is safe is then neither open nor unknown.
    pub(crate) fn from_view(view: &bbbv_core::Position, chances: &[f64]) -> Self {
        let cells = view.cells().iter().zip(chances).map(|(&seen, &chance)| {
            (chance == 0.0 || chance == 1.0).then_some(if chance == 1.0 {
                Seen::Mine
            } else {
                seen
            })
        });
        Self::with_settled(view, cells)
    }

    /// What a player sees, and no more. Some placement must fit it.
    pub(crate) fn from_seen(view: &bbbv_core::Position) -> Self {
        let cells = view
            .cells()
            .iter()
            .map(|&seen| matches!(seen, Seen::Open(_) | Seen::Mine).then_some(seen));
        Self::with_settled(view, cells)
    }

    /// As [`Self::show`] for each of the `cells` of `view` that has a value. The neighbours are told a direction
    /// at a time, which goes through vector lanes.
    fn with_settled(
        view: &bbbv_core::Position,
        mut cells: impl Iterator<Item = Option<Seen>>,
    ) -> Self {
        let size = view.size();
        let mut position = Self::default();
        position.start(Self::layout_for(size), size, view.mines());
        let Layout { start, stride, .. } = position.layout;
        let mut losses = vec![0; size.cols()];
        for first in (start..).step_by(stride).take(size.rows()) {
            for ((at, lost), seen) in (first..).zip(&mut losses).zip(&mut cells) {
                *lost = seen.map_or(0, |seen| loss_on_every_side(seen == Seen::Mine));
                seen.inspect(|&seen| position.mark(at, seen));
            }
            for bit in 0..8 {
                let first_neighbour = position.neighbour(first, bit);
                for (spot, lost) in position.spots[first_neighbour..].iter_mut().zip(&losses) {
                    spot.0 -= lost & loss(bit, true);
                }
            }
        }
        position
    }

    /// Settles the cell at `at` as it is `seen`. One that is closed is safe, and shows no number.
    #[inline(always)]
    pub(crate) fn show(&mut self, at: usize, seen: Seen) {
        self.withdraw(at, seen == Seen::Mine);
        self.mark(at, seen);
    }

    /// The same, but it tells no neighbour.
    #[inline(always)]
    fn mark(&mut self, at: usize, seen: Seen) {
        let is_mine = seen == Seen::Mine;
        let spot = &mut self.spots[at].0;
        *spot &= !UNKNOWN;
        match seen {
            Seen::Open(number) => *spot += opening(number.into()),
            _ => *spot |= u32::from(is_mine) * FLAGGED,
        }
        self.mines_left -= usize::from(is_mine);
        self.safe_left -= usize::from(!is_mine);
    }

    /// Takes the cell at `at` out of the unknown ones, and tells its neighbours.
    #[inline(always)]
    fn withdraw(&mut self, at: usize, is_mine: bool) {
        self.spots[at].0 &= !UNKNOWN;
        for bit in 0..8 {
            let neighbour = self.neighbour(at, bit);
            self.spots[neighbour].0 -= loss(bit, is_mine);
        }
    }

    /// Makes an unknown cell an open one whose number is not set, until [`Self::restore`] gets
    /// what this returns.
    #[inline(always)]
    pub(crate) fn suppose_open(&mut self, at: usize) -> Spot {
        let saved = self.spots[at];
        self.withdraw(at, false);
        self.spots[at] = Spot(OPEN | u32::from(saved.unknown()));
        saved
    }

    #[inline(always)]
    pub(crate) fn restore(&mut self, at: usize, saved: Spot) {
        self.spots[at] = saved;
        for bit in 0..8 {
            let neighbour = self.neighbour(at, bit);
            self.spots[neighbour].0 += loss(bit, false);
        }
    }

    /// The places that can hold cells.
    #[inline(always)]
    pub(crate) fn places(&self) -> Range<usize> {
        self.layout.start..self.layout.start + self.layout.span()
    }

    /// The places whose spots are `wanted`, in reading order.
    #[inline(always)]
    fn places_where(&self, wanted: impl Fn(Spot) -> bool) -> impl Iterator<Item = usize> {
        let (chunks, _) = self.spots[self.places()].as_chunks::<64>();
        chunks.iter().zip(self.places().step_by(64)).flat_map(move |(spots, first)| {
            let found = (0..64).fold(0, |found, bit| found | u64::from(wanted(spots[bit])) << bit);
            bits::ones(found).map(move |bit| first + bit)
        })
    }

    #[inline(always)]
    pub(crate) fn unknown_places(&self) -> impl Iterator<Item = usize> {
        self.places_where(Spot::is_unknown)
    }

    #[inline(always)]
    pub(crate) fn clue_places(&self) -> impl Iterator<Item = usize> {
        self.places_where(Spot::is_clue)
    }

    #[inline(always)]
    pub(crate) fn unknown_neighbours(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        bits::ones(self.spots[at].unknown().into()).map(move |bit| self.neighbour(at, bit))
    }

    #[inline(always)]
    pub(crate) fn are_neighbours(&self, at: usize, other: usize) -> bool {
        let distance = at.abs_diff(other);
        // They are side by side, or a line apart and at most one place along it.
        distance == 1 || distance.abs_diff(self.layout.stride) <= 1
    }

    /// Whether a cell is unknown, and no number touches it.
    pub(crate) fn is_interior(&self, at: usize) -> bool {
        self.spots[at].is_unknown() && self.block(at).all(|other| !self.spots[other].is_open())
    }

    pub(crate) fn cell_at(&self, at: usize) -> Cell {
        let Layout { start, stride, .. } = self.layout;
        Cell::new((at - start) / stride, (at - start) % stride)
    }

    /// Has every clue wait for enumeration, in reading order whatever was waiting before.
    pub(crate) fn enlist_clues(&mut self) {
        self.clear_waiting();
        for at in self.clue_places().collect::<Vec<_>>() {
            self.wait_if(Waiting::Enumeration, at, true);
        }
    }

    /// Has no clue wait for enumeration.
    pub(crate) fn clear_waiting(&mut self) {
        while self.next_waiting(Waiting::Enumeration).is_some() {}
    }

    #[inline(always)]
    fn clear_lists(&mut self) {
        for stack in self.waiting.iter_mut().chain([&mut self.proved, &mut self.changed]) {
            stack.len = 0;
        }
    }

    /// The place `at` and its eight neighbours, of which some may be in the margin.
    pub(crate) fn block(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(at).chain(self.steps.map(|step| at.wrapping_add(step)))
    }

    /// The neighbour of `at` for a bit of [`Spot::unknown`]. The mask spares a bounds check.
    #[inline(always)]
    pub(crate) fn neighbour(&self, at: usize, bit: usize) -> usize {
        at.wrapping_add(self.steps[bit & 7])
    }

    /// Notes that a cell is a mine, or is safe. The one-number rule acts on it.
    #[inline(always)]
    pub(crate) fn prove(&mut self, at: usize, is_mine: bool) {
        self.proved.push_if(at, self.spots[at].prove(is_mine));
    }

    /// Puts a clue on a list, if it is `wanted` there.
    #[inline(always)]
    pub(crate) fn wait_if(&mut self, list: Waiting, at: usize, wanted: bool) {
        self.waiting[list as usize].push_if(at, self.spots[at].enlist_if(list, wanted));
    }

    /// Has a clue passed over when its turn comes.
    #[inline(always)]
    pub(crate) fn dismiss(&mut self, list: Waiting, at: usize) {
        self.spots[at].0 &= !list.due();
    }

    /// Takes the next clue off a list.
    #[inline(always)]
    pub(crate) fn next_waiting(&mut self, list: Waiting) -> Option<usize> {
        loop {
            let at = self.waiting[list as usize].pop()?;
            let spot = self.spots[at];
            self.spots[at].0 &= !(list.listed() | list.due());
            if (spot.unknown() > 0) & (spot.0 & list.due() > 0) {
                return Some(at);
            }
        }
    }
}
