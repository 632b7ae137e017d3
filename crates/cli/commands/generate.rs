use std::ops::ControlFlow;
use std::path::PathBuf;

use bbbv_formats::{Field, Format, Writer};
use bbbv_generate::{
    FirstClick, Mines, Pattern, Runner, Search, SearchError, SearchMethod, Size, Stream, Summary,
    ValueRange,
};
use bbbv_report::wording::{counted, grouped, rounded};

use crate::boards::{BoardArgs, seed_or_fresh};
use crate::failure::{Failure, Result};
use crate::output::Destination;
use crate::progress::Bar;
use crate::solving::SolverArgs;
use crate::{interrupt, study, values};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Rejection where it is practical, then exact where that is, and otherwise walk
    Auto,
    /// Keep the boards of the stream that meet the target; exactly uniform
    Rejection,
    /// Count all boards and draw from those with the 3BV; exactly uniform, for narrow boards
    Exact,
    /// Move mines until the 3BV is right; approximately uniform, and for --3bv alone
    Walk,
}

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

    /// Only boards with this 3BV: 150, 100..120, ..99 or 200..
    #[arg(long = "3bv", alias = "bbbv", value_name = "RANGE", value_parser = values::range)]
    #[arg(help_heading = "Target", allow_negative_numbers = true)]
    bbbv: Option<ValueRange>,

    /// Only boards with this ZiNi: the clicks that they take with chording
    #[arg(long, value_name = "RANGE", value_parser = values::range)]
    #[arg(help_heading = "Target", allow_negative_numbers = true)]
    zini: Option<ValueRange>,

    /// Only boards that logic alone clears, from --opening or --safe [default: an opening at the centre]
    #[arg(long, help_heading = "Target")]
    no_guess: bool,

    /// Give up when one board takes more attempts or moves than this [default: under a minute's worth]
    #[arg(long, value_name = "N", value_parser = values::positive, help_heading = "Target")]
    max_attempts: Option<u64>,

    /// How to meet the target
    #[arg(long, default_value = "auto", help_heading = "Target")]
    method: Method,

    /// Refuse an exact count that would need more memory [default: 4096]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes, help_heading = "Target")]
    memory_limit: Option<u64>,

    #[command(flatten, next_help_heading = "Target")]
    solver: SolverArgs,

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
        if self.no_guess {
            self.boards.shape.ensure_start()?;
        }
        let spec = self.boards.spec()?;
        let (destination, format) = self.destination(spec.size())?;
        let mut output = destination.open()?;
        let stream = Stream::new(spec, seed_or_fresh(self.seed));

        let (search, runner) = (self.search(stream.clone())?, runner.stop_when(interrupt::defer()));
        let method = search
            .clone()
            .runner(runner.clone())
            .chosen_method()
            .map_err(|error| self.explain(&error))?;
        let (bar, runner) =
            Bar::attach(runner, if method == SearchMethod::Walk { "moves" } else { "boards" });
        let is_record = matches!(format, Format::Csv | Format::Jsonl);
        let shares_terminal = destination.is_terminal();
        let mut writer = Writer::new(&mut output, format);
        let start = spec.first_click().map(FirstClick::cell);
        writer.set_start(start);
        if let Some(start) = start.filter(|_| self.no_guess) {
            note!("start: {start}");
        }
        let mut origin = self.origin_columns(&stream, method);
        let (mut written, mut last_index) = (Ok(()), self.start_index);
        let searched = search.method(method).runner(runner).for_each(self.count, |found| {
            // A board that was long in coming should not wait in a buffer as well.
            let is_rare = found.index - std::mem::replace(&mut last_index, found.index) > 10_000;
            origin[1].1 = Field::Count(found.index);
            if let Some(zini) = origin.iter_mut().find(|column| column.0 == "zini" && is_record) {
                zini.1 = Field::Count(bbbv_play::zini(&found.board));
            }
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
        if self.bbbv.or(self.zini).is_some() || self.no_guess {
            note!("{}", account(method, summary));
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

    fn search(&self, stream: Stream) -> Result<Search> {
        let method = match self.method {
            Method::Exact | Method::Walk if self.bbbv.is_none() => {
                return Err(Failure::usage("this method is for a target 3BV; add --3bv RANGE"));
            }
            Method::Auto => None,
            Method::Rejection => Some(SearchMethod::Rejection),
            Method::Exact => Some(SearchMethod::Exact),
            Method::Walk => Some(SearchMethod::Walk),
        };
        let search = Search::new(stream).start_index(self.start_index);
        let search = self.bbbv.into_iter().fold(search, Search::bbbv);
        let search = self.zini.into_iter().fold(search, Search::zini);
        let search = if self.no_guess { search.no_guess() } else { search };
        let search = self
            .solver
            .limit(self.no_guess, "--no-guess")?
            .into_iter()
            .fold(search, Search::solver_limit);
        let search = self.memory_limit.into_iter().fold(search, Search::memory_limit);
        let search = self.max_attempts.into_iter().fold(search, Search::max_attempts);
        Ok(method.into_iter().fold(search, Search::method))
    }

    fn explain(&self, error: &SearchError) -> Failure {
        match error {
            SearchError::OutOfAttempts { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {} in {}; widen the target, raise --max-attempts, or change the \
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
            SearchError::OutOfBounds { .. } => {
                Failure::target(format!("{error}; choose a target there, or other boards"))
            }
            SearchError::Undecided { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {}; raise --solver-limit",
                grouped(summary.found),
                counted(self.count, "board")
            )),
            SearchError::Exact(error) => study::cannot_count(
                error,
                match self.zini.is_some() || self.no_guess {
                    true => "--method rejection",
                    false => "--method rejection or --method walk",
                },
            ),
            SearchError::Interrupted(_) => Failure::interrupted(error),
            SearchError::EndOfStream | SearchError::CannotWalk | SearchError::Play(_) => {
                Failure::usage(error)
            }
            _ => Failure::target(error),
        }
    }

    /// What a record needs to make its board again. The index and the ZiNi are filled in for each.
    fn origin_columns(
        &self,
        stream: &Stream,
        method: SearchMethod,
    ) -> Vec<(&'static str, Field<'static>)> {
        let range = |range: Option<ValueRange>| {
            range.map_or(Field::Empty, |range| Field::Text(range.to_string().into()))
        };
        let first_click = stream.spec().first_click();
        let cell = first_click.map(FirstClick::cell);
        let density = match stream.spec().mines() {
            Mines::Bernoulli(density) => Field::Decimal(density.to_string().into()),
            _ => Field::Empty,
        };
        let mut columns = vec![
            ("seed", Field::Count(stream.seed())),
            ("index", Field::Empty),
            ("density", density),
            ("first_click", Field::Text(first_click.map_or("none", FirstClick::name).into())),
            ("start_row", cell.map(|cell| cell.row as u64).into()),
            ("start_col", cell.map(|cell| cell.col as u64).into()),
            ("method", Field::Text(method.name().into())),
            ("target_bbbv", range(self.bbbv)),
            ("stream", Field::Count(Stream::VERSION.into())),
        ];
        if self.zini.is_some() {
            columns.extend([("target_zini", range(self.zini)), ("zini", Field::Empty)]);
        }
        columns.extend(self.no_guess.then_some(("no_guess", Field::Count(1))));
        columns
    }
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
