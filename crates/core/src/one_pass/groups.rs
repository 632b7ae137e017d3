//! Counts the 8-connected groups of a set of cells, fed a row at a time.
//!
//! Groups minus holes is the set's Euler number, which is a sum of local patterns. Only the holes
//! need connectivity, and they are few on most boards.

use super::Row;
use super::holes::Holes;

pub(super) struct Groups {
    above: Row,
    euler: i64,
    holes: Holes,
}

impl Groups {
    #[inline(always)]
    pub(super) fn new(cols: usize) -> Self {
        let above = Row::new(cols);
        Self { holes: Holes::new(above.words().len()), above, euler: 0 }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, row: &Row) {
        for ([left, here, _], [up_left, up, up_right]) in row.shifted().zip(self.above.shifted()) {
            // A cell with nothing straight above it starts a piece unless one lies to its left,
            // and joins the piece at its upper right.
            let exposed = here & !up;
            self.euler += i64::from((exposed & !(left | up_left)).count_ones());
            self.euler -= i64::from((exposed & up_right).count_ones());
        }
        self.holes.push(row.words());
        self.above.0.copy_from_slice(&row.0);
    }

    pub(super) fn finish(self) -> u64 {
        (self.euler + self.holes.finish() as i64) as u64
    }
}
