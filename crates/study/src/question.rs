//! What a study asks, and what comes of it.

use std::fmt;
use std::str::FromStr;

use bbbv_generate::Spec;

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
    /// Boards that the user supplied.
    Input,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Sample, Self::Input];

    /// The name in flags and CSV files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Input => "input",
        }
    }
}

/// Values from one to another, both included. It reads and prints as `100..120`, `..99`, `200..`
/// or `150`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueRange {
    low: u64,
    high: u64,
}

/// Why a text is not a [`ValueRange`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ValueRangeError {
    /// It has another form.
    #[error("{0:?} is not a range of whole numbers; write 100..120, ..99, 200.. or 150")]
    Malformed(String),
    /// It runs backwards.
    #[error("the range {0}..{1} runs backwards; write {1}..{0}")]
    Reversed(u64, u64),
}

impl ValueRange {
    /// Every value.
    pub const ALL: Self = Self { low: 0, high: u64::MAX };

    /// From `low` to `high`.
    pub fn new(low: u64, high: u64) -> Result<Self, ValueRangeError> {
        if low > high { Err(ValueRangeError::Reversed(low, high)) } else { Ok(Self { low, high }) }
    }

    /// The same values as a standard range.
    pub fn values(self) -> std::ops::RangeInclusive<u64> {
        self.low..=self.high
    }

    /// Reads a range whose ends are read by `number`.
    #[doc(hidden)]
    pub fn parse_with(
        text: &str,
        number: impl Fn(&str) -> Option<u64>,
    ) -> Result<Self, ValueRangeError> {
        let malformed = || ValueRangeError::Malformed(text.to_owned());
        let end = |end: &str, open| if end.is_empty() { Some(open) } else { number(end) };
        let (low, high) = match text.split_once("..") {
            Some((low, high)) => {
                (end(low, 0), end(high.strip_prefix('=').unwrap_or(high), u64::MAX))
            }
            None => (number(text), number(text)),
        };
        Self::new(low.ok_or_else(malformed)?, high.ok_or_else(malformed)?)
    }
}

impl FromStr for ValueRange {
    type Err = ValueRangeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_with(text, |number| number.parse().ok())
    }
}

impl fmt::Display for ValueRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (low, high) if low == high => write!(f, "{low}"),
            (low, u64::MAX) => write!(f, "{low}.."),
            (0, high) => write!(f, "..{high}"),
            (low, high) => write!(f, "{low}..{high}"),
        }
    }
}
