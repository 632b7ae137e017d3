use std::path::PathBuf;

use bbbv_formats::{Format, Writer};

use crate::failure::{Failure, Result};
use crate::input::{self, ReadArgs};
use crate::output::Destination;
use crate::values;

/// Rewrite boards in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv convert game.avf --to ptt
  echo '?b=43&m=g10' | bbbv convert -o board.mbf")]
pub struct Args {
    /// Files of boards, or replays [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The format to write [default: by the output's extension]
    #[arg(long, value_name = "FORMAT", value_parser = values::format(Format::is_writable))]
    to: Option<Format>,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let (destination, format) =
            Destination::check_boards(self.output.as_deref(), self.to, &self.files)?;
        let format = format.filter(|format| format.is_writable());
        let format =
            format.ok_or_else(|| Failure::usage("name the format to write, as in --to matrix"))?;
        let mut output = destination.open()?;
        let mut writer = Writer::new(&mut output, format);
        let all_good = self.read.for_each(&self.files, |entry| {
            writer.set_start(entry.start);
            Ok(writer.write(&entry.board)?)
        })?;
        writer.finish()?;
        output.finish(all_good)?;
        input::verdict(all_good)
    }
}
