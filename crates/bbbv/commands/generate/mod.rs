//! Makes seeded boards.

mod account;
mod columns;

use std::ops::ControlFlow;

use bbbv_formats::Format;
use bbbv_generate::{
    Board, Conditions, FirstClick, Metric, Pattern, Player, Search, SearchMethod, Spec, Stream,
};

use crate::measuring::{self, Settings};
use crate::{
    Context, Description, Error, Iter, Message, Notice, Record, Result, Sink, Start, records, sink,
};
use account::Account;
use columns::Recipe;

/// Makes seeded boards. They depend on the description, the conditions, the method and the seed
/// alone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generate {
    /// What they look like.
    pub boards: Description,
    /// How many.
    pub count: u64,
    /// By default a fresh one is drawn.
    pub seed: Option<u64>,
    /// The first candidate to try. With conditions that is not a count of boards that were found.
    pub start_index: u64,
    /// What every board must meet.
    pub conditions: Conditions,
    /// How to meet them. By default it is chosen as in [`Search::chosen_method`]. For no-guess boards,
    /// a walk is [`SearchMethod::NoGuessWalk`].
    pub method: Option<SearchMethod>,
    /// What to measure for the records, beside 3BV and its parts. It never changes the boards, so a
    /// metric that needs a start needs a first-click rule, or a condition that implies one.
    pub metrics: Vec<Metric>,
    /// Draws this one pattern at the boards' size, in place of random mines.
    pub pattern: Option<Pattern>,
    /// See [`Search::max_attempts`].
    pub max_attempts: Option<u64>,
    /// See [`Search::memory_limit`].
    pub memory_limit: Option<u64>,
    /// See [`Search::solver_limit`].
    pub solver_limit: Option<u64>,
    /// Who plays for `win` and `guesses`; by default the simple player.
    pub player: Option<Player>,
}

/// After so many attempts for one board, it is sent on at once and does not wait in a buffer.
const RARE: u64 = 10_000;

impl Generate {
    /// A request for one board, with no conditions.
    pub fn new(boards: impl Into<Description>) -> Self {
        Self {
            boards: boards.into(),
            count: 1,
            seed: None,
            start_index: 0,
            conditions: Conditions::default(),
            method: None,
            metrics: Vec::new(),
            pattern: None,
            max_attempts: None,
            memory_limit: None,
            solver_limit: None,
            player: None,
        }
    }

    /// The boards with their records. If the search fails, its error is the last item.
    pub fn records(&self, context: &Context) -> Iter<Record> {
        let request = self.clone();
        Iter::start(context, move |context, give| {
            request.each(Some(Format::Csv), context, |record, _| give(Ok(record)))
        })
    }

    /// Writes the boards to `sink` as they are found, in constant memory.
    ///
    /// # Errors
    /// If the settings make no sense, the sink cannot take the boards, the conditions are not met
    /// within the limits, or the runner is stopped.
    pub fn write(&self, sink: &mut dyn Sink, context: &Context) -> Result {
        if !self.metrics.is_empty() && !sink.format().is_record() {
            return Err(Error::usage(
                "<metric> adds columns to records; add <to=csv> or <to=jsonl>",
            ));
        }
        sink.check_fit(self.boards.size()?, self.count).map_err(Error::impossible)?;
        self.each(Some(sink.format()), context, |record, is_rare| {
            sink.put(&record)?;
            if is_rare { sink.flush() } else { Ok(()) }
        })
    }

    /// Hands each board to `take` with its first-click rule, on this thread. With no records to make, that is
    /// several times as fast.
    ///
    /// # Errors
    /// As for [`Generate::write`], or that of `take`.
    pub fn each_board(
        &self,
        context: &Context,
        mut take: impl FnMut(Board, Option<FirstClick>) -> Result,
    ) -> Result {
        let rule = if self.pattern.is_some() { None } else { self.spec()?.first_click() };
        self.each(None, context, |record, _| take(record.board, rule))
    }

    /// Hands each board to `take`, with whether it was long in coming, and the columns that `format`
    /// holds if there is one.
    fn each(
        &self,
        format: Option<Format>,
        context: &Context,
        mut take: impl FnMut(Record, bool) -> Result,
    ) -> Result {
        measuring::check_conditions(&self.conditions)?;
        let mut metrics = self.conditions.metrics().chain(self.metrics.iter().copied());
        self.settings().check(metrics.clone())?;
        let solves = metrics.any(Metric::needs_start);
        if let Some(pattern) = self.pattern {
            return take(self.drawn(pattern, solves, context)?, false);
        }
        let stream = Stream::new(self.spec()?, context.seed_or_fresh(self.seed));
        let start = stream.spec().first_click().map(FirstClick::cell);
        let search = self.search(stream.clone())?;
        let mut account = Account::new(self, search.can_walk_to_no_guess());
        let search = search.runner(account.watch(stream.spec().size(), context));
        let method = search.chosen_method().map_err(|error| account.explain(error))?;
        if let Some(start) = start.filter(|_| solves) {
            context.tell(Notice::Account(Message::new(format!("start: {start}"))));
            let is_assumed = stream.spec().first_click()
                == Some(FirstClick::Opening(stream.spec().size().centre()));
            if let Some(format) = format.filter(|format| !format.holds_start() && !is_assumed) {
                sink::warn_of_lost_start(format, context);
            }
        }

        let recipe = format
            .is_some_and(Format::is_record)
            .then(|| Recipe::new(&stream, method, search.target(), &self.metrics));
        let search = search.method(method).measure(recipe.as_ref().map_or(&[], Recipe::metrics));
        let mut taken = Ok(());
        let searched = search.for_each(self.count, |found| {
            let is_rare = account.note(&found) > RARE
                || matches!(method, SearchMethod::Walk | SearchMethod::NoGuessWalk);
            let record = match &recipe {
                Some(recipe) => recipe.record(found),
                None => Record { board: found.board, start, columns: Vec::new() },
            };
            taken = take(record, is_rare);
            if taken.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        taken?;
        let remarks = [
            measuring::undecided(account.undecided, "so its values are empty there"),
            measuring::fallbacks(account.fallbacks),
        ];
        remarks.into_iter().flatten().for_each(|message| context.note(message));
        let summary = searched.map_err(|error| account.explain(error))?;
        if !self.conditions.is_empty() {
            context.tell(Notice::Account(account.success(method, summary)));
        }
        Ok(())
    }

    /// The boards, which follow from the description and the conditions, whatever is measured.
    fn spec(&self) -> Result<Spec> {
        let spec = self.boards.spec(self.conditions.metrics().any(Metric::needs_start))?;
        match self.metrics.iter().find(|metric| metric.needs_start()) {
            Some(metric) if spec.first_click().is_none() => Err(Error::usage(format!(
                "{metric} needs a start, and a first-click rule changes the boards; name one, as in \
                 <opening=centre> or <safe=ROW,COL>"
            ))),
            _ => Ok(spec),
        }
    }

    fn settings(&self) -> Settings {
        Settings { solver_limit: self.solver_limit, player: self.player }
    }

    fn search(&self, stream: Stream) -> Result<Search> {
        let mut search = Search::new(stream)
            .start_index(self.start_index)
            .player(self.player.unwrap_or_default());
        for condition in self.conditions.iter() {
            search = search.condition(condition.clone());
        }
        let target = search.target();
        search = match self.method {
            None => search,
            Some(SearchMethod::Walk | SearchMethod::NoGuessWalk) if target.no_guess => {
                search.method(SearchMethod::NoGuessWalk)
            }
            Some(method) if method == SearchMethod::Rejection || target.bbbv.is_some() => {
                search.method(method)
            }
            Some(SearchMethod::Exact) => {
                return Err(Error::usage("this method is for a target 3BV; add <bbbv=RANGE>"));
            }
            Some(_) => {
                return Err(Error::usage(
                    "a walk is for a target 3BV or for no-guess boards; add <bbbv=RANGE> or <no_guess>",
                ));
            }
        };
        if let Some(work) = self.solver_limit {
            search = search.solver_limit(work);
        }
        if let Some(bytes) = self.memory_limit {
            search = search.memory_limit(bytes);
        }
        if let Some(attempts) = self.max_attempts {
            search = search.max_attempts(attempts);
        }
        Ok(search)
    }

    /// The record of a pattern. The solver starts at its centre, if that is a blank.
    fn drawn(&self, pattern: Pattern, solves: bool, context: &Context) -> Result<Record> {
        let Description { mines, density, bernoulli, safe, opening, .. } = self.boards;
        if mines.is_some() || density.is_some() || bernoulli || safe.or(opening).is_some() {
            return Err(Error::usage("a <pattern> has its own mines, so it takes only a size"));
        }
        if self.count != 1 || !self.conditions.is_empty() {
            return Err(Error::usage(
                "a <pattern> is one fixed board, so it takes no <count> and no conditions",
            ));
        }
        let size = self.boards.size()?;
        let metrics = records::with_usual_metrics(self.metrics.clone());
        let start = solves.then(|| size.centre());
        metrics
            .iter()
            .try_for_each(|metric| metric.check(size, start))
            .map_err(Error::impossible)?;
        let board = pattern.board(size);
        if solves && Start::assumed(&board).is_none() {
            return Err(Error::usage(
                "this pattern has no blank at its centre to start from; measure it with `calc` and <start>",
            ));
        }
        let readings = self.settings().measurer(context).subject(&board, start).readings(&metrics);
        if context.runner.stopped() {
            return Err(Error::interrupted());
        }
        let mut record = Record::new(board, start);
        record.add(records::columns_of(readings));
        Ok(record)
    }
}
