use std::io::Write;
use std::path::PathBuf;

use bbbv_formats::Format;
use bbbv_generate::Runner;
use bbbv_study::Ranker;

use crate::failure::Result;
use crate::input::{self, ReadArgs};
use crate::output::Destination;
use crate::values;

/// Tell how rare a board's 3BV is among boards of its size and mine count
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bbbv gen expert --3bv 99 --seed 1 | bbbv rank")]
pub struct Args {
    /// A file of boards, or a replay [default: standard input]
    file: Option<PathBuf>,

    /// Write a row per board, not a sentence
    #[arg(long, value_name = "FORMAT", value_parser = values::format(|format| format == Format::Csv))]
    to: Option<Format>,

    /// For the estimates. It is fixed by default, so that a board keeps its rank
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::count)]
    seed: u64,

    /// Write here, not to standard output; .csv implies --to
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self, runner: Runner) -> Result {
        let mut output =
            Destination::check(self.output.as_deref(), self.file.as_slice())?.open()?;
        let is_csv =
            self.to.or(self.output.as_deref().and_then(Format::from_path)) == Some(Format::Csv);
        let (mut ranker, mut ranks) = (Ranker::new(self.seed, runner), Vec::new());
        let all_good = self.read.for_each(self.file.as_slice(), |entry| {
            let rank = ranker.rank(&entry.board);
            if is_csv {
                ranks.push(rank);
                return Ok(());
            }
            writeln!(output, "{}", bbbv_report::wording::rank(&rank))?;
            Ok(output.flush()?)
        })?;
        if !ranks.is_empty() {
            bbbv_report::write_ranks(&mut output, &ranks)?;
        }
        output.finish(all_good)?;
        input::verdict(all_good)
    }
}
