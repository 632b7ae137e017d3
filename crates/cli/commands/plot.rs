use std::io::Write;
use std::path::PathBuf;

use crate::failure::{Failure, Result};
use crate::input;
use crate::output::Destination;
use crate::results::StyleArgs;

/// Plot saved results, several in one figure
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  bbbv plot beginner.csv expert.csv --per-cell -o sizes.svg")]
pub struct Args {
    /// Results of `dist`, or results of `sweep` [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The figure, as .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Name a result in the legend; give one for each file, in order
    #[arg(long, value_name = "TEXT")]
    label: Vec<String>,

    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub fn run(self) -> Result {
        if self.label.len() > self.files.len().max(1) {
            return Err(Failure::usage("there are more labels than files; give one for each"));
        }
        let (destination, format) = Destination::check_image(&self.output, &self.files)?;
        let results = input::read_each(&self.files, bbbv_report::read_outcome)?;
        let outcomes: Vec<_> = results.into_iter().map(|(_, outcome)| outcome).collect();
        let plot = self.style.plot().labels(self.label);
        let image = plot.render(&outcomes, format).map_err(Failure::data)?;
        destination.write(true, |out| out.write_all(&image))
    }
}
