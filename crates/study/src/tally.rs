//! Raw counts.

use bbbv_generate::Histogram;

use crate::Share;

/// What was counted on the boards of one description.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The boards with each [`Tally::key`].
    pub histogram: Histogram,
    /// The boards on which the solver gave up, which are not in the histogram.
    pub undecided: u64,
    /// The openings of all the boards together.
    pub openings: u128,
    /// Their lone cells.
    pub lone: u128,
}

impl Tally {
    /// A value, or two in one number. No metric exceeds the number of cells, so each fits a half.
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

    /// All the boards that were looked at.
    pub fn samples(&self) -> u64 {
        self.histogram.total() + self.undecided
    }

    /// Each value that was seen, ascending. Undecided boards could have any, so they widen every
    /// interval, and both verdicts are listed beside them even if one was not seen.
    pub fn shares(&self, is_joint: bool) -> Vec<Share> {
        let mut counts: Vec<_> = self.histogram.iter().collect();
        if self.undecided > 0 && !is_joint {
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
        self.openings += other.openings;
        self.lone += other.lone;
    }
}
