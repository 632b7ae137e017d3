//! A board as tiles that overlap, so that each number has all its neighbours in one of them.

use std::collections::VecDeque;
use std::ops::Range;

use bbbv_core::{Board, Cell};
use fearless_simd::Simd;

use super::tile::{COLS, Plane, ROWS, Tile, cells_in};
use crate::solver::spots::Spots;

/// The rows or columns that two tiles share.
const OVERLAP: usize = 2;

/// How the rows or the columns of a board are shared out.
#[derive(Clone, Copy, Debug)]
struct Axis<const SIDE: usize> {
    len: usize,
    tiles: usize,
}

impl<const SIDE: usize> Axis<SIDE> {
    const STEP: usize = SIDE - OVERLAP;

    fn new(len: usize) -> Self {
        Self { len, tiles: len.saturating_sub(OVERLAP).div_ceil(Self::STEP).max(1) }
    }

    /// The tile that has `line` as its own.
    #[inline(always)]
    fn owner(self, line: usize) -> usize {
        (line.saturating_sub(1) / Self::STEP).min(self.tiles - 1)
    }

    /// All the tiles that have it.
    #[inline(always)]
    fn holders(self, line: usize) -> Range<usize> {
        line.saturating_sub(OVERLAP) / Self::STEP..self.tiles.min(line / Self::STEP + 1)
    }

    /// A bit for each line of a `tile` that is on the board, and for each that is its own.
    fn masks(self, tile: usize) -> (u32, u32) {
        let first = tile * Self::STEP;
        let lines = (first..self.len.min(first + SIDE))
            .map(|line| (1 << (line - first), self.owner(line) == tile));
        lines.fold((0, 0), |(all, own), (bit, is_own)| {
            (all | bit, if is_own { own | bit } else { own })
        })
    }
}

/// Tiles that wait for something, each at most once.
#[derive(Clone, Debug)]
struct Queue {
    tiles: VecDeque<usize>,
    is_waiting: Vec<bool>,
}

impl Queue {
    #[inline(always)]
    fn push(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.is_waiting[tile], true) {
            self.tiles.push_back(tile);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        self.tiles.pop_front().inspect(|&tile| self.is_waiting[tile] = false)
    }

    fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tiling {
    rows: Axis<ROWS>,
    cols: Axis<COLS>,
    /// In reading order.
    tiles: Vec<Tile>,
    to_flood: Queue,
    with_news: Queue,
}

impl Tiling {
    pub(super) fn new(board: &Board) -> Self {
        let rows = Axis::new(board.size().rows());
        let cols = Axis::new(board.size().cols());
        let mut tiles = vec![Tile::default(); rows.tiles * cols.tiles];
        for (index, tile) in tiles.iter_mut().enumerate() {
            let (all_rows, own_rows) = rows.masks(index / cols.tiles);
            let (all_cols, own_cols) = cols.masks(index % cols.tiles);
            tile.cells = std::array::from_fn(|row| (all_rows >> row & 1) * all_cols);
            tile.own = std::array::from_fn(|row| (own_rows >> row & 1) * own_cols);
        }
        let queue = Queue { tiles: VecDeque::new(), is_waiting: vec![false; tiles.len()] };
        let mut tiling = Self { rows, cols, tiles, to_flood: queue.clone(), with_news: queue };
        board.size().iter().filter(|&cell| board.is_mine(cell)).for_each(|cell| tiling.flip(cell));
        tiling
    }

    /// Makes every cell unknown, and hides no number.
    pub(super) fn close(&mut self) {
        self.tiles.iter_mut().for_each(Tile::close);
        self.to_flood.clear();
        self.with_news.clear();
    }

    /// Takes up where `stuck` is, and shows the numbers that are hidden there.
    pub(super) fn resume(&mut self, stuck: &Self) {
        self.tiles.copy_from_slice(&stuck.tiles);
        self.to_flood.clear();
        self.with_news.clear();
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            if std::mem::replace(&mut tile.shown, tile.own) != tile.own {
                self.to_flood.push(index);
            }
        }
    }

    /// Lays a mine in `cell`, or takes it away.
    pub(super) fn flip(&mut self, cell: Cell) {
        self.in_each_holder(cell, |tile, Cell { row, col }| tile.mines[row] ^= 1 << col);
    }

    /// Hides the numbers in `cell` and around it.
    pub(super) fn hide_around(&mut self, cell: Cell) {
        self.in_each_holder(cell, |tile, Cell { row, col }| {
            for shown in &mut tile.shown[row.saturating_sub(1)..ROWS.min(row + 2)] {
                *shown &= !((0b111_u64 << col >> 1) as u32);
            }
        });
    }

    /// Opens `cell` or flags it, whichever is right.
    #[inline(always)]
    pub(super) fn decide(&mut self, cell: Cell) {
        let (index, Cell { row, col }) = self.owner(cell);
        self.tiles[index].unknown[row] &= !(1 << col);
        self.to_flood.push(index);
    }

    #[inline(always)]
    pub(super) fn is_unknown(&self, cell: Cell) -> bool {
        let (index, Cell { row, col }) = self.owner(cell);
        self.tiles[index].unknown[row] >> col & 1 == 1
    }

    /// The unknown cells that touch a known one, in reading order.
    pub(super) fn frontier(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (index, tile) in self.tiles.iter().enumerate() {
            let corner = self.corner(index);
            cells.extend(
                cells_in(tile.frontier())
                    .map(|cell| Cell::new(corner.row + cell.row, corner.col + cell.col)),
            );
        }
        cells.sort_unstable();
        cells
    }

    /// Floods the next tile that waits for it, and tells whether there was one.
    #[inline(always)]
    pub(super) fn flood_a_tile<S: Simd>(&mut self, simd: S) -> bool {
        let Some(index) = self.to_flood.pop() else { return false };
        self.tiles[index].flood(simd);
        self.with_news.push(index);
        if self.tiles.len() > 1 {
            self.tell_neighbours(index);
        }
        true
    }

    /// Brings the clues and the counts of `position` up to date. Its other places stay as they are.
    #[inline(always)]
    pub(super) fn update<S: Simd>(&mut self, simd: S, position: &mut Spots) {
        while let Some(index) = self.with_news.pop() {
            let first = position.layout.place(self.corner(index));
            let tile = &mut self.tiles[index];
            let news = tile.news(simd);
            position.safe_left -= news.opened;
            position.mines_left -= news.flagged;
            for cell in cells_in(news.clues) {
                let (unknown, mines) = tile.clue(cell);
                position.set_clue(
                    first + cell.row * position.layout.stride + cell.col,
                    unknown,
                    mines,
                );
            }
        }
    }

    /// Passes on what is known of the cells that a tile shares. Those at its corners take two steps.
    fn tell_neighbours(&mut self, index: usize) {
        let known = self.tiles[index].unknown.map(|unknown| !unknown);
        let known_in = |row: usize| known.get(row).copied().unwrap_or(0);
        let (down, right) = (Axis::<ROWS>::STEP, Axis::<COLS>::STEP);
        let width = self.cols.tiles;
        if index >= width {
            self.tell(index - width, std::array::from_fn(|row| known_in(row.wrapping_sub(down))));
        }
        if index + width < self.tiles.len() {
            self.tell(index + width, std::array::from_fn(|row| known_in(row + down)));
        }
        if !index.is_multiple_of(width) {
            self.tell(index - 1, known.map(|row| row << right));
        }
        if !(index + 1).is_multiple_of(width) {
            self.tell(index + 1, known.map(|row| row >> right));
        }
    }

    fn tell(&mut self, index: usize, known: Plane) {
        let unknown = &mut self.tiles[index].unknown;
        let after = std::array::from_fn(|row| unknown[row] & !known[row]);
        if std::mem::replace(unknown, after) != after {
            self.to_flood.push(index);
        }
    }

    /// The tile that has `cell` as its own, and where in it that lies.
    #[inline(always)]
    fn owner(&self, cell: Cell) -> (usize, Cell) {
        self.within(self.rows.owner(cell.row), self.cols.owner(cell.col), cell)
    }

    #[inline(always)]
    fn in_each_holder(&mut self, cell: Cell, change: impl Fn(&mut Tile, Cell)) {
        for down in self.rows.holders(cell.row) {
            for right in self.cols.holders(cell.col) {
                let (index, within) = self.within(down, right, cell);
                change(&mut self.tiles[index], within);
            }
        }
    }

    /// The tile that is so many `down` and to the `right`, and where in it `cell` lies.
    #[inline(always)]
    fn within(&self, down: usize, right: usize, cell: Cell) -> (usize, Cell) {
        let within =
            Cell::new(cell.row - down * Axis::<ROWS>::STEP, cell.col - right * Axis::<COLS>::STEP);
        (down * self.cols.tiles + right, within)
    }

    /// The first cell of a tile.
    #[inline(always)]
    fn corner(&self, index: usize) -> Cell {
        Cell::new(
            index / self.cols.tiles * Axis::<ROWS>::STEP,
            index % self.cols.tiles * Axis::<COLS>::STEP,
        )
    }
}
