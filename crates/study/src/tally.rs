//! Raw counts.

use bbbv_generate::Metric;

use crate::{Histogram, Share};

/// What was counted on the boards of one description.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The boards with each [`Tally::key`].
    pub histogram: Histogram,
    /// The boards on which the solver gave up, which are not in the histogram.
    pub undecided: u64,
    /// The boards that failed a condition, and are in no other figure.
    pub rejected: u64,
    /// The guesses that the player made without exact chances, on all the boards tried.
    pub fallbacks: u64,
    /// The openings of all the boards together.
    pub openings: u128,
    /// Their lone cells.
    pub lone: u128,
}

impl Tally {
    /// A value, or two in one number. Each metric's values fit a half.
    pub fn key(value: u64, value2: Option<u64>) -> u64 {
        value2.map_or(value, |value2| value << 32 | value2)
    }

    /// Counts a board by its values, either of which may be undecided.
    pub(crate) fn add(&mut self, value: Option<u64>, value2: Option<Option<u64>>) {
        match (value, value2) {
            (None, _) | (_, Some(None)) => self.undecided += 1,
            (Some(value), value2) => self.histogram.add(Self::key(value, value2.flatten()), 1),
        }
    }

    /// The boards that were counted. Those that are undecided are among them.
    pub fn samples(&self) -> u64 {
        self.histogram.total() + self.undecided
    }

    /// All the boards that were looked at, whether or not they met the conditions.
    pub fn tried(&self) -> u64 {
        self.samples().saturating_add(self.rejected)
    }

    /// Each value of `metric` that was seen, ascending. Undecided boards could have any, so they
    /// widen every interval, and a yes and a no are both listed beside them.
    pub fn shares(&self, metric: Metric, is_joint: bool) -> Vec<Share> {
        let mut counts: Vec<_> = self.histogram.iter().collect();
        if self.undecided > 0 && !is_joint && metric.kind().is_yes_no() {
            counts = [0, 1].map(|value| (value, self.histogram.count(value))).into();
        } else if self.undecided > 0 && counts.is_empty() {
            counts.push((0, 0));
        }
        let share = |(key, count)| {
            let (value, value2) =
                if is_joint { (key >> 32, Some(key & 0xffff_ffff)) } else { (key, None) };
            Share { value2, ..Share::counted(value, count, self.undecided, self.samples()) }
        };
        counts.into_iter().map(share).collect()
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.histogram.merge(&other.histogram);
        self.undecided += other.undecided;
        self.rejected += other.rejected;
        self.fallbacks += other.fallbacks;
        self.openings += other.openings;
        self.lone += other.lone;
    }
}
