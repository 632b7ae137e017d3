use std::ops::ControlFlow;
use std::path::PathBuf;

use bbbv_formats::{Field, Format, Writer};
use bbbv_generate::{FirstClick, Mines, Pattern, Runner, Search, SearchError, Stream, Summary};
use bbbv_report::wording::{counted, grouped, rounded};
use bbbv_study::ValueRange;

use crate::boards::{BoardArgs, seed_or_fresh};
use crate::failure::{Failure, Result};
use crate::output::Destination;
use crate::progress::Bar;
use crate::{interrupt, values};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// The best method for the target
    Auto,
    /// Keep the boards of the stream that meet the target
    Rejection,
}

/// Generate seeded boards, by mine count, density or target 3BV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv gen expert --seed 1
  bbbv gen --rows 20 --cols 20 --density 15% --opening 10,10 --count 100 --to jsonl
  bbbv gen intermediate --3bv 30..40 --count 5 --to stars
  bbbv gen --rows 1000 --cols 1000 --pattern spiral -o spiral.txt")]
pub struct Args {
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::positive)]
    #[arg(allow_negative_numbers = true)]
    count: u64,

    /// The same seed gives the same boards [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Start at this board of the stream
    #[arg(long, value_name = "I", default_value = "0", value_parser = values::count)]
    start_index: u64,

    /// The format to write [default: by the output's extension, or matrix]
    #[arg(long, value_name = "FORMAT", value_parser = values::format(Format::is_writable))]
    to: Option<Format>,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw this pattern at the given size, in place of random mines
    #[arg(long, value_name = "NAME", value_parser = values::pattern())]
    #[arg(conflicts_with_all = ["mines", "density", "bernoulli", "safe", "opening"])]
    #[arg(conflicts_with_all = ["bbbv", "count", "start_index", "method", "max_attempts"])]
    pattern: Option<Pattern>,

    /// Only boards with this 3BV: 150, 100..120, ..99 or 200..
    #[arg(long = "3bv", alias = "bbbv", value_name = "RANGE", value_parser = values::range)]
    #[arg(help_heading = "Target", allow_negative_numbers = true)]
    bbbv: Option<ValueRange>,

    /// Give up when one board takes more attempts than this [default: under a minute's worth]
    #[arg(long, value_name = "N", value_parser = values::positive, help_heading = "Target")]
    max_attempts: Option<u64>,

    /// How to meet the target
    #[arg(long, default_value = "auto", help_heading = "Target")]
    method: Method,

    #[command(flatten)]
    boards: BoardArgs,
}

impl Args {
    pub fn run(self, runner: Runner) -> Result {
        let (destination, format) =
            Destination::check_boards(self.output.as_deref(), self.to, &[])?;
        let format = format.unwrap_or_default();
        let size = self.boards.shape.size()?;
        format.check_fit(size, self.count).map_err(Failure::usage)?;
        let mut output = destination.open()?;
        if let Some(pattern) = self.pattern {
            let mut writer = Writer::new(&mut output, format);
            writer.write(&pattern.board(size))?;
            writer.finish()?;
            return output.finish(true);
        }
        let stream = Stream::new(self.boards.spec()?, seed_or_fresh(self.seed));

        let (bar, runner) = Bar::attach(runner.stop_when(interrupt::defer()), "boards");
        let shares_terminal = destination.is_terminal();
        let mut writer = Writer::new(&mut output, format);
        let mut origin = origin_columns(&stream);
        let (mut written, mut last_index) = (Ok(()), self.start_index);
        let searched = self.search(stream, runner).for_each(self.count, |found| {
            // A board that was long in coming should not wait in a buffer as well.
            let is_rare = found.index - std::mem::replace(&mut last_index, found.index) > 10_000;
            origin[1].1 = Field::Count(found.index);
            let mut write = || {
                writer.write_with(&found.board, &origin)?;
                if is_rare || shares_terminal { writer.flush() } else { Ok(()) }
            };
            written = if shares_terminal { bar.suspend(write) } else { write() };
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        drop(bar);
        written?;
        writer.finish()?;
        output.finish(searched.is_ok())?;
        let summary = searched.map_err(|error| self.explain(&error))?;
        if self.bbbv.is_some() {
            note!("{}", acceptance(summary));
        }
        Ok(())
    }

    fn search(&self, stream: Stream, runner: Runner) -> Search {
        let mut search = Search::new(stream).start_index(self.start_index).runner(runner);
        if let Some(range) = self.bbbv {
            search = search.bbbv(range.values());
        }
        self.max_attempts.into_iter().fold(search, Search::max_attempts)
    }

    fn explain(&self, error: &SearchError) -> Failure {
        match error {
            SearchError::OutOfAttempts { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {} in {}; widen --3bv, raise --max-attempts, or change the \
                 density (`bbbv sweep` shows what each one gives)",
                grouped(summary.found),
                counted(self.count, "board"),
                counted(summary.attempts, "attempt"),
            )),
            SearchError::Interrupted(_) => Failure::interrupted(error),
            SearchError::EndOfStream => Failure::usage(error),
            _ => Failure::target(error),
        }
    }
}

/// What a record needs to make its board again. The index is filled in for each.
fn origin_columns(stream: &Stream) -> Vec<(&'static str, Field<'static>)> {
    let first_click = stream.spec().first_click();
    let cell = first_click.map(FirstClick::cell);
    let density = match stream.spec().mines() {
        Mines::Bernoulli(density) => Field::Decimal(density.to_string().into()),
        _ => Field::Empty,
    };
    vec![
        ("seed", Field::Count(stream.seed())),
        ("index", Field::Empty),
        ("density", density),
        ("first_click", Field::Text(first_click.map_or("none", FirstClick::name).into())),
        ("start_row", cell.map(|cell| cell.row as u64).into()),
        ("start_col", cell.map(|cell| cell.col as u64).into()),
        ("stream", Field::Count(Stream::VERSION.into())),
    ]
}

fn acceptance(summary: Summary) -> String {
    let rate = summary.found as f64 / summary.attempts as f64;
    format!(
        "{} in {} by rejection, exactly uniform; acceptance rate {}% (1 in {})",
        counted(summary.found, "board"),
        counted(summary.attempts, "attempt"),
        rounded(100.0 * rate),
        rounded(1.0 / rate),
    )
}
