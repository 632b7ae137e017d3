use std::ops::ControlFlow;
use std::path::PathBuf;

use bbbv_formats::{Field, Format, Writer};
use bbbv_generate::{
    FirstClick, Mines, Pattern, Runner, Search, SearchError, SearchMethod, Stream, Summary,
};
use bbbv_report::wording::{counted, grouped, rounded};
use bbbv_study::ValueRange;

use crate::boards::{BoardArgs, seed_or_fresh};
use crate::failure::{Failure, Result};
use crate::output::Destination;
use crate::progress::Bar;
use crate::{interrupt, study, values};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Rejection where it is practical, then exact where that is, and otherwise walk
    Auto,
    /// Keep the boards of the stream that meet the target; exactly uniform
    Rejection,
    /// Count all boards and draw from those that meet it; exactly uniform, for narrow boards
    Exact,
    /// Move mines until the board meets it; approximately uniform
    Walk,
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

    /// Give up when one board takes more attempts or moves than this [default: under a minute's worth]
    #[arg(long, value_name = "N", value_parser = values::positive, help_heading = "Target")]
    max_attempts: Option<u64>,

    /// How to meet the target
    #[arg(long, default_value = "auto", help_heading = "Target")]
    method: Method,

    /// Refuse an exact count that would need more memory [default: 4096]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes, help_heading = "Target")]
    memory_limit: Option<u64>,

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

        let (search, runner) = (self.search(stream.clone())?, runner.stop_when(interrupt::defer()));
        let method = search
            .clone()
            .runner(runner.clone())
            .chosen_method()
            .map_err(|error| self.explain(&error))?;
        let (bar, runner) =
            Bar::attach(runner, if method == SearchMethod::Walk { "moves" } else { "boards" });
        let shares_terminal = destination.is_terminal();
        let mut writer = Writer::new(&mut output, format);
        let mut origin = origin_columns(&stream, method, self.bbbv);
        let (mut written, mut last_index) = (Ok(()), self.start_index);
        let searched = search.method(method).runner(runner).for_each(self.count, |found| {
            // A board that was long in coming should not wait in a buffer as well.
            let is_rare = found.index - std::mem::replace(&mut last_index, found.index) > 10_000;
            origin[1].1 = Field::Count(found.index);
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
        let summary = searched.map_err(|error| self.explain(&error))?;
        if self.bbbv.is_some() {
            note!("{}", account(method, summary));
        }
        Ok(())
    }

    fn search(&self, stream: Stream) -> Result<Search> {
        let method = match self.method {
            Method::Exact | Method::Walk if self.bbbv.is_none() => {
                return Err(Failure::usage("this method is for a target; add --3bv RANGE"));
            }
            Method::Auto => None,
            Method::Rejection => Some(SearchMethod::Rejection),
            Method::Exact => Some(SearchMethod::Exact),
            Method::Walk => Some(SearchMethod::Walk),
        };
        let search = Search::new(stream).start_index(self.start_index);
        let search = self.bbbv.map(ValueRange::values).into_iter().fold(search, Search::bbbv);
        let search = self.memory_limit.into_iter().fold(search, Search::memory_limit);
        let search = self.max_attempts.into_iter().fold(search, Search::max_attempts);
        Ok(method.into_iter().fold(search, Search::method))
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
            SearchError::OutOfMoves { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {}; there may be no such board, so widen --3bv or raise --max-attempts",
                grouped(summary.found),
                counted(self.count, "board"),
            )),
            SearchError::Exact(error) => {
                study::cannot_count(error, "--method rejection or --method walk")
            }
            SearchError::Interrupted(_) => Failure::interrupted(error),
            SearchError::EndOfStream | SearchError::CannotWalk => Failure::usage(error),
            _ => Failure::target(error),
        }
    }
}

/// What a record needs to make its board again. The index is filled in for each.
fn origin_columns(
    stream: &Stream,
    method: SearchMethod,
    target: Option<ValueRange>,
) -> Vec<(&'static str, Field<'static>)> {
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
        ("method", Field::Text(method.name().into())),
        ("target", target.map_or(Field::Empty, |target| Field::Text(target.to_string().into()))),
        ("stream", Field::Count(Stream::VERSION.into())),
    ]
}

/// How the boards were found, and how uniform that makes them.
fn account(method: SearchMethod, summary: Summary) -> String {
    let (boards, rate) =
        (counted(summary.found, "board"), summary.found as f64 / summary.attempts as f64);
    match method {
        SearchMethod::Exact => format!("{boards} by the exact method, exactly uniform"),
        SearchMethod::Walk => format!(
            "{boards} in {} by walk, approximately uniform",
            counted(summary.attempts, "move")
        ),
        _ => format!(
            "{boards} in {} by rejection, exactly uniform; acceptance rate {}% (1 in {})",
            counted(summary.attempts, "attempt"),
            rounded(100.0 * rate),
            rounded(1.0 / rate),
        ),
    }
}
