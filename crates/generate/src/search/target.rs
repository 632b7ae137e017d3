//! What a board must be to qualify.

use std::fmt;
use std::ops::RangeInclusive;

use crate::condition::both;
use crate::{Condition, Conditions, Metric};

/// The conditions of a [`Search`](super::Search). It prints as `3BV 150 and ZiNi 99 or less`.
///
/// Three have fields of their own, because methods and record columns depend on them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The 3BV that was asked for.
    pub bbbv: Option<RangeInclusive<u64>>,
    /// The ZiNi that was asked for.
    pub zini: Option<RangeInclusive<u64>>,
    /// Whether logic alone must clear the board.
    pub no_guess: bool,
    /// All other conditions.
    pub others: Conditions,
}

impl Target {
    pub(super) fn add(&mut self, condition: Condition) {
        let values = condition.values();
        let narrowed = |known: &Option<_>| Some(both(known.as_ref().unwrap_or(&values), &values));
        match condition.metric() {
            Metric::Bbbv => self.bbbv = narrowed(&self.bbbv),
            Metric::Zini => self.zini = narrowed(&self.zini),
            Metric::NoGuess if *values.start() == 1 && !values.is_empty() => self.no_guess = true,
            _ => self.others.add(condition),
        }
    }

    /// All of it, as conditions.
    pub fn conditions(&self) -> Conditions {
        let own = [
            self.bbbv.clone().map(|values| Condition::new(Metric::Bbbv, values)),
            self.zini.clone().map(|values| Condition::new(Metric::Zini, values)),
            self.no_guess.then(|| Condition::new(Metric::NoGuess, 1..=1)),
        ];
        own.into_iter().flatten().chain(self.others.iter().cloned()).collect()
    }

    /// Whether every board qualifies.
    pub(super) fn is_open(&self) -> bool {
        self.bbbv.is_none() && !self.asks_more_than_bbbv()
    }

    pub(super) fn asks_more_than_bbbv(&self) -> bool {
        self.zini.is_some() || self.no_guess || !self.others.is_empty()
    }

    pub(super) fn bbbv_or_any(&self) -> RangeInclusive<u64> {
        self.bbbv.clone().unwrap_or(0..=u64::MAX)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.conditions().in_words())
    }
}
