//! Ranges of a metric's values, as users write them.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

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

/// So that it serves wherever a standard range does, as in [`Search::bbbv`](crate::Search::bbbv).
impl RangeBounds<u64> for ValueRange {
    fn start_bound(&self) -> Bound<&u64> {
        Bound::Included(&self.low)
    }

    fn end_bound(&self) -> Bound<&u64> {
        Bound::Included(&self.high)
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
