//! A set of cells on each of 256 boards.

use super::Plane;
use crate::Size;

/// A plane per cell, inside a frame of empty planes so that every cell has eight neighbours.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) planes: Vec<Plane>,
    pub(super) size: Size,
}

impl Grid {
    pub(super) fn new(size: Size) -> Self {
        Self { planes: vec![Plane::ZERO; (size.rows() + 2) * (size.cols() + 2)], size }
    }

    /// The distance between a plane and the one below it.
    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.size.cols() + 2
    }

    /// The board's row `row` between the rows above and below it, frame included.
    #[inline(always)]
    pub(super) fn rows_around(&mut self, row: usize) -> [&mut [Plane]; 3] {
        let stride = self.stride();
        let (above, rest) = self.planes[row * stride..].split_at_mut(stride);
        let (here, rest) = rest.split_at_mut(stride);
        [above, here, &mut rest[..stride]]
    }

    /// The board's row `row`, without the frame.
    #[inline(always)]
    pub(super) fn row(&mut self, row: usize) -> &mut [Plane] {
        let start = (row + 1) * self.stride() + 1;
        &mut self.planes[start..start + self.size.cols()]
    }
}
