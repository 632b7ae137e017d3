//! Boards that meet a target, by rejection sampling.

use std::ops::{Bound, ControlFlow, Range, RangeBounds, RangeInclusive};

use crate::scan::{self, Scanner};
use crate::{Board, Metric, Runner, Spec, Stream};

/// The bytes of finished boards that may wait for a slow consumer.
const WAITING_BYTES: usize = 48 << 20;

/// A request for the first boards of a stream that meet a target.
///
/// The boards are exactly uniform among those that qualify, and the same on any number of
/// threads. With no target, every board qualifies.
#[derive(Clone, Debug)]
pub struct Search {
    stream: Stream,
    target: Option<RangeInclusive<u64>>,
    start_index: u64,
    max_attempts: Option<u64>,
    runner: Runner,
}

/// A board that met the target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Its place in the stream: [`Stream::board`] makes it again.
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
    /// The boards tried, accepted ones included.
    pub attempts: u64,
}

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
    /// The indices ran out.
    #[error("the stream ends at index {}; start from a lower one", u64::MAX - 1)]
    EndOfStream,
    /// The [`Runner`] was stopped.
    #[error("interrupted after {} boards", .0.found)]
    Interrupted(Summary),
}

fn describe(range: &RangeInclusive<u64>) -> String {
    match (*range.start(), *range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, u64::MAX) => format!("{low} or more"),
        (0, high) => format!("{high} or less"),
        (low, high) => format!("{low} to {high}"),
    }
}

/// The outcome of one job.
struct Stretch {
    indices: Range<u64>,
    hits: Vec<Found>,
    nearest: Option<Miss>,
}

/// A distance from the target, then the 3BV at that distance. The least is the nearest.
type Miss = (u64, u64);

impl Search {
    /// A search that accepts every board.
    pub fn new(stream: Stream) -> Self {
        Self { stream, target: None, start_index: 0, max_attempts: None, runner: Runner::default() }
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

    /// Gives up when one board takes more than this many attempts (at least 1). The default falls
    /// with the board's size, so that a hopeless search ends within about a minute. The limit can
    /// fail a search, but never changes its boards.
    #[must_use]
    pub fn max_attempts(self, attempts: u64) -> Self {
        Self { max_attempts: Some(attempts.max(1)), ..self }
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
        mut accept: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Summary, SearchError> {
        self.check(count)?;
        let mut summary = Summary::default();
        if count == 0 {
            return Ok(summary);
        }
        let budget = self.budget();
        // The attempts for the next board start here.
        let mut since = self.start_index;
        let mut misses = Misses::default();
        let mut end = None;

        let consume = |stretch: Stretch| {
            let had_hits = !stretch.hits.is_empty();
            for found in stretch.hits {
                if found.index - since >= budget {
                    break;
                }
                (since, misses) = (found.index + 1, Misses::default());
                summary = Summary { found: summary.found + 1, attempts: since - self.start_index };
                if accept(found).is_break() || summary.found == count {
                    end = Some(Ok(summary));
                    return ControlFlow::Break(());
                }
            }
            if stretch.indices.end - since >= budget {
                summary.attempts = since + budget - self.start_index;
                end = Some(Err(self.out_of_attempts(since..since + budget, &misses, summary)));
                return ControlFlow::Break(());
            }
            summary.attempts = stretch.indices.end - self.start_index;
            if !had_hits {
                misses.extend(stretch.indices, stretch.nearest);
            }
            self.runner.report(summary.found, count, summary.attempts);
            ControlFlow::Continue(())
        };
        let worker = || {
            let mut scanner = None;
            move |indices| self.examine(&mut scanner, indices, count)
        };
        self.limited_runner().in_order(self.jobs(count), self.lead(), worker, consume);
        match end {
            Some(end) => end,
            None if self.runner.stopped() => Err(SearchError::Interrupted(summary)),
            None => Err(SearchError::EndOfStream),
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

    fn budget(&self) -> u64 {
        let cells = self.stream.spec().size().cells() as u64;
        // What a board costs at its slowest density, in units of about 0.4 ns.
        let cost = if cells <= 1024 { cells + 100 } else { cells * 4 };
        self.max_attempts.unwrap_or(150_000_000_000 / cost)
    }

    /// Stretches of the stream. They start small, so that an easy request returns at once.
    fn jobs(&self, count: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let size = self.stream.spec().size();
        let (block, start) = (scan::block_len(size), self.start_index);
        let end = if self.target.is_some() { u64::MAX } else { start + count };
        let ramp_end = start.saturating_add(8 * block).min(end);
        // Without a target every board is kept, so a stretch takes more time and memory.
        let len = if self.target.is_some() { scan::job_len(size) } else { 4 * block };
        let len = len.min(scan::job_len(size));
        scan::split(start..ramp_end, block).chain(scan::split(ramp_end..end, len))
    }

    fn board_bytes(&self) -> usize {
        self.stream.spec().size().cells().div_ceil(8)
    }

    fn lead(&self) -> usize {
        if self.board_bytes() > 1 << 20 { 1 } else { 4 }
    }

    /// Writing a huge board is slower than making it, so more threads would only hold more memory.
    fn limited_runner(&self) -> Runner {
        let room = (WAITING_BYTES / (2 * self.board_bytes())).max(1);
        let most = if self.target.is_some() { usize::MAX } else { room };
        self.runner.clone().threads(self.runner.thread_count().min(most))
    }

    /// Finds up to `most` qualifying boards among `indices`.
    fn examine(&self, scanner: &mut Option<Scanner>, indices: Range<u64>, most: u64) -> Stretch {
        let Some(target) = &self.target else {
            let boards = indices.clone().zip(self.stream.boards_from(indices.start));
            let hits = boards.map(|(index, board)| Found { index, board }).collect();
            return Stretch { indices, hits, nearest: None };
        };
        let size = self.stream.spec().size();
        let scanner = scanner.get_or_insert_with(|| Scanner::new(size, Metric::Bbbv));
        let narrow = |bound: &u64| u32::try_from(*bound).unwrap_or(u32::MAX);
        let (low, high) = (narrow(target.start()), narrow(target.end()));
        let distance = |value: u32| low.saturating_sub(value) | value.saturating_sub(high);
        let (mut hits, mut nearest) = (Vec::new(), (u32::MAX, 0));
        scanner.scan(&self.stream, indices.clone(), |batch| {
            // Most batches hold nothing new, which this test finds out with vector instructions.
            if !batch.values.iter().fold(false, |any, &value| any | (distance(value) <= nearest.0))
            {
                return;
            }
            for (at, &value) in batch.values.iter().enumerate() {
                nearest = nearest.min((distance(value), value));
                if distance(value) == 0 && (hits.len() as u64) < most {
                    hits.push(Found { index: batch.first + at as u64, board: batch.board(at) });
                }
            }
        });
        let nearest = (!indices.is_empty()).then_some((nearest.0.into(), nearest.1.into()));
        Stretch { indices, hits, nearest }
    }

    fn out_of_attempts(
        &self,
        failed: Range<u64>,
        misses: &Misses,
        summary: Summary,
    ) -> SearchError {
        // The stretches at either end lie partly outside the failed attempts: score those again.
        let known = misses.indices.clone().unwrap_or(failed.end..failed.end);
        let ends = [failed.start..known.start, known.end..failed.end];
        let ends = ends.map(|indices| self.examine(&mut None, indices, 0).nearest);
        let nearest = ends.into_iter().chain([misses.nearest]).flatten().min();
        SearchError::OutOfAttempts {
            spec: self.stream.spec(),
            target: self.target.clone().unwrap_or(0..=u64::MAX),
            attempts: failed.end - failed.start,
            nearest: nearest.unwrap_or_default().1,
            summary,
        }
    }
}

/// The whole stretches since the last accepted board.
#[derive(Default)]
struct Misses {
    indices: Option<Range<u64>>,
    nearest: Option<Miss>,
}

impl Misses {
    fn extend(&mut self, indices: Range<u64>, nearest: Option<Miss>) {
        self.indices.get_or_insert(indices.clone()).end = indices.end;
        self.nearest = self.nearest.into_iter().chain(nearest).min();
    }
}
