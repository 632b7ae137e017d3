//! Scores stretches of a stream without making a [`Board`] of each.

use std::ops::Range;

use bbbv_core::lanes::{self, Kernel, LANES, Plane};
use bbbv_core::vector;

use crate::{Board, Metric, Size, Stream};

/// The boards that share a key, and are made together.
pub fn block_len(size: Size) -> u64 {
    if size.cells() <= lanes::MAX_CELLS { LANES as u64 } else { 1 }
}

/// A number of boards, in whole blocks, that takes a thread a few milliseconds.
pub fn job_len(size: Size) -> u64 {
    ((1 << 24) / (size.cells() as u64 + 128)).max(1).next_multiple_of(block_len(size))
}

/// Cuts `range` at the multiples of `len`.
pub fn split(range: Range<u64>, len: u64) -> impl Iterator<Item = Range<u64>> + Clone {
    let Range { start, end } = range;
    let piece = move |at: u64| (at < end).then(|| at..(at - at % len).saturating_add(len).min(end));
    std::iter::successors(piece(start), move |last| piece(last.end))
}

/// A metric that the kernels give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// 3BV.
    Bbbv,
    /// Openings.
    Openings,
    /// Lone cells.
    Lone,
    /// Islands.
    Islands,
}

impl Part {
    /// The same metric, unless it needs more than a kernel.
    pub fn of(metric: Metric) -> Option<Self> {
        match metric {
            Metric::Bbbv => Some(Self::Bbbv),
            Metric::Openings => Some(Self::Openings),
            Metric::Lone => Some(Self::Lone),
            Metric::Islands => Some(Self::Islands),
            _ => None,
        }
    }
}

/// Consecutive boards with their scores.
pub struct Batch<'a> {
    /// The first board's index in the stream.
    pub first: u64,
    /// Each board's value of the metric.
    pub values: &'a [u32],
    /// The openings of all these boards together.
    pub openings: u64,
    /// Their lone cells.
    pub lone: u64,
    board: &'a dyn Fn(usize) -> Board,
}

impl Batch<'_> {
    /// The board whose value is `values[at]`.
    pub fn board(&self, at: usize) -> Board {
        (self.board)(at)
    }
}

/// Working memory for one size and one metric.
pub struct Scanner {
    part: Part,
    kernel: Option<Kernel>,
    planes: Vec<Plane>,
}

impl Scanner {
    /// Allocates the memory.
    pub fn new(size: Size, part: Part) -> Self {
        let kernel = || Kernel::new(vector::level(), size, part == Part::Islands);
        Self { part, kernel: (block_len(size) > 1).then(kernel), planes: Vec::new() }
    }

    /// Scores the boards at `indices`, in order.
    pub fn scan(&mut self, stream: &Stream, indices: Range<u64>, mut visit: impl FnMut(&Batch)) {
        let size = stream.spec().size();
        let Some(kernel) = &mut self.kernel else {
            for (first, board) in indices.clone().zip(stream.boards_from(indices.start)) {
                let found = board.metrics_at(vector::level(), self.part == Part::Islands);
                let value = match self.part {
                    Part::Bbbv => found.bbbv,
                    Part::Openings => found.openings,
                    Part::Lone => found.lone,
                    Part::Islands => found.islands,
                };
                let (values, openings, lone) = (&[value as u32], found.openings, found.lone);
                visit(&Batch { first, values, openings, lone, board: &|_| board.clone() });
            }
            return;
        };
        for part in split(indices, LANES as u64) {
            stream.fill_lanes(part.start / LANES as u64, &mut self.planes);
            let scores = kernel.score(&self.planes);
            let zeros = &[0; LANES];
            let (first, second) = match self.part {
                Part::Bbbv => (&scores.openings, &scores.lone),
                Part::Openings => (&scores.openings, zeros),
                Part::Lone => (&scores.lone, zeros),
                Part::Islands => (scores.islands.as_ref().expect("islands were asked for"), zeros),
            };
            let mut values = [0; LANES];
            for (value, (a, b)) in values.iter_mut().zip(first.iter().zip(second)) {
                *value = u32::from(a + b);
            }
            let skipped = (part.start % LANES as u64) as usize;
            let used = skipped..skipped + (part.end - part.start) as usize;
            let sum = |counts: &[u16]| counts.iter().map(|&n| u32::from(n)).sum::<u32>().into();
            visit(&Batch {
                first: part.start,
                values: &values[used.clone()],
                openings: sum(&scores.openings[used.clone()]),
                lone: sum(&scores.lone[used]),
                board: &|at| lanes::extract(size, &self.planes, skipped + at),
            });
        }
    }
}
