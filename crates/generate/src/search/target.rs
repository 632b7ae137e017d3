//! What a board must be to qualify.

use std::fmt;
use std::ops::{Bound, RangeBounds, RangeInclusive};

/// The conditions of a [`Search`](super::Search). It prints as `3BV 150 and ZiNi 99 or less`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The 3BV that was asked for.
    pub bbbv: Option<RangeInclusive<u64>>,
    /// The ZiNi that was asked for.
    pub zini: Option<RangeInclusive<u64>>,
    /// Whether logic alone must clear the board.
    pub no_guess: bool,
}

impl Target {
    /// Whether every board qualifies.
    pub(super) fn is_open(&self) -> bool {
        self.bbbv.is_none() && !self.needs_player()
    }

    pub(super) fn needs_player(&self) -> bool {
        self.zini.is_some() || self.no_guess
    }

    pub(super) fn bbbv_or_any(&self) -> RangeInclusive<u64> {
        self.bbbv.clone().unwrap_or(0..=u64::MAX)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.bbbv.as_ref().map(|range| format!("3BV {}", describe(range))),
            self.zini.as_ref().map(|range| format!("ZiNi {}", describe(range))),
            self.no_guess.then(|| "a no-guess solution".to_owned()),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(" and "))
    }
}

pub(super) fn describe(range: &RangeInclusive<u64>) -> String {
    match (*range.start(), *range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, u64::MAX) => format!("{low} or more"),
        (0, high) => format!("{high} or less"),
        (low, high) => format!("{low} to {high}"),
    }
}

pub(super) fn inclusive(range: impl RangeBounds<u64>) -> RangeInclusive<u64> {
    let low = match range.start_bound() {
        Bound::Included(&low) => Some(low),
        Bound::Excluded(&low) => low.checked_add(1),
        Bound::Unbounded => Some(0),
    };
    let high = match range.end_bound() {
        Bound::Included(&high) => Some(high),
        Bound::Excluded(&high) => high.checked_sub(1),
        Bound::Unbounded => Some(u64::MAX),
    };
    let (low, high) = low.zip(high).unwrap_or((1, 0));
    low..=high
}
