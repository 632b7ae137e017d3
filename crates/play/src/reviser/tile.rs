//! The easy steps of logic, for 16×32 cells at once.
//!
//! To one who knows the board, they need no counting. A number decides its unknown neighbours just if they are all
//! mines or all safe. Two numbers decide the cells that they do not share just if those of one are all mines, and
//! those of the other all safe. So this proves what a player could, and no more.

use bbbv_core::{Cell, bits};
use fearless_simd::{prelude::*, u32x16};

pub(super) const ROWS: usize = 16;
pub(super) const COLS: usize = u32::BITS as usize;

/// A bit for each cell, and a word for each row.
pub(super) type Plane = [u32; ROWS];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tile {
    /// Those that are on the board.
    pub(super) cells: Plane,
    /// Those whose numbers it reads. It has all their neighbours, and no other tile reads them.
    pub(super) own: Plane,
    pub(super) mines: Plane,
    /// Those of its own whose numbers are not hidden.
    pub(super) shown: Plane,
    pub(super) unknown: Plane,
    /// The unknown cells and the clues, as they were at the last [`News`].
    was_unknown: Plane,
    was_clue: Plane,
}

/// What has changed among a tile's own cells.
pub(super) struct News {
    pub(super) opened: usize,
    pub(super) flagged: usize,
    /// The clues that are new, have changed, or are clues no more.
    pub(super) clues: Plane,
}

impl Tile {
    /// Makes every cell unknown, and hides no number.
    pub(super) fn close(&mut self) {
        self.shown = self.own;
        self.unknown = self.cells;
        self.was_unknown = self.cells;
        self.was_clue = [0; ROWS];
    }

    /// Decides all that single numbers do, and pairs that are side by side or one above the other.
    #[inline(always)]
    pub(super) fn flood<S: Simd>(&mut self, simd: S) {
        let mines = u32x16::load_array_ref(simd, &self.mines);
        let numbers = u32x16::load_array_ref(simd, &self.shown) & !mines;
        let mut unknown = u32x16::load_array_ref(simd, &self.unknown);
        loop {
            let open = numbers & !unknown;
            let mined = unknown & mines;
            let safe = unknown & !mines;
            let (mined_across, safe_across) = (across(mined), across(safe));
            let (mined_along, safe_along) = (along(mined), along(safe));
            let singles = open & !(across(mined_along) & across(safe_along));

            // Each pair is marked at its first number. The cells that only one number has lie before and after it.
            let mixed = (mined_along << 1 | safe_along >> 2) & (safe_along << 1 | mined_along >> 2);
            let side_by_side = open & open >> 1 & !mixed;
            let mixed = (down(mined_across) | up::<S, 2>(safe_across))
                & (down(safe_across) | up::<S, 2>(mined_across));
            let stacked = open & up::<S, 1>(open) & !mixed;

            let in_columns = along(across(singles) | side_by_side >> 1 | side_by_side << 2);
            let in_rows = across(up::<S, 1>(stacked) | down(down(stacked)));
            let decided = unknown & (in_columns | in_rows);
            if decided.simd_eq(0).all_true() {
                break;
            }
            unknown ^= decided;
        }
        unknown.store_array(&mut self.unknown);
    }

    /// What has changed since the last call.
    #[inline(always)]
    pub(super) fn news<S: Simd>(&mut self, simd: S) -> News {
        let load = |plane| u32x16::load_array_ref(simd, plane);
        let unknown = load(&self.unknown);
        let mines = load(&self.mines);
        let decided = load(&self.was_unknown) & !unknown;
        let was_clue = load(&self.was_clue);
        let is_clue = load(&self.shown) & !mines & !unknown & across(along(unknown));
        let clues = (is_clue ^ was_clue) | is_clue & across(along(decided));
        let own = decided & load(&self.own);
        let news =
            News { opened: count(own & !mines), flagged: count(own & mines), clues: clues.into() };
        self.was_unknown = self.unknown;
        self.was_clue = is_clue.into();
        news
    }

    /// The unknown neighbours of one of its own cells, as in `Spot::unknown`, and how many of them are mines.
    #[inline(always)]
    pub(super) fn clue(&self, cell: Cell) -> (u8, u32) {
        let three = |row: usize| {
            let unknown = u64::from(self.unknown.get(row).copied().unwrap_or(0));
            let mined = unknown & u64::from(self.mines[row % ROWS]);
            [unknown, mined].map(|cells| (cells << 1 >> cell.col) as u32 & 0b111)
        };
        let [above, beside, below] =
            [three(cell.row.wrapping_sub(1)), three(cell.row), three(cell.row + 1)];
        // The cell itself is known, so the one to its right can take its bit.
        let unknown = above[0] | ((beside[0] | beside[0] >> 1) & 0b11) << 3 | below[0] << 5;
        (unknown as u8, (above[1] | beside[1] << 3 | below[1] << 6).count_ones())
    }

    /// Those of its own cells that are unknown, and touch one that is not.
    pub(super) fn frontier(&self) -> Plane {
        let known = |row: usize| self.cells.get(row).map_or(0, |cells| cells & !self.unknown[row]);
        std::array::from_fn(|row| {
            let near = known(row.wrapping_sub(1)) | known(row) | known(row + 1);
            self.own[row] & self.unknown[row] & (near << 1 | near | near >> 1)
        })
    }
}

/// The cells of a plane, in reading order.
#[inline(always)]
pub(super) fn cells_in(plane: Plane) -> impl Iterator<Item = Cell> {
    (0..ROWS / 2).flat_map(move |pair| {
        let two_rows = u64::from(plane[2 * pair]) | u64::from(plane[2 * pair + 1]) << COLS;
        bits::ones(two_rows).map(move |bit| Cell::new(2 * pair + bit / COLS, bit % COLS))
    })
}

#[inline(always)]
fn count<S: Simd>(cells: u32x16<S>) -> usize {
    cells.as_array().iter().map(|row| row.count_ones()).sum::<u32>() as usize
}

/// Some `cells`, with those to their left and right.
#[inline(always)]
fn across<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    cells << 1 | cells | cells >> 1
}

/// Some `cells`, with those above and below them.
#[inline(always)]
fn along<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    up::<S, 1>(cells) | cells | down(cells)
}

#[inline(always)]
fn up<S: Simd, const BY: usize>(cells: u32x16<S>) -> u32x16<S> {
    cells.slide::<BY>(0)
}

#[inline(always)]
fn down<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    u32x16::splat(cells.simd, 0).slide::<{ ROWS - 1 }>(cells)
}
