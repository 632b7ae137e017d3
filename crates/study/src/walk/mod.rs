//! The whole distribution of 3BV, by a flat-histogram walk.
//!
//! Walkers first learn weights that make every value about equally likely, finding the values as
//! they go. The weights are then frozen, and each walker measures on its own.

mod bins;
mod estimate;
mod tail;
mod weights;

use std::ops::{ControlFlow, RangeInclusive};

use bbbv_generate::walk::{self, Walker};
use bbbv_generate::{Metric, Runner, Spec};

use crate::{Distribution, Method, Question, Sampler, Share, ValueRange};
use bins::Bins;
pub(crate) use bins::Side;
use weights::Weights;

/// Fixed, so that the result does not depend on the number of cores.
const REPLICAS: u64 = 8;
/// Values walked beyond those that are wanted, so that none is cut off from its neighbours.
const MARGIN: u64 = 8;
const MAX_VALUES: u64 = 20_000;
/// The most moves of one walker between two looks at all of them.
const LONGEST_ROUND: u64 = 1 << 21;

/// Estimates the probability of every 3BV, however rare. The result depends on the seed alone.
#[derive(Clone, Debug)]
pub struct Walk {
    seed: u64,
    accuracy: f64,
    max_moves: u64,
    runner: Runner,
}

/// What a [`Walk`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walked {
    /// The estimates. Each says whether it converged.
    pub distribution: Distribution,
    /// The values in the range that no bound rules out and no walker met. They may still exist.
    pub not_found: Vec<u64>,
}

/// Why there is no walk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// The boards cannot be walked.
    #[error("a walk needs a fixed number of mines, and at most 25,000,000 cells")]
    Boards,
    /// There are too many values to cover.
    #[error(
        "a walk covers at most 20,000 values, typical ones included, and this needs {0}; narrow the range"
    )]
    TooManyValues(u64),
    /// The runner was stopped while the weights were still being learnt.
    #[error("interrupted before anything was measured")]
    Interrupted,
}

struct Replica {
    walker: Walker,
    visits: Vec<u64>,
}

impl Walk {
    /// A walk to an accuracy of 0.05, within 2×10⁹ moves.
    pub fn new(seed: u64) -> Self {
        Self { seed, accuracy: 0.05, max_moves: 2_000_000_000, runner: Runner::default() }
    }

    /// Stops once every 95% interval reaches no further than this in log10 on each side.
    #[must_use]
    pub fn accuracy(self, accuracy: f64) -> Self {
        Self { accuracy, ..self }
    }

    /// Stops after about this many moves in all, of which up to a third go to learning.
    #[must_use]
    pub fn max_moves(self, max_moves: u64) -> Self {
        Self { max_moves, ..self }
    }

    /// Sets the threads, interruption and progress reports.
    #[must_use]
    pub fn runner(self, runner: Runner) -> Self {
        Self { runner, ..self }
    }

    /// The probabilities of the values in `range`, among all the boards of `spec`.
    ///
    /// # Errors
    /// If the boards or the range are beyond a walk, or it is stopped before it has measured.
    pub fn run(&self, spec: Spec, range: ValueRange) -> Result<Walked, WalkError> {
        if !walk::serves(spec) {
            return Err(WalkError::Boards);
        }
        let window = self.window(spec, range)?;
        let low = *window.start();
        let is_listed = |share: &Share| range.values().contains(&(low + share.value));
        let is_accurate = |shares: &[Share]| {
            shares
                .iter()
                .filter(|share| is_listed(share))
                .all(|share| share.converged == Some(true))
        };
        let (mut shares, moves) = self.measure(spec, Bins::Values(window.clone()), is_accurate)?;
        shares.retain(is_listed);
        shares.iter_mut().for_each(|share| share.value += low);

        let is_missing =
            |value: &u64| shares.binary_search_by_key(value, |share| share.value).is_err();
        let not_found =
            window.filter(|value| range.values().contains(value)).filter(is_missing).collect();
        let empty = Distribution::new(spec.into(), Metric::Bbbv, Method::Walk);
        let (seed, samples, planned_samples) = (Some(self.seed), moves, self.max_moves);
        Ok(Walked {
            distribution: Distribution {
                seed,
                accuracy: Some(self.accuracy),
                samples,
                planned_samples,
                range,
                shares,
                ..empty
            },
            not_found,
        })
    }

    /// Learns weights for the `bins`, and then measures until the shares are accurate or the moves
    /// run out. Returns a share for each bin that was visited, and the moves.
    fn measure(
        &self,
        spec: Spec,
        bins: Bins,
        is_accurate: impl Fn(&[Share]) -> bool,
    ) -> Result<(Vec<Share>, u64), WalkError> {
        let mut replicas = Vec::new();
        for index in 0..REPLICAS {
            if self.runner.stopped() {
                return Err(WalkError::Interrupted);
            }
            replicas.push(Replica {
                walker: Walker::new(spec, self.seed, index),
                visits: vec![0; bins.len()],
            });
        }
        let mut weights = Weights::flat(bins);
        let learnt = self.learn(&mut weights, &mut replicas)?;

        let (mut moves, budget) = (learnt, self.max_moves / REPLICAS);
        let mut latest = Err(WalkError::Interrupted);
        loop {
            let round = (moves / 4).min(LONGEST_ROUND).min(budget.saturating_sub(moves)).max(1);
            self.each(&mut replicas, |one| {
                weights.measure(&mut one.walker, round, &mut one.visits, &self.runner)
            });
            // A round that was cut short would give the walkers unequal weights.
            if self.runner.stopped() {
                return latest;
            }
            moves += round;
            self.report(moves);
            let visits: Vec<_> = replicas.iter().map(|one| &one.visits[..]).collect();
            let shares = estimate::shares(weights.logs(), &visits, self.accuracy);
            // Stopping at the first narrow interval would favour those that are narrow by luck.
            let is_done = moves >= 2 * learnt && is_accurate(&shares) || moves >= budget;
            latest = Ok((shares, moves * REPLICAS));
            if is_done {
                return latest;
            }
        }
    }

    /// The values to walk. They include the typical ones, so that the probabilities add up to 1.
    fn window(&self, spec: Spec, range: ValueRange) -> Result<RangeInclusive<u64>, WalkError> {
        // The walkers start on the first boards of this same sample.
        let samples = (100_000_000 / spec.size().cells() as u64).clamp(100, 100_000);
        let sampler =
            Sampler::new(self.seed).samples(samples).runner(self.runner.without_progress());
        let sample = sampler
            .run(Question::Distribution(spec, ValueRange::ALL))
            .expect("3BV needs no player");
        if self.runner.stopped() {
            return Err(WalkError::Interrupted);
        }
        let [least, most] = [0, 100]
            .map(|percent| sample.tallies[0].histogram.percentile(percent).unwrap_or_default());
        let (bounds, margin) = (spec.bbbv_bounds(), MARGIN + (most - least) / 8);
        let low = range
            .values()
            .start()
            .saturating_sub(MARGIN)
            .min(least.saturating_sub(margin))
            .max(*bounds.start());
        let high =
            range.values().end().saturating_add(MARGIN).max(most + margin).min(*bounds.end());
        if high - low >= MAX_VALUES {
            Err(WalkError::TooManyValues(high - low + 1))
        } else {
            Ok(low..=high)
        }
    }

    /// Learns until a doubling of the moves finds no new value and visits the known ones evenly.
    /// Returns each walker's moves.
    fn learn(&self, weights: &mut Weights, replicas: &mut [Replica]) -> Result<u64, WalkError> {
        let (budget, least) =
            ((self.max_moves / REPLICAS / 3).max(1), 4000 * weights.logs().len() as u64);
        let mut moves = 0;
        loop {
            let (end, known) = ((2 * moves).max(1024).min(budget), weights.values_seen());
            while moves < end {
                let round = (moves / 8).clamp(256, LONGEST_ROUND).min(end - moves);
                let learn = |one: &mut Replica| {
                    weights.clone().learn(
                        &mut one.walker,
                        moves,
                        round,
                        &mut one.visits,
                        &self.runner,
                    )
                };
                let learnt = self.each(replicas, learn);
                if self.runner.stopped() {
                    return Err(WalkError::Interrupted);
                }
                (*weights, moves) = (Weights::average(&learnt), moves + round);
                self.report(moves);
            }
            let pooled = |slot| replicas.iter().map(|one| one.visits[slot] as f64).sum::<f64>();
            let mean =
                (0..weights.logs().len()).map(pooled).sum::<f64>() / weights.values_seen() as f64;
            let even = (0..weights.logs().len()).filter(|&slot| pooled(slot) > 0.7 * mean).count();
            replicas.iter_mut().for_each(|one| one.visits.fill(0));
            if moves == budget || moves >= least && even == known && weights.values_seen() == known
            {
                return Ok(moves);
            }
        }
    }

    /// Runs `work` on every replica.
    fn each<R: Send>(
        &self,
        replicas: &mut [Replica],
        work: impl Fn(&mut Replica) -> R + Sync,
    ) -> Vec<R> {
        let mut results = Vec::new();
        let runner = Runner::default().threads(self.runner.thread_count());
        runner.in_order(
            replicas.iter_mut(),
            REPLICAS as usize,
            || &work,
            |result| {
                results.push(result);
                ControlFlow::Continue(())
            },
        );
        results
    }

    fn report(&self, moves: u64) {
        self.runner.report(moves * REPLICAS, self.max_moves, moves * REPLICAS, "moves");
    }
}
