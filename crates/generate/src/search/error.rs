//! Why a search fails.

use std::ops::RangeInclusive;

use super::Summary;
use crate::{ExactError, Spec};

/// Why a search ended without all its boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// No such board exists.
    #[error(
        "no board of {spec} has 3BV {}: every one has {}; choose a target there, or other boards",
        describe(target),
        describe(&spec.bbbv_bounds())
    )]
    OutOfBounds {
        /// The boards asked for.
        spec: Spec,
        /// The 3BV asked for.
        target: RangeInclusive<u64>,
    },
    /// The attempts for one board ran out.
    #[error(
        "no board of {spec} had 3BV {} in {attempts} attempts in a row; the nearest was {nearest}",
        describe(target)
    )]
    OutOfAttempts {
        /// The boards asked for.
        spec: Spec,
        /// The 3BV asked for.
        target: RangeInclusive<u64>,
        /// The attempts since the last board that was accepted.
        attempts: u64,
        /// The 3BV among those that came nearest to the target.
        nearest: u64,
        /// The whole search up to there.
        summary: Summary,
    },
    /// Counting every board has proved that there is no such one.
    #[error(
        "no board of {spec} has 3BV {}, as an exact count proves; the nearest: {}",
        describe(target),
        list(nearest)
    )]
    NoSuchBoard {
        /// The boards asked for.
        spec: Spec,
        /// The 3BV asked for.
        target: RangeInclusive<u64>,
        /// The nearest 3BV that exists below it, and the nearest above, if there are any.
        nearest: Vec<u64>,
    },
    /// The moves for one board ran out.
    #[error(
        "a walk over boards of {spec} did not settle at 3BV {} in {moves} moves; the nearest was {nearest}",
        describe(target)
    )]
    OutOfMoves {
        /// The boards asked for.
        spec: Spec,
        /// The 3BV asked for.
        target: RangeInclusive<u64>,
        /// The moves spent on the board.
        moves: u64,
        /// The 3BV on the way that came nearest to the target.
        nearest: u64,
        /// The whole search up to there.
        summary: Summary,
    },
    /// The exact method cannot serve these boards.
    #[error(transparent)]
    Exact(ExactError),
    /// The walk cannot serve these boards.
    #[error("a walk needs a fixed number of mines, and at most 25,000,000 cells")]
    CannotWalk,
    /// The indices ran out.
    #[error("the stream ends at index {}; start from a lower one", u64::MAX - 1)]
    EndOfStream,
    /// The [`Runner`](crate::Runner) was stopped.
    #[error("interrupted after {} boards", .0.found)]
    Interrupted(Summary),
}

fn list(values: &[u64]) -> String {
    values.iter().map(u64::to_string).collect::<Vec<_>>().join(" and ")
}

fn describe(range: &RangeInclusive<u64>) -> String {
    match (*range.start(), *range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, u64::MAX) => format!("{low} or more"),
        (0, high) => format!("{high} or less"),
        (low, high) => format!("{low} to {high}"),
    }
}
