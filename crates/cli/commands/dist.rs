use std::path::PathBuf;

use bbbv_generate::{Cell, Runner, ValueRange};
use bbbv_study::{InputTally, Outcome, Question};

use crate::boards::BoardArgs;
use crate::failure::{Failure, Result};
use crate::input::{self, ReadArgs};
use crate::results::ResultArgs;
use crate::solving::{self, Starts};
use crate::study::StudyArgs;
use crate::values;

/// Write the distribution of 3BV, or of another metric, as CSV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv dist expert --samples 1e7 --seed 1 -o expert.csv --plot expert.png --log
  bbbv dist beginner --method exact
  bbbv dist expert --method walk --range 80..290
  bbbv dist expert --metric bbbv,zini -o joint.csv --plot joint.png
  bbbv dist --input boards/*.txt --metric openings")]
pub struct Args {
    /// List only these values; their probabilities stay those among all boards
    #[arg(long, value_parser = values::range)]
    range: Option<ValueRange>,

    /// Count the boards in these files, not random ones
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = BoardArgs::IDS, conflicts_with_all = ["method", "samples", "seed", "shard"])]
    #[arg(conflicts_with_all = ["memory_limit", "accuracy", "max_moves"])]
    input: Vec<PathBuf>,

    /// Where no_guess starts with --input [default: the cell that came with a board, or its centre]
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    start: Option<Cell>,

    #[command(flatten)]
    read: ReadArgs,

    #[command(flatten)]
    boards: BoardArgs,

    #[command(flatten)]
    study: StudyArgs,

    #[command(flatten)]
    result: ResultArgs,
}

impl Args {
    pub fn run(mut self, runner: Runner) -> Result {
        let (range, (metric, metric2)) =
            (self.range.unwrap_or(ValueRange::ALL), self.study.metrics()?);
        if !self.input.is_empty() {
            let tally = metric2
                .map_or(InputTally::new(metric), |metric2| InputTally::joint(metric, metric2));
            return self.count_input(tally, range);
        }
        if self.start.is_some() {
            return Err(Failure::usage(
                "--start needs --input; random boards start from --opening or --safe",
            ));
        }
        if self.read.is_given() {
            return Err(Failure::usage("--from and --header need --input"));
        }
        if self.study.solves() {
            self.boards.shape.ensure_start()?;
        }
        let question = match (self.boards.spec()?, metric2) {
            (spec, Some(metric2)) => Question::Joint(spec, range, metric2),
            (spec, None) => Question::Distribution(spec, range),
        };
        self.study.run(question, &self.result, runner)
    }

    fn count_input(&self, tally: InputTally, range: ValueRange) -> Result {
        let mut tally =
            self.study.solver_limit()?.into_iter().fold(tally, InputTally::solver_limit);
        let mut starts = Starts::new(self.start, self.study.solves())?;
        let delivery = self.result.check(&self.input)?;
        let all_good = self.read.for_each(&self.input, |entry| {
            tally
                .add(&entry.board, starts.of(&entry))
                .map_err(|error| solving::unplayable(&entry, &error))
        })?;
        let found = tally.distribution(range);
        if found.samples > 0 {
            delivery.deliver(&Outcome::Distribution(found), None, all_good)?;
        }
        starts.report();
        input::verdict(all_good)
    }
}
