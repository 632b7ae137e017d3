use std::path::PathBuf;

use bbbv_generate::Runner;
use bbbv_study::{InputTally, Outcome, Question, ValueRange};

use crate::boards::BoardArgs;
use crate::failure::Result;
use crate::input::{self, ReadArgs};
use crate::results::ResultArgs;
use crate::study::StudyArgs;
use crate::values;

/// Write the distribution of 3BV, or of another metric, as CSV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv dist expert --samples 1e7 --seed 1 -o expert.csv --plot expert.png --log
  bbbv dist beginner --method exact
  bbbv dist expert --method walk --range 80..290
  bbbv dist --input boards/*.txt --metric openings")]
pub struct Args {
    /// List only these values; their probabilities stay those among all boards
    #[arg(long, value_parser = values::range)]
    range: Option<ValueRange>,

    /// Count the boards in these files, not random ones
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = BoardArgs::IDS, conflicts_with_all = ["method", "samples", "seed", "shard"])]
    input: Vec<PathBuf>,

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
    pub fn run(self, runner: Runner) -> Result {
        let range = self.range.unwrap_or(ValueRange::ALL);
        if self.input.is_empty() {
            let question = Question::Distribution(self.boards.spec()?, range);
            return self.study.run(question, &self.result, runner);
        }
        let delivery = self.result.check(&self.input)?;
        let mut tally = InputTally::new(self.study.metric);
        let all_good = self.read.for_each(&self.input, |entry| {
            tally.add(&entry.board);
            Ok(())
        })?;
        if tally.histogram().total() > 0 {
            delivery.deliver(&Outcome::Distribution(tally.distribution(range)), None, all_good)?;
        }
        input::verdict(all_good)
    }
}
