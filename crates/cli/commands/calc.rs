use std::io::Write;
use std::path::PathBuf;

use bbbv_core::Metric;
use bbbv_formats::{Field, Format, Writer};

use crate::failure::{Failure, Result};
use crate::input::{self, ReadArgs};
use crate::output::Destination;
use crate::values;

/// Print the 3BV of each board, a number to a line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '3 4\\n0 1 0 0\\n0 0 0 0\\n0 0 0 0\\n' | bbbv calc
  bbbv calc boards/*.txt --to csv -o scores.csv")]
pub struct Args {
    /// Files with any number of boards each [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Write a record per board: its size, mines, 3BV, openings, lone cells, islands and source
    #[arg(long, value_name = "FORMAT", value_parser = values::format(is_table))]
    to: Option<Format>,

    /// Print these metrics in place of the 3BV, or make sure that records have them
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = values::metric())]
    #[arg(ignore_case = true)]
    metric: Vec<Metric>,

    /// Put the board in each record too
    #[arg(long)]
    with_board: bool,

    /// Write here, not to standard output; .csv and .jsonl imply --to
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,
}

fn is_table(format: Format) -> bool {
    matches!(format, Format::Csv | Format::Jsonl)
}

impl Args {
    pub fn run(self) -> Result {
        let implied = self.output.as_deref().and_then(Format::from_path).filter(|&f| is_table(f));
        let format = self.to.or(implied);
        if self.with_board && format.is_none() {
            return Err(Failure::usage("--with-board needs records; add --to csv or --to jsonl"));
        }
        let mut output = Destination::check(self.output.as_deref(), &self.files)?.open()?;
        let all_good = match format {
            Some(format) => self.write_records(Writer::new(&mut output, format))?,
            None => self.write_numbers(&mut output)?,
        };
        output.finish(all_good)?;
        input::verdict(all_good)
    }

    fn write_numbers(&self, out: &mut impl Write) -> Result<bool> {
        let metrics = if self.metric.is_empty() { &[Metric::Bbbv] } else { &self.metric[..] };
        self.read.for_each(&self.files, |entry| {
            let value = |&metric| bbbv_generate::scan::measure(&entry.board, metric).to_string();
            Ok(writeln!(out, "{}", metrics.iter().map(value).collect::<Vec<_>>().join(" "))?)
        })
    }

    fn write_records(&self, writer: Writer<impl Write>) -> Result<bool> {
        let mut writer = if self.with_board { writer } else { writer.without_board() };
        let all_good = self.read.for_each(&self.files, |entry| {
            let origin = [
                ("source", Field::Path(entry.source.into())),
                ("position", Field::Count(entry.position)),
            ];
            Ok(writer.write_with(&entry.board, &origin)?)
        })?;
        writer.finish()?;
        Ok(all_good)
    }
}
