//! Delivers the answer of `dist`, `sweep` or `merge`: its CSV, its plot and its summary.

use std::io::Write;
use std::path::PathBuf;

use bbbv_report::{ImageFormat, Plot, wording};
use bbbv_study::{Outcome, Sample};

use crate::failure::{Failure, Result};
use crate::output::Destination;
use crate::solving;

/// How a chart looks.
#[derive(clap::Args)]
pub struct StyleArgs {
    /// Give the plot a logarithmic vertical axis, or a heat map logarithmic shades
    #[arg(long)]
    log: bool,

    /// Plot the metric divided by the cell count, so that sizes compare
    #[arg(long)]
    per_cell: bool,

    /// Replace the plot's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl StyleArgs {
    pub fn plot(&self) -> Plot {
        let plot = Plot::new().log(self.log).per_cell(self.per_cell);
        self.title.iter().fold(plot, Plot::title)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ResultArgs {
    /// Write the CSV here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Also draw the result, as .svg or .png
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,

    #[command(flatten)]
    style: StyleArgs,
}

/// Checked places for a result.
pub struct Delivery {
    csv: Destination,
    chart: Option<(Destination, ImageFormat)>,
    plot: Plot,
}

impl ResultArgs {
    pub fn check(&self, inputs: &[PathBuf]) -> Result<Delivery> {
        let StyleArgs { log, per_cell, title } = &self.style;
        if self.plot.is_none() && (*log || *per_cell || title.is_some()) {
            return Err(Failure::usage(
                "--log, --per-cell and --title shape a plot; add --plot FILE",
            ));
        }
        let taken = [inputs, self.output.as_slice()].concat();
        Ok(Delivery {
            csv: Destination::check(self.output.as_deref(), inputs)?,
            chart: self
                .plot
                .as_ref()
                .map(|path| Destination::check_image(path, &taken))
                .transpose()?,
            plot: self.style.plot(),
        })
    }
}

impl Delivery {
    /// Writes the outcome, or the `shard` behind it, with its plot and its summary.
    pub fn deliver(&self, outcome: &Outcome, shard: Option<&Sample>, complete: bool) -> Result {
        let csv = self.csv.write(complete, |out| match shard {
            Some(shard) => bbbv_report::write_shard(out, shard),
            None => bbbv_report::write_outcome(out, outcome),
        });
        // A closed pipe must not cost the plot.
        if let Some((destination, format)) = &self.chart {
            let image = self.plot.render(std::slice::from_ref(outcome), *format);
            let image = image.map_err(Failure::data);
            if let Err(failure) =
                image.and_then(|i| destination.write(complete, |out| out.write_all(&i)))
            {
                csv.err().map(Failure::report);
                return Err(failure);
            }
        }
        csv?;
        wording::outcome(outcome).inspect(|summary| note!("{summary}"));
        solving::report_undecided(outcome.undecided(), "which widens the intervals");
        Ok(())
    }
}
