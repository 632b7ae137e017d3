//! What `dist` and `sweep` share: the flags that choose a method, and running it.

use bbbv_generate::{Exact, ExactError, Metric, Runner};
use bbbv_report::wording::{grouped, runs};
use bbbv_study::{Outcome, Question, Sampler, Shard, Walk, WalkError};

use crate::boards::seed_or_fresh;
use crate::failure::{Failure, Result};
use crate::progress::Bar;
use crate::results::{Delivery, ResultArgs};
use crate::solving::SolverArgs;
use crate::{interrupt, values};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// Count random boards
    Sample,
    /// Count every board; for a shorter side of up to about 12
    Exact,
    /// Estimate even the rarest values, approximately; for dist of 3BV
    Walk,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Study")]
pub struct StudyArgs {
    /// What to measure; dist takes two, as in bbbv,zini, for their joint distribution
    #[arg(long, value_name = "NAME", default_value = "bbbv", value_parser = values::metric())]
    #[arg(ignore_case = true, value_delimiter = ',')]
    metric: Vec<Metric>,

    /// How to find the figures
    #[arg(long, default_value = "sample")]
    method: Method,

    /// Boards to count [default: 1e6 for dist, 1e5 per density for sweep, fewer for large boards]
    #[arg(long, value_name = "N", value_parser = values::positive, allow_negative_numbers = true)]
    samples: Option<u64>,

    /// The same seed gives the same result [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Do part K of N of the run, for `bbbv merge` to join; --samples is the total of all parts
    #[arg(long, value_name = "K/N", requires = "seed")]
    shard: Option<Shard>,

    /// Refuse an exact count that would need more memory [default: 4096]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,

    /// End a walk once every 95% interval is within this, in log10 [default: 0.05]
    #[arg(long, value_name = "LOG10", value_parser = values::accuracy)]
    accuracy: Option<f64>,

    /// End a walk after this many moves [default: 2e9]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    max_moves: Option<u64>,

    #[command(flatten)]
    solver: SolverArgs,
}

impl StudyArgs {
    /// The metric, and a second one for a joint distribution.
    pub fn metrics(&self) -> Result<(Metric, Option<Metric>)> {
        match self.metric[..] {
            [metric] => Ok((metric, None)),
            [metric, metric2] if metric != metric2 => Ok((metric, Some(metric2))),
            _ => Err(Failure::usage(
                "--metric takes one metric, or two different ones for a joint distribution",
            )),
        }
    }

    pub fn solves(&self) -> bool {
        self.metric.contains(&Metric::NoGuess)
    }

    pub fn solver_limit(&self) -> Result<Option<u64>> {
        self.solver.limit(self.solves(), "--metric no_guess")
    }

    pub fn run(&self, question: Question, to: &ResultArgs, runner: Runner) -> Result {
        for (is_given, flag, method, name) in [
            (self.samples.is_some(), "--samples", Method::Sample, "sample"),
            (self.shard.is_some(), "--shard", Method::Sample, "sample"),
            (self.memory_limit.is_some(), "--memory-limit", Method::Exact, "exact"),
            (self.accuracy.is_some(), "--accuracy", Method::Walk, "walk"),
            (self.max_moves.is_some(), "--max-moves", Method::Walk, "walk"),
        ] {
            if is_given && self.method != method {
                return Err(Failure::usage(format!("{flag} needs --method {name}")));
            }
        }
        self.solver_limit()?;
        let delivery = to.check(&[])?;
        match self.method {
            Method::Sample => {
                self.sample(question, &delivery, runner.stop_when(interrupt::defer()))
            }
            Method::Exact => self.count(&question, &delivery, runner),
            Method::Walk => self.walk(&question, &delivery, runner.stop_when(interrupt::defer())),
        }
    }

    fn sample(&self, question: Question, delivery: &Delivery, runner: Runner) -> Result {
        let sampler = Sampler::new(seed_or_fresh(self.seed)).metric(self.metric[0]);
        let mut sampler = self.solver_limit()?.into_iter().fold(sampler, Sampler::solver_limit);
        if let Some(samples) = self.samples {
            sampler = sampler.samples(samples);
        }
        if let Some(shard) = self.shard {
            let samples = sampler.samples_for(&question);
            if samples < shard.of().into() {
                let cause = "would leave some empty; use more samples or fewer shards";
                return Err(Failure::usage(format!(
                    "{samples} samples in {} shards {cause}",
                    shard.of()
                )));
            }
            sampler = sampler.shard(shard);
        }
        let (bar, runner) = Bar::attach(runner, "boards");
        let sample = sampler.runner(runner).run(question).map_err(Failure::usage)?;
        drop(bar);

        delivery.deliver(&sample.outcome(), self.shard.map(|_| &sample), sample.is_complete())?;
        if sample.is_complete() {
            return Ok(());
        }
        let done: u64 = sample.finished_samples();
        let planned = u128::from(sample.planned_samples()) * sample.question.specs().len() as u128;
        Err(Failure::interrupted(format!(
            "interrupted after {} of {} boards",
            grouped(done),
            grouped(planned)
        )))
    }

    fn count(&self, question: &Question, delivery: &Delivery, runner: Runner) -> Result {
        let (bar, runner) = Bar::attach(runner, "cells");
        let counter = self.memory_limit.into_iter().fold(Exact::default(), Exact::memory_limit);
        let outcome = bbbv_study::exact(&counter.runner(runner), question, self.metric[0]);
        drop(bar);
        let is_sweep = matches!(question, Question::Sweep(_));
        let others = if is_sweep { "--method sample" } else { "--method sample or --method walk" };
        delivery.deliver(&outcome.map_err(|error| cannot_count(&error, others))?, None, true)
    }

    fn walk(&self, question: &Question, delivery: &Delivery, runner: Runner) -> Result {
        let (&Question::Distribution(spec, range), Metric::Bbbv) = (question, self.metric[0])
        else {
            return Err(Failure::usage(
                "a walk serves only `dist` of 3BV; use --method sample or exact",
            ));
        };
        let walk =
            self.accuracy.into_iter().fold(Walk::new(seed_or_fresh(self.seed)), Walk::accuracy);
        let walk = self.max_moves.into_iter().fold(walk, Walk::max_moves);
        let (bar, runner) = Bar::attach(runner, "moves");
        let walked = walk.runner(runner.clone()).run(spec, range).map_err(|error| match error {
            WalkError::Interrupted => Failure::interrupted(error),
            _ => Failure::usage(error),
        })?;
        drop(bar);

        let shares = walked.distribution.shares.iter();
        let rough: Vec<u64> = shares
            .filter(|share| share.converged == Some(false))
            .map(|share| share.value)
            .collect();
        delivery.deliver(&Outcome::Distribution(walked.distribution), None, !runner.stopped())?;
        if !rough.is_empty() {
            note!("not converged: {}; raise --max-moves, or narrow --range", runs(&rough));
        }
        if !walked.not_found.is_empty() {
            note!("not found, though they may exist: {}", runs(&walked.not_found));
        }
        if runner.stopped() { Err(Failure::interrupted("interrupted")) } else { Ok(()) }
    }
}

/// The refusal of an exact count, with the `others` that would serve.
pub fn cannot_count(error: &ExactError, others: &str) -> Failure {
    match error {
        ExactError::OverMemoryLimit { .. } => {
            Failure::usage(format!("{error}; raise --memory-limit, or use {others}"))
        }
        ExactError::TooLarge(_) => Failure::usage(format!("{error}; use {others}")),
        _ => Failure::usage(format!("{error}; use the default method")),
    }
}
