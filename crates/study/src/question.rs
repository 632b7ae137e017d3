//! What a study asks, and what comes of it.

use bbbv_generate::{Spec, ValueRange};

use crate::{DensityGrid, Distribution, Sweep};

/// What to find out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// How a metric is distributed on some boards. Only the values in the range are listed.
    Distribution(Spec, ValueRange),
    /// How a metric changes with the density.
    Sweep(DensityGrid),
}

impl Question {
    /// The boards in question: one description, or one per density.
    pub fn specs(&self) -> Vec<Spec> {
        match self {
            Self::Distribution(spec, _) => vec![*spec],
            Self::Sweep(grid) => grid.points().iter().map(|&(_, spec)| spec).collect(),
        }
    }
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// One distribution.
    Distribution(Distribution),
    /// A summary per density.
    Sweep(Sweep),
}

/// Where a result's figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Boards from the start of a seeded stream.
    Sample,
    /// Every board, counted.
    Exact,
    /// An estimate from a flat-histogram walk.
    Walk,
    /// Boards that the user supplied.
    Input,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Sample, Self::Exact, Self::Walk, Self::Input];

    /// The name in flags and CSV files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Exact => "exact",
            Self::Walk => "walk",
            Self::Input => "input",
        }
    }
}
