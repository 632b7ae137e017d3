//! The flags that `dist` and `sweep` share.

use std::path::PathBuf;

use bbbv::files::InUse;
use bbbv::{Metric, Shard, Study};

use super::conditions::ConditionArgs;
use super::values;
use crate::failure::{Failure, Result};
use crate::signals;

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

    /// Boards to try [default: 1e6 for dist, 1e5 per density for sweep, fewer for large boards and
    /// slow metrics]
    #[arg(long, value_name = "N", value_parser = values::positive, allow_negative_numbers = true)]
    samples: Option<u64>,

    /// The same seed gives the same result [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Do part K of N of the run, for `bbbv merge` to join; --samples is the total of all parts
    #[arg(long, value_name = "K/N", requires = "seed")]
    shard: Option<Shard>,

    /// Save the progress here as it goes; the same command continues from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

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
    conditions: ConditionArgs,
}

impl StudyArgs {
    /// The study, and a second metric for a joint distribution.
    pub fn study(&self) -> Result<(Study, Option<Metric>)> {
        if self.metric.len() > 2 {
            return Err(Failure::usage(
                "--metric takes one metric, or two different ones for a joint distribution",
            ));
        }
        let mut study = Study::default();
        study.metric = self.metric[0];
        study.conditions = self.conditions.conditions();
        study.method = match self.method {
            Method::Sample => bbbv::Method::Sample,
            Method::Exact => bbbv::Method::Exact,
            Method::Walk => bbbv::Method::Walk,
        };
        study.samples = self.samples;
        study.seed = self.seed;
        study.shard = self.shard;
        study.checkpoint = self.checkpoint.clone();
        study.memory_limit = self.memory_limit;
        study.accuracy = self.accuracy;
        study.max_moves = self.max_moves;
        study.solver_limit = self.conditions.solver_limit;
        study.player = self.conditions.player;
        Ok((study, self.metric.get(1).copied()))
    }

    /// Readies the program for a long run, and gives the files that it uses.
    pub fn begin(&self) -> InUse {
        // An exact count has no partial result to wait for.
        if self.method != Method::Exact {
            signals::keep_work();
        }
        InUse::default().and(self.checkpoint.as_deref())
    }
}
