//! Answers questions by sampling the seeded stream.

use std::ops::{ControlFlow, Range};

use bbbv_generate::scan::{self, Scanner};
use bbbv_generate::{Metric, Runner, Spec, Stream};

use crate::{
    DensityGrid, Distribution, Outcome, Question, Sample, Shard, Sweep, Tally, ValueRange,
};

/// Measures the first boards of a seeded stream, on all cores and in constant memory.
#[derive(Clone, Debug)]
pub struct Sampler {
    seed: u64,
    samples: Option<u64>,
    metric: Metric,
    shard: Shard,
    runner: Runner,
}

impl Sampler {
    /// A sampler of 3BV.
    pub fn new(seed: u64) -> Self {
        let runner = Runner::default();
        Self { seed, samples: None, metric: Metric::Bbbv, shard: Shard::WHOLE, runner }
    }

    /// Counts this many boards, at each density. The default is 10⁶ for a distribution and 10⁵ for
    /// a sweep, and fewer for large boards.
    #[must_use]
    pub fn samples(self, samples: u64) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Measures this metric.
    #[must_use]
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Does only this part of the run.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Sets the threads, interruption and progress reports.
    #[must_use]
    pub fn runner(self, runner: Runner) -> Self {
        Self { runner, ..self }
    }

    /// The metric's distribution on the boards of `spec`.
    pub fn distribution(&self, spec: Spec) -> Distribution {
        match self.run(Question::Distribution(spec, ValueRange::ALL)).outcome() {
            Outcome::Distribution(distribution) => distribution,
            Outcome::Sweep(_) => unreachable!("a distribution was asked for"),
        }
    }

    /// The metric's summary at each density of `grid`.
    pub fn sweep(&self, grid: &DensityGrid) -> Sweep {
        match self.run(Question::Sweep(grid.clone())).outcome() {
            Outcome::Sweep(sweep) => sweep,
            Outcome::Distribution(_) => unreachable!("a sweep was asked for"),
        }
    }

    /// The boards that [`Sampler::run`] counts at each density, over all shards.
    pub fn samples_for(&self, question: &Question) -> u64 {
        let (most, cell_budget): (u64, u64) = match question {
            Question::Distribution(..) => (1_000_000, 10_000_000_000),
            Question::Sweep(_) => (100_000, 100_000_000),
        };
        let affordable = (cell_budget / question.specs()[0].size().cells() as u64).max(1);
        self.samples.unwrap_or(10u64.pow(affordable.ilog10()).clamp(2, most))
    }

    /// The raw counts. If the runner is stopped, they cover an unbroken start of the stream.
    pub fn run(&self, question: Question) -> Sample {
        let (specs, samples) = (question.specs(), self.samples_for(&question));
        let size = specs[0].size();
        let streams: Vec<_> = specs.iter().map(|&spec| Stream::new(spec, self.seed)).collect();
        let mut sample = Sample::new(question, self.metric, self.seed, samples, self.shard);

        // Densities take turns, so that an interrupted sweep still has its whole curve.
        let jobs = scan::split(self.shard.indices(samples), scan::job_len(size))
            .flat_map(|indices| (0..specs.len()).map(move |point| (point, indices.clone())));
        let worker = || {
            let (mut scanner, streams) = (Scanner::new(size, self.metric), &streams);
            move |(point, indices): (usize, _)| {
                (point, tally(&mut scanner, &streams[point], indices))
            }
        };
        let total = sample.planned_samples().saturating_mul(specs.len() as u64);
        let mut done = 0;
        self.runner.in_order(jobs, 8, worker, |(point, tally)| {
            sample.tallies[point].merge(&tally);
            done += tally.histogram.total();
            self.runner.report(done, total, done);
            ControlFlow::Continue(())
        });
        sample
    }
}

fn tally(scanner: &mut Scanner, stream: &Stream, indices: Range<u64>) -> Tally {
    let size = stream.spec().size();
    let mut tally = Tally::default();
    // Small boards come too fast for the histogram's tree, and have few values.
    let mut counts = vec![0u32; if scan::block_len(size) > 1 { size.cells() + 1 } else { 0 }];
    scanner.scan(stream, indices, |batch| {
        for &value in batch.values {
            match counts.get_mut(value as usize) {
                Some(count) => *count += 1,
                None => tally.histogram.add(value.into(), 1),
            }
        }
        tally.openings += u128::from(batch.openings);
        tally.lone += u128::from(batch.lone);
    });
    (0..).zip(counts).for_each(|(value, count)| tally.histogram.add(value, count.into()));
    tally
}
