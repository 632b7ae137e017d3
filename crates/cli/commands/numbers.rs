use std::io::Write;
use std::path::PathBuf;

use crate::failure::Result;
use crate::input::{self, ReadArgs};
use crate::output::Destination;

/// Print each cell's count of neighbouring mines, with 9 for a mine
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  printf '3 4\\n0 1 0 0\\n1 0 1 0\\n0 0 1 0\\n' | bbbv numbers")]
pub struct Args {
    /// A file of boards; a blank line separates their answers [default: standard input]
    file: Option<PathBuf>,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let mut output =
            Destination::check(self.output.as_deref(), self.file.as_slice())?.open()?;
        let all_good = self.read.for_each(self.file.as_slice(), |entry| {
            if entry.position > 1 {
                writeln!(output)?;
            }
            Ok(bbbv_formats::write_bare_numbers(&mut output, &entry.board)?)
        })?;
        output.finish(all_good)?;
        input::verdict(all_good)
    }
}
