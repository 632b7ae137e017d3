//! The kernel for many small boards: one board per one-bit vector lane.
//!
//! A [`Plane`] holds the same cell of 256 boards, so a rule about a cell and its neighbours is a
//! few vector operations for all of them, whatever the board's shape.
//!
//! Everything below the dispatch is inlined, or it would lose the chosen instructions.

mod counter;
mod grid;
mod holes;
mod plane;
mod shrink;
mod transfer;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

pub use counter::{Counter, Counts};
pub use plane::{LANES, Plane, any};
pub use transfer::{extract, extract_turned, metrics_of_all, turn};

use crate::Size;
use grid::Grid;
use holes::Holes;

/// The most cells that the kernel takes. Counts then fit 16 bits, and the planes a cache.
pub const MAX_CELLS: usize = 1 << 14;

/// The parts of 3BV, for each lane.
#[derive(Clone, Debug)]
pub struct Scores {
    /// Openings.
    pub openings: Counts,
    /// Lone cells.
    pub lone: Counts,
    /// Islands, if they were asked for.
    pub islands: Option<Counts>,
}

/// Scores boards of one size, 256 at a time.
#[derive(Clone, Debug)]
pub struct Kernel {
    level: Level,
    blanks: Grid,
    lone_cells: Option<Grid>,
    holes: Holes,
    counters: [Counter; 3],
}

impl Kernel {
    /// Allocates the working memory.
    ///
    /// # Panics
    /// If `size` has more than [`MAX_CELLS`] cells.
    pub fn new(level: Level, size: Size, with_islands: bool) -> Self {
        assert!(size.cells() <= MAX_CELLS, "{size} is too large for vector lanes");
        Self {
            level,
            blanks: Grid::new(size),
            lone_cells: with_islands.then(|| Grid::new(size)),
            holes: Holes::new(size),
            counters: Default::default(),
        }
    }

    /// Scores `mines`, which has a plane per cell in reading order.
    pub fn score(&mut self, mines: &[Plane]) -> Scores {
        dispatch!(self.level, simd => self.score_with(simd, mines))
    }

    #[inline(always)]
    fn score_with<S: Simd>(&mut self, simd: S, mines: &[Plane]) -> Scores {
        let (rows, cols) = (self.blanks.size.rows(), self.blanks.size.cols());
        // Off the board, repeating the edge row is as good as an empty one.
        let mine_row = |row: usize| &mines[row.min(rows - 1) * cols..][..cols];
        for row in 0..=rows {
            if row < rows {
                let around = [mine_row(row.saturating_sub(1)), mine_row(row), mine_row(row + 1)];
                find_blanks(simd, around, self.blanks.row(row));
            }
            if row > 0 {
                self.count_row(simd, row - 1, mine_row(row - 1));
            }
        }

        let [lone, starts, joins] = &mut self.counters;
        let (lone, mut openings) = (lone.take(simd), starts.take(simd));
        // So far this is the Euler number of the blanks: openings minus holes.
        for (euler, joins) in openings.iter_mut().zip(joins.take(simd)) {
            *euler = euler.wrapping_sub(joins);
        }
        if !self.holes.add_to(simd, &mut self.blanks, &mut openings) {
            openings = shrink::count_groups(simd, &mut self.blanks, starts);
        }
        let mut islands = None;
        if let Some(lone_cells) = &mut self.lone_cells {
            islands = Some(shrink::count_groups(simd, lone_cells, starts));
        }
        Scores { openings, lone, islands }
    }

    /// Counts a row's lone cells and its share of the Euler number.
    #[inline(always)]
    fn count_row<S: Simd>(&mut self, simd: S, row: usize, mines: &[Plane]) {
        let cols = mines.len();
        let [above, here, below] = self.blanks.rows_around(row);
        let (above, here, below) = (&above[1..cols + 2], &here[1..cols + 2], &below[1..cols + 2]);
        let [lone, starts, joins] = &mut self.counters;
        let (lone, starts, joins) =
            (lone.room(simd, cols), starts.room(simd, cols), joins.room(simd, cols));

        let zero = u64x4::splat(simd, 0);
        let (mut up, mut blank) = (above[0].load(simd), here[0].load(simd));
        let (mut upper_pair_at_left, mut column_at_left) = (zero, zero);
        let mut upper_pair = up | blank;
        let mut column = upper_pair | below[0].load(simd);
        for col in 0..cols {
            let (up_right, right) = (above[col + 1].load(simd), here[col + 1].load(simd));
            let upper_pair_at_right = up_right | right;
            let column_at_right = upper_pair_at_right | below[col + 1].load(simd);
            lone[col].store(!(mines[col].load(simd) | column_at_left | column | column_at_right));
            // A blank with none straight above it starts a piece unless one lies to its left, and
            // joins the piece at its upper right.
            let exposed = blank & !up;
            starts[col].store(exposed & !upper_pair_at_left);
            joins[col].store(exposed & up_right);
            (up, blank) = (up_right, right);
            (upper_pair_at_left, upper_pair) = (upper_pair, upper_pair_at_right);
            (column_at_left, column) = (column, column_at_right);
        }
        if let Some(lone_cells) = &mut self.lone_cells {
            lone_cells.row(row).copy_from_slice(lone);
        }
    }
}

#[inline(always)]
fn find_blanks<S: Simd>(simd: S, [above, here, below]: [&[Plane]; 3], blanks: &mut [Plane]) {
    let cols = blanks.len();
    let (above, here, below) = (&above[..cols], &here[..cols], &below[..cols]);
    let mut column = above[0].load(simd) | here[0].load(simd) | below[0].load(simd);
    let mut with_left = column;
    for col in 1..cols {
        let right = above[col].load(simd) | here[col].load(simd) | below[col].load(simd);
        blanks[col - 1].store(!(with_left | right));
        (with_left, column) = (column | right, right);
    }
    blanks[cols - 1].store(!with_left);
}
