//! Boards that meet a target.

mod error;
mod rare;
mod rejection;

use std::ops::{Bound, ControlFlow, RangeBounds, RangeInclusive};

use crate::{Board, Exact, Runner, Stream};
pub use error::SearchError;

/// A way to find boards with a given 3BV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchMethod {
    /// Keeps the boards of the stream that qualify. Exactly uniform.
    #[default]
    Rejection,
    /// Counts all boards, and draws from those that qualify. Exactly uniform, for narrow boards.
    Exact,
    /// Moves mines about until the board qualifies. Approximately uniform.
    Walk,
}

impl SearchMethod {
    /// The name in flags and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rejection => "rejection",
            Self::Exact => "exact",
            Self::Walk => "walk",
        }
    }
}

/// A request for boards that meet a target. With no target, every board of the stream qualifies.
///
/// The boards depend on the description, the target, the seed and the method alone.
#[derive(Clone, Debug)]
pub struct Search {
    stream: Stream,
    target: Option<RangeInclusive<u64>>,
    start_index: u64,
    max_attempts: Option<u64>,
    method: Option<SearchMethod>,
    exact: Exact,
    runner: Runner,
}

/// A board that met the target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Its place in the sequence: the same search from this start index makes it again. After
    /// rejection, so does [`Stream::board`].
    pub index: u64,
    /// The board.
    pub board: Board,
}

/// What a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The boards accepted.
    pub found: u64,
    /// The boards tried, accepted ones included, or for a walk, its moves.
    pub attempts: u64,
}

impl Search {
    /// A search that accepts every board.
    pub fn new(stream: Stream) -> Self {
        Self {
            stream,
            target: None,
            start_index: 0,
            max_attempts: None,
            method: None,
            exact: Exact::default(),
            runner: Runner::default(),
        }
    }

    /// Accepts only boards whose 3BV is in `range`.
    #[must_use]
    pub fn bbbv(self, range: impl RangeBounds<u64>) -> Self {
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
        Self { target: Some(low..=high), ..self }
    }

    /// Starts at this index of the stream, not at 0.
    #[must_use]
    pub fn start_index(self, start_index: u64) -> Self {
        Self { start_index, ..self }
    }

    /// Gives up when one board takes more than this many attempts or moves (at least 1). The default falls
    /// with the board's size, so that a hopeless search ends within about a minute. The limit can
    /// fail a search, but never changes its boards.
    #[must_use]
    pub fn max_attempts(self, attempts: u64) -> Self {
        Self { max_attempts: Some(attempts.max(1)), ..self }
    }

    /// Uses this method, in place of the one that [`Search::chosen_method`] would pick.
    #[must_use]
    pub fn method(self, method: SearchMethod) -> Self {
        Self { method: Some(method), ..self }
    }

    /// Sets [`Exact::memory_limit`] for the exact method.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { exact: self.exact.clone().memory_limit(bytes), ..self }
    }

    /// Sets the threads, interruption and progress reports.
    #[must_use]
    pub fn runner(self, runner: Runner) -> Self {
        Self { runner, ..self }
    }

    /// The first `count` boards that qualify.
    pub fn take(&self, count: u64) -> Result<Vec<Found>, SearchError> {
        let mut all = Vec::new();
        self.for_each(count, |found| {
            all.push(found);
            ControlFlow::Continue(())
        })?;
        Ok(all)
    }

    /// Hands the first `count` boards that qualify to `accept` as they are found, in constant
    /// memory. `accept` may end the search early.
    pub fn for_each(
        &self,
        count: u64,
        accept: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Summary, SearchError> {
        self.check(count)?;
        if count == 0 {
            return Ok(Summary::default());
        }
        match (self.chosen_method()?, &self.target) {
            (SearchMethod::Exact, Some(target)) => self.by_counting(target, count, accept),
            (SearchMethod::Walk, Some(target)) => self.by_walking(target, count, accept),
            _ => self.by_rejection(count, accept),
        }
    }

    fn check(&self, count: u64) -> Result<(), SearchError> {
        self.start_index.checked_add(count).ok_or(SearchError::EndOfStream)?;
        let spec = self.stream.spec();
        let bounds = spec.bbbv_bounds();
        match self.target.clone() {
            Some(target) if target.start().max(bounds.start()) > target.end().min(bounds.end()) => {
                Err(SearchError::OutOfBounds { spec, target })
            }
            _ => Ok(()),
        }
    }
}
