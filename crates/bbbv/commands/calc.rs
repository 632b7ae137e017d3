//! Measures the user's boards.

use std::io::Write;
use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bbbv_formats::{Columns, Field};
use bbbv_generate::{Board, Cell, Conditions, Metric, Player, Verdict};
use bbbv_play::{Click, Subject};
use bbbv_report::wording::{counted, grouped};

use crate::inputs::BadInputs;
use crate::measuring::{self, Ready, Settings, Starts};
use crate::records::{self, Origins};
use crate::{Context, Entry, Error, Inputs, Iter, Message, Notice, Record, Result, Sink};

/// Measures boards, on all cores and in their order.
///
/// ```
/// use bbbv::{Calc, Context, Inputs, Metric};
///
/// let mut calc = Calc::default();
/// calc.metrics = vec![Metric::Zini];
/// let mut records = calc.records(&Inputs::bytes("..../..*./*..*/...."), &Context::default());
/// let record = records.next().unwrap()?;
/// assert_eq!((record.count("bbbv"), record.count("zini")), (Some(10), Some(8)));
/// # Ok::<(), bbbv::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Calc {
    /// What to measure. Records have 3BV and its parts anyway.
    pub metrics: Vec<Metric>,
    /// Leaves out the boards that do not meet these. Records get their metrics too.
    pub conditions: Conditions,
    /// Where the solver starts. By default it is the cell that came with a board, or its centre.
    pub start: Option<Cell>,
    /// See [`Solver::limit`](bbbv_play::Solver::limit).
    pub solver_limit: Option<u64>,
    /// Who plays for `win` and `guesses`; by default the simple player.
    pub player: Option<Player>,
    /// Adds `min_clicks` to the records, and in `moves` a solution that takes no more.
    pub with_moves: bool,
    /// Adds the 3BV per second of a player who took this long on the one board.
    pub time: Option<Duration>,
    /// Adds the efficiency of a player who took this many clicks on it.
    pub clicks: Option<NonZeroU64>,
}

/// What came of one board.
enum Scored {
    /// It meets the conditions, and these are its columns.
    Kept {
        entry: Entry,
        start: Option<Cell>,
        columns: Columns,
        is_undecided: bool,
    },
    Fails,
    Undecided,
}

impl Calc {
    /// A record for each board. A bad file gives an error, and then the next file is read.
    pub fn records(&self, inputs: &Inputs, context: &Context) -> Iter<Record> {
        let (calc, inputs) = (self.clone(), inputs.clone());
        Iter::start(context, move |context, give| calc.each_record(&inputs, context, give))
    }

    /// Writes a record for each board.
    ///
    /// # Errors
    /// If a setting makes no sense, a board cannot be measured, the sink fails or an input is bad.
    pub fn write_records(&self, inputs: &Inputs, sink: &mut dyn Sink, context: &Context) -> Result {
        let mut bad = BadInputs::new(context);
        self.each_record(inputs, context, |record| {
            bad.pass(record).map_or(Ok(()), |record| sink.put(&record))
        })?;
        bad.verdict()
    }

    /// Writes a line for each board, with only the values of the metrics, or by default its 3BV.
    ///
    /// # Errors
    /// As for [`Calc::write_records`].
    pub fn write_values(&self, inputs: &Inputs, out: &mut impl Write, context: &Context) -> Result {
        if self.with_moves {
            return Err(Error::usage("<with_moves> needs records; add <to=csv> or <to=jsonl>"));
        }
        let metrics =
            if self.metrics.is_empty() { vec![Metric::default()] } else { self.metrics.clone() };
        let values = |board: &mut Subject| {
            metrics.iter().map(|&metric| (metric.name(), board.value(metric).into())).collect()
        };
        let mut bad = BadInputs::new(context);
        self.each(inputs, context, values, |scored| {
            let Some((_, _, columns)) = bad.pass(scored) else { return Ok(()) };
            // Between spaces, an empty value would let the next one take its place.
            let text = |(_, field): &(_, Field)| match field {
                Field::Empty if columns.len() > 1 => "-".to_owned(),
                field => field.to_string(),
            };
            Ok(writeln!(out, "{}", columns.iter().map(text).collect::<Vec<_>>().join(" "))?)
        })?;
        bad.verdict()
    }

    fn all_metrics(&self) -> impl Iterator<Item = Metric> {
        let asked = self.metrics.iter().copied().chain(self.conditions.metrics());
        asked.chain(self.with_moves.then_some(Metric::MinClicks))
    }

    fn each_record(
        &self,
        inputs: &Inputs,
        context: &Context,
        mut take: impl FnMut(Result<Record>) -> Result,
    ) -> Result {
        let metrics = records::with_usual_metrics(self.all_metrics());
        let readings = |board: &mut Subject| {
            let readings = records::columns_of(board.readings(&metrics));
            readings.chain(self.with_moves.then(|| ("moves", moves(board)))).collect()
        };
        let mut origins = Origins::new(inputs, self.start, context);
        self.each(inputs, context, readings, |scored| {
            take(scored.map(|(mut entry, start, columns)| {
                let (place, origin) =
                    (records::place_of(&entry), std::mem::take(&mut entry.origin));
                let mut record = Record::new(entry.board, start.or(origin.start()));
                record.columns.extend(columns.into_iter().chain(place));
                origins.add_to(&mut record, origin);
                record
            }))
        })
    }

    /// Hands each board that meets the conditions to `take`, with its start and its columns.
    fn each(
        &self,
        inputs: &Inputs,
        context: &Context,
        measure: impl Fn(&mut Subject) -> Columns + Sync,
        mut take: impl FnMut(Result<(Entry, Option<Cell>, Columns)>) -> Result,
    ) -> Result {
        measuring::check_conditions(&self.conditions)?;
        let metrics = self.all_metrics().collect();
        let settings = Settings { solver_limit: self.solver_limit, player: self.player };
        let (starts, fallbacks) =
            (Starts::new(metrics, self.start, settings, context)?, AtomicU64::new(0));
        let worker = || {
            let (mut measurer, measure) = (settings.measurer(context), &measure);
            let fallbacks = &fallbacks;
            move |batch: Vec<Ready>| {
                let score = |Ready { entry, start }| {
                    let mut board = measurer.subject(&entry.board, start);
                    let verdict = self.conditions.test(&mut board);
                    let mut columns = if verdict == Verdict::Meets {
                        measure(&mut board)
                    } else {
                        Columns::new()
                    };
                    if board.fallbacks() > 0 {
                        fallbacks.fetch_add(board.fallbacks(), Ordering::Relaxed);
                    }
                    match verdict {
                        Verdict::Meets => {
                            let is_undecided =
                                columns.iter().any(|(_, field)| *field == Field::Empty);
                            columns.extend(self.players_figures(&entry.board));
                            Scored::Kept { entry, start, columns, is_undecided }
                        }
                        Verdict::Fails { .. } => Scored::Fails,
                        Verdict::Undecided => Scored::Undecided,
                    }
                };
                batch.into_iter().map(score).collect::<Vec<_>>()
            }
        };
        let mut counts = Counts::default();
        starts.measure(self.entries(inputs, context)?, worker, |batch| match batch {
            Ok(batch) => batch
                .into_iter()
                .filter_map(|scored| counts.keep(scored))
                .try_for_each(|kept| take(Ok(kept))),
            Err(bad_file) => take(Err(bad_file)),
        })?;
        counts.report(&self.conditions, context);
        if let Some(message) = measuring::fallbacks(fallbacks.into_inner()) {
            context.note(message);
        }
        Ok(())
    }

    /// The boards, of which a player's figures allow only one.
    fn entries<'a>(
        &self,
        inputs: &'a Inputs,
        context: &'a Context,
    ) -> Result<impl Iterator<Item = Result<Entry>> + use<'a>> {
        let (mut entries, mut read) = (inputs.read(context), Vec::new());
        if self.time.is_some() || self.clicks.is_some() {
            for entry in entries.by_ref() {
                if entry.is_ok() && read.iter().any(Result::is_ok) {
                    return Err(Error::usage(
                        "<time> and <clicks> are for one board, and there are several",
                    ));
                }
                read.push(entry);
            }
        }
        Ok(read.into_iter().chain(entries))
    }

    fn players_figures(
        &self,
        board: &Board,
    ) -> impl Iterator<Item = (&'static str, Field<'static>)> {
        let figures = [
            self.time.map(|time| ("bbbv_per_second", bbbv_play::bbbv_per_second(board, time))),
            self.clicks.map(|clicks| ("efficiency", bbbv_play::efficiency(board, clicks))),
        ];
        figures
            .into_iter()
            .flatten()
            .map(|(name, figure)| (name, Field::Decimal(format!("{figure:.4}").into())))
    }
}

/// A shortest solution, as in `open:0,3 flag:1,2 chord:0,3`.
fn moves(board: &mut Subject) -> Field<'static> {
    let Some(clicks) = board.min_clicks().clicks() else { return Field::Empty };
    Field::Text(clicks.iter().map(Click::to_string).collect::<Vec<_>>().join(" ").into())
}

/// What became of the boards.
#[derive(Default)]
struct Counts {
    all: u64,
    kept: u64,
    kept_undecided: u64,
    left_out_undecided: u64,
}

impl Counts {
    fn keep(&mut self, scored: Scored) -> Option<(Entry, Option<Cell>, Columns)> {
        self.all += 1;
        self.left_out_undecided += u64::from(matches!(scored, Scored::Undecided));
        let Scored::Kept { entry, start, columns, is_undecided } = scored else { return None };
        self.kept += 1;
        self.kept_undecided += u64::from(is_undecided);
        Some((entry, start, columns))
    }

    fn report(&self, conditions: &Conditions, context: &Context) {
        if !conditions.is_empty() {
            let (kept, all) = (grouped(self.kept), counted(self.all, "board"));
            let account = format!("{kept} of {all} met the condition: {}", conditions.in_words());
            context.tell(Notice::Account(Message::new(account)));
        }
        let undecided = [
            measuring::undecided(self.kept_undecided, "so its values are empty there"),
            measuring::undecided(self.left_out_undecided, "which are left out"),
        ];
        undecided.into_iter().flatten().for_each(|message| context.note(message));
    }
}
