//! Boards that meet a target, by rejection sampling.

use std::ops::{ControlFlow, Range};

use super::{Found, Search, SearchError, Summary};
use crate::scan::{self, Scanner};
use crate::{Metric, Runner};

/// The bytes of finished boards that may wait for a slow consumer.
const WAITING_BYTES: usize = 48 << 20;

/// The outcome of one job.
pub(super) struct Stretch {
    indices: Range<u64>,
    pub(super) hits: Vec<Found>,
    nearest: Option<Miss>,
}

/// A distance from the target, then the 3BV at that distance. The least is the nearest.
type Miss = (u64, u64);

impl Search {
    pub(super) fn by_rejection(
        &self,
        count: u64,
        mut accept: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Summary, SearchError> {
        let mut summary = Summary::default();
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
    pub(super) fn examine(
        &self,
        scanner: &mut Option<Scanner>,
        indices: Range<u64>,
        most: u64,
    ) -> Stretch {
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
