//! The hidden board. The rest of the solver can learn of it only by opening a cell.

use bbbv_core::Board;
use fearless_simd::{prelude::*, u8x32};

use crate::layout::{Layout, load, store};

#[derive(Clone, Debug, Default)]
pub(crate) struct HiddenBoard {
    /// For each place, 1 for a mine and 0 otherwise.
    mines: Vec<u8>,
    /// For each place, the mines around it, or [`Board::MINE`].
    numbers: Vec<u8>,
}

impl HiddenBoard {
    #[inline(always)]
    pub(crate) fn start<S: Simd>(&mut self, simd: S, layout: &Layout, board: &Board) {
        layout.mark_mines(simd, board, &mut self.mines);
        self.numbers.resize(layout.len(), 0);
        for at in layout.chunks() {
            let is_mine = load(simd, &self.mines, at).simd_eq(1);
            let counts = layout.block_sums(simd, &self.mines, at);
            store(&mut self.numbers, at, is_mine.select(u8x32::splat(simd, Board::MINE), counts));
        }
    }

    /// What a guess at `at` finds.
    pub(crate) fn is_mine(&self, at: usize) -> bool {
        self.mines[at] == 1
    }

    #[inline(always)]
    pub(crate) fn screen(&self) -> Screen<'_> {
        Screen(&self.numbers)
    }
}

/// Where the player clicks.
pub(crate) struct Screen<'a>(&'a [u8]);

impl Screen<'_> {
    /// Opens a cell and gives its number, or flags it. A wrong move is a fault of the solver.
    #[inline(always)]
    pub(crate) fn play(&self, at: usize, flags: bool) -> u32 {
        assert!(flags == (self.0[at] == Board::MINE), "the solver makes only proved moves");
        self.0[at].into()
    }
}
