use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use bbbv_core::{Board, Cell};
use bbbv_formats::{Field, Format, Writer};
use bbbv_play::{Measurer, Metric, Solver};

use crate::failure::{Failure, Result};
use crate::input::{self, Entry, ReadArgs};
use crate::output::Destination;
use crate::solving::{self, SolverArgs, Starts};
use crate::values;

/// Print the 3BV of each board, a number to a line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '3 4\\n0 1 0 0\\n0 0 0 0\\n0 0 0 0\\n' | bbbv calc
  bbbv calc boards/*.txt --metric zini,no_guess --start 0,0 -o scores.csv
  bbbv calc game.avf --time 48.3 --clicks 190 --to csv")]
pub struct Args {
    /// Files with any number of boards each [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Write a record per board: its size, mines, 3BV, openings, lone cells, islands and source
    #[arg(long, value_name = "FORMAT", value_parser = values::format(Format::is_record))]
    to: Option<Format>,

    /// Print these metrics in place of the 3BV, or make sure that records have them
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = values::metric())]
    #[arg(ignore_case = true)]
    metric: Vec<Metric>,

    /// Where no_guess starts [default: the cell that came with the board, or its centre]
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    start: Option<Cell>,

    #[command(flatten)]
    solver: SolverArgs,

    /// Add the 3BV per second of a player who took this long on the one board
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// Add the efficiency, 3BV per click, of a player who took this many clicks on it
    #[arg(long, value_name = "N", value_parser = values::positive, allow_negative_numbers = true)]
    clicks: Option<u64>,

    /// Put the board in each record too
    #[arg(long)]
    with_board: bool,

    /// Write here, not to standard output; .csv and .jsonl imply --to
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,
}

type Columns = Vec<(&'static str, Field<'static>)>;

impl Args {
    pub fn run(self) -> Result {
        let implied = self.output.as_deref().and_then(Format::from_path).filter(|f| f.is_record());
        let format = self.to.or(implied);
        if self.with_board && format.is_none() {
            return Err(Failure::usage("--with-board needs records; add --to csv or --to jsonl"));
        }
        let solves = self.metric.contains(&Metric::NoGuess);
        let mut scorer = Scorer {
            args: &self,
            is_record: format.is_some(),
            measurer: Measurer::new(),
            solver: self.solver.solver(solves, "--metric no_guess")?,
            starts: Starts::new(self.start, solves)?,
            undecided: 0,
        };
        let mut output = Destination::check(self.output.as_deref(), &self.files)?.open()?;
        let all_good = match format {
            Some(format) => {
                let writer = Writer::new(&mut output, format);
                let mut writer = if self.with_board { writer } else { writer.without_board() };
                let all_good = self.for_each(|entry| {
                    let origin = [
                        ("source", Field::Path(entry.source.into())),
                        ("position", Field::Count(entry.position)),
                    ];
                    let columns = [&scorer.columns(&entry)?[..], &origin].concat();
                    Ok(writer.write_with(&entry.board, &columns)?)
                })?;
                writer.finish()?;
                all_good
            }
            None => self.for_each(|entry| {
                let columns = scorer.columns(&entry)?;
                // Between spaces, an empty value would let the next one take its place.
                let text = |(_, field): &(_, Field)| match field {
                    Field::Empty if columns.len() > 1 => "-".to_owned(),
                    field => field.to_string(),
                };
                let values: Vec<_> = columns.iter().map(text).collect();
                Ok(writeln!(output, "{}", values.join(" "))?)
            })?,
        };
        output.finish(all_good)?;
        scorer.starts.report();
        solving::report_undecided(scorer.undecided, "so no_guess is empty there");
        input::verdict(all_good)
    }

    /// Visits the boards, of which a player's figures allow only one.
    fn for_each(&self, mut visit: impl FnMut(Entry) -> Result) -> Result<bool> {
        if self.time.is_none() && self.clicks.is_none() {
            return self.read.for_each(&self.files, visit);
        }
        let mut only = None;
        let all_good = self.read.for_each(&self.files, |entry| {
            match only.replace((entry.board, entry.source.to_owned(), entry.start)) {
                None => Ok(()),
                Some(_) => Err(Failure::usage(
                    "--time and --clicks are for one board, and there are several",
                )),
            }
        })?;
        if let Some((board, source, start)) = only {
            visit(Entry { board, source: &source, position: 1, start })?;
        }
        Ok(all_good)
    }
}

struct Scorer<'a> {
    args: &'a Args,
    /// Records have the cheap metrics anyway, and room for more about the solver.
    is_record: bool,
    measurer: Measurer,
    solver: Solver,
    starts: Starts,
    undecided: u64,
}

impl Scorer<'_> {
    fn columns(&mut self, entry: &Entry) -> Result<Columns> {
        let metrics =
            if self.args.metric.is_empty() { &[Metric::Bbbv] } else { &self.args.metric[..] };
        let (mut columns, start) = (Columns::new(), self.starts.of(entry));
        for (at, &metric) in metrics.iter().enumerate() {
            if self.is_record && (!metric.needs_player() || metrics[..at].contains(&metric)) {
                continue;
            }
            let measured = match start.filter(|_| metric == Metric::NoGuess) {
                Some(start) => self.solved(&entry.board, start),
                None => self
                    .measurer
                    .measure(&entry.board, metric, None)
                    .map(|value| vec![(metric.name(), value.into())]),
            };
            columns.extend(measured.map_err(|error| solving::unplayable(entry, &error))?);
        }
        let pace = self.args.time.map(|time| bbbv_play::bbbv_per_second(&entry.board, time));
        let clicks = self.args.clicks.and_then(NonZeroU64::new);
        let efficiency = clicks.map(|clicks| bbbv_play::efficiency(&entry.board, clicks));
        for (name, figure) in [("bbbv_per_second", pace), ("efficiency", efficiency)] {
            columns
                .extend(figure.map(|figure| (name, Field::Decimal(format!("{figure:.4}").into()))));
        }
        Ok(columns)
    }

    fn solved(
        &mut self,
        board: &Board,
        start: Cell,
    ) -> std::result::Result<Columns, bbbv_play::PlayError> {
        let played = self.solver.solve(board, start)?;
        let verdict = played.ending().is_no_guess();
        self.undecided += u64::from(verdict.is_none());
        let mut columns = vec![("no_guess", verdict.into())];
        if self.is_record {
            let (logic, cleared) = match verdict {
                Some(_) => (
                    Field::Text(played.logic().name().into()),
                    Field::Decimal(played.cleared().to_string().into()),
                ),
                None => (Field::Empty, Field::Empty),
            };
            columns.extend([
                ("logic", logic),
                ("cleared", cleared),
                ("start_row", Field::Count(start.row as u64)),
                ("start_col", Field::Count(start.col as u64)),
            ]);
        }
        Ok(columns)
    }
}
