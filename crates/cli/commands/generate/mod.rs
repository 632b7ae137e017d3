mod origin;
mod target;

use std::ops::ControlFlow;
use std::path::PathBuf;

use bbbv_formats::{Format, Writer};
use bbbv_generate::{FirstClick, Pattern, Runner, SearchMethod, Size, Stream};

use crate::boards::{BoardArgs, seed_or_fresh};
use crate::failure::{Failure, Result};
use crate::output::Destination;
use crate::progress::Bar;
use crate::{interrupt, values};
use target::TargetArgs;

/// Generate seeded boards: by mine count or density, with a target 3BV or ZiNi, or needing no guess
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv gen expert --seed 1
  bbbv gen --rows 20 --cols 20 --density 15% --opening 10,10 --count 100 --to jsonl
  bbbv gen intermediate --3bv 30..40 --count 5 --to stars
  bbbv gen expert --no-guess --zini ..110 --to csv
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
    #[arg(conflicts_with_all = ["bbbv", "zini", "no_guess", "count", "start_index", "method", "max_attempts"])]
    #[arg(conflicts_with_all = ["memory_limit", "solver_limit"])]
    pattern: Option<Pattern>,

    #[command(flatten)]
    target: TargetArgs,

    #[command(flatten)]
    boards: BoardArgs,
}

impl Args {
    pub fn run(mut self, runner: Runner) -> Result {
        if let Some(pattern) = self.pattern {
            let size = self.boards.shape.size()?;
            let (destination, format) = self.destination(size)?;
            let mut output = destination.open()?;
            let mut writer = Writer::new(&mut output, format);
            writer.write(&pattern.board(size))?;
            writer.finish()?;
            return output.finish(true);
        }
        if self.target.no_guess {
            self.boards.shape.ensure_start()?;
        }
        let spec = self.boards.spec()?;
        let (destination, format) = self.destination(spec.size())?;
        let mut output = destination.open()?;
        let stream = Stream::new(spec, seed_or_fresh(self.seed));

        let search = self.target.search(stream.clone())?.start_index(self.start_index);
        let runner = runner.stop_when(interrupt::defer());
        let method = search
            .clone()
            .runner(runner.clone())
            .chosen_method()
            .map_err(|error| self.target.explain(&error, self.count))?;
        let (bar, runner) =
            Bar::attach(runner, if method == SearchMethod::Walk { "moves" } else { "boards" });
        let shares_terminal = destination.is_terminal();
        let mut writer = Writer::new(&mut output, format);
        let start = spec.first_click().map(FirstClick::cell);
        writer.set_start(start);
        if let Some(start) = start.filter(|_| self.target.no_guess) {
            note!("start: {start}");
        }
        let (mut written, mut last_index) = (Ok(()), self.start_index);
        let searched = search.method(method).runner(runner).for_each(self.count, |found| {
            // A board that was long in coming should not wait in a buffer as well.
            let is_rare = found.index - std::mem::replace(&mut last_index, found.index) > 10_000;
            let origin = if format.is_record() {
                origin::columns(&found, &stream, method, &self.target)
            } else {
                Vec::new()
            };
            let mut write = || {
                writer.write_with(&found.board, &origin)?;
                if is_rare || shares_terminal || method == SearchMethod::Walk {
                    writer.flush()
                } else {
                    Ok(())
                }
            };
            written = if shares_terminal { bar.suspend(write) } else { write() };
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        drop(bar);
        written?;
        writer.finish()?;
        output.finish(searched.is_ok())?;
        let summary = searched.map_err(|error| self.target.explain(&error, self.count))?;
        if self.target.is_given() {
            note!("{}", target::account(method, summary));
        }
        Ok(())
    }

    fn destination(&self, size: Size) -> Result<(Destination, Format)> {
        let (destination, format) =
            Destination::check_boards(self.output.as_deref(), self.to, &[])?;
        let format = format.unwrap_or_default();
        format.check_fit(size, self.count).map_err(Failure::usage)?;
        Ok((destination, format))
    }
}
