//! The groups of 3BV values that a walk gives a weight each.

use std::ops::RangeInclusive;

/// Which end of a distribution is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Low,
    High,
}

/// The walk stays among the values that have a bin.
#[derive(Clone)]
pub(super) enum Bins {
    /// A bin for each value.
    Values(RangeInclusive<u64>),
    /// First a bin for all the values beyond `value`, so that no part of the tail is left out. Then
    /// one for `value`, and then `width` at a time towards the typical ones.
    ///
    /// The other half of the boards gets no bin. Nothing would push a walker out of so wide a one,
    /// so its weight would grow far past the truth, and it would never be visited again.
    Tail { side: Side, value: u64, width: u64, len: usize },
}

impl Bins {
    pub(super) const BEYOND: usize = 0;
    pub(super) const OWN: usize = 1;

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Values(values) => (values.end() - values.start() + 1) as usize,
            Self::Tail { len, .. } => *len,
        }
    }

    /// The values in an ordinary bin.
    pub(super) fn width(&self) -> u64 {
        match self {
            Self::Values(_) => 1,
            Self::Tail { width, .. } => *width,
        }
    }

    /// The bin of a 3BV, which is past the last bin if the walk may not go there.
    #[inline]
    pub(super) fn of(&self, bbbv: i64) -> usize {
        match *self {
            Self::Values(ref values) => (bbbv - *values.start() as i64) as usize,
            Self::Tail { side, value, width, .. } => {
                let inwards =
                    if side == Side::Low { bbbv - value as i64 } else { value as i64 - bbbv };
                match inwards {
                    ..0 => Self::BEYOND,
                    _ => Self::OWN + (inwards as u32).div_ceil(width as u32) as usize,
                }
            }
        }
    }
}
