//! Boards that meet a target.

mod error;
mod rare;
mod rejection;
mod sieve;
mod target;

use std::ops::{ControlFlow, RangeBounds, RangeInclusive};

use bbbv_play::Measurer;

use crate::{Board, Exact, FirstClick, Metric, Runner, Stream};
pub use error::SearchError;
pub use target::Target;
use target::inclusive;

/// A way to find boards that meet a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchMethod {
    /// Keeps the boards of the stream that qualify. Exactly uniform.
    #[default]
    Rejection,
    /// Counts all boards, and draws from those with the right 3BV. Exactly uniform, for narrow boards.
    Exact,
    /// Moves mines about until the 3BV is right. Approximately uniform, and for 3BV alone.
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
    target: Target,
    solver_limit: Option<u64>,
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
            target: Target::default(),
            solver_limit: None,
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
        Self { target: Target { bbbv: Some(inclusive(range)), ..self.target }, ..self }
    }

    /// Accepts only boards whose [`zini`](bbbv_play::zini) is in `range`.
    #[must_use]
    pub fn zini(self, range: impl RangeBounds<u64>) -> Self {
        Self { target: Target { zini: Some(inclusive(range)), ..self.target }, ..self }
    }

    /// Accepts only boards that logic alone clears from the first click, which the stream's
    /// description must have.
    #[must_use]
    pub fn no_guess(self) -> Self {
        Self { target: Target { no_guess: true, ..self.target }, ..self }
    }

    /// Sets [`Solver::limit`](bbbv_play::Solver::limit). A board that is undecided fails the search,
    /// because passing over it would bias the sample.
    #[must_use]
    pub fn solver_limit(self, work: u64) -> Self {
        Self { solver_limit: Some(work), ..self }
    }

    /// Starts at this index of the stream, not at 0.
    #[must_use]
    pub fn start_index(self, start_index: u64) -> Self {
        Self { start_index, ..self }
    }

    /// Gives up when one board takes more than this many attempts or moves (at least 1). The
    /// default falls with the cost of an attempt, so that a hopeless search ends within about a
    /// minute. The limit can fail a search, but never changes its boards.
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
        match self.chosen_method()? {
            SearchMethod::Rejection => self.by_rejection(None, count, accept),
            SearchMethod::Exact => self.by_counting(count, accept),
            SearchMethod::Walk => self.by_walking(count, accept),
        }
    }

    fn check(&self, count: u64) -> Result<(), SearchError> {
        self.start_index.checked_add(count).ok_or(SearchError::EndOfStream)?;
        let (spec, target) = (self.stream.spec(), &self.target);
        let start = spec.first_click().map(FirstClick::cell);
        for (metric, is_asked) in
            [(Metric::Zini, target.zini.is_some()), (Metric::NoGuess, target.no_guess)]
        {
            if is_asked {
                Measurer::check(spec.size(), metric, start)?;
            }
        }
        let within = |metric, asked: RangeInclusive<u64>, bounds: RangeInclusive<u64>| {
            let both = *asked.start().max(bounds.start())..=*asked.end().min(bounds.end());
            let target = target.clone().into();
            if both.is_empty() {
                Err(SearchError::OutOfBounds { spec, target, metric, bounds })
            } else {
                Ok(both)
            }
        };
        let bbbv = within(Metric::Bbbv, target.bbbv_or_any(), spec.bbbv_bounds())?;
        // Chords only save clicks, and the first click is never saved.
        let bounds = (*bbbv.start()).min(1)..=*bbbv.end();
        target.zini.clone().map_or(Ok(()), |zini| within(Metric::Zini, zini, bounds).map(drop))
    }
}
