//! Delivers the answer of `dist`, `sweep` or `merge`: its CSV, its plot and its summary.

use std::io::Write;
use std::path::PathBuf;

use bbbv_report::wording::{self, counted, grouped, rounded};
use bbbv_report::{ImageFormat, Plot};
use bbbv_study::{Method, Outcome, Sample};

use crate::failure::{Failure, Result};
use crate::output::Destination;

/// How a chart looks.
#[derive(clap::Args)]
pub struct StyleArgs {
    /// Give the plot a logarithmic vertical axis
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
        summary(outcome).inspect(|summary| note!("{summary}"));
        Ok(())
    }
}

fn summary(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Distribution(found) => {
            let (metric, boards) = (found.metric.label(), wording::boards(found.boards));
            let figures = match (found.mean(), found.percentile(50)) {
                (Some(mean), Some(median)) => {
                    let (low, high) = (found.percentile(0)?, found.percentile(100)?);
                    format!("mean {}, median {median}, from {low} to {high}", rounded(mean))
                }
                _ => format!("{} in {}", counted(found.shares.len() as u64, "value"), found.range),
            };
            let source = match &found.population {
                Some(boards) => format!("all {} boards", grouped(boards)),
                None if found.method == Method::Walk => {
                    format!("approximate, from {}", counted(found.samples, "move"))
                }
                None => counted(found.samples, "board"),
            };
            Some(format!("{metric} on {boards}, {source}: {figures}"))
        }
        Outcome::Sweep(sweep) => {
            let peak = sweep.peak()?;
            let error = peak
                .se
                .filter(|_| sweep.method != Method::Exact)
                .map(|se| format!(" (standard error {se:.2e})"))
                .unwrap_or_default();
            let (metric, mean) = (sweep.metric.label(), rounded(peak.mean));
            Some(format!(
                "{metric} on {}: highest mean {mean}{error} at density {}",
                sweep.size, peak.density
            ))
        }
        _ => None,
    }
}
