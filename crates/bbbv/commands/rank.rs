//! Tells how rare the user's boards are.

use std::io::Write;

use bbbv_generate::FirstClick;
use bbbv_study::{RankError, Ranker};

use crate::inputs::BadInputs;
use crate::records::{self, Origins};
use crate::{Context, Entry, Error, ErrorKind, Inputs, Iter, Message, Record, Result, Sink};

/// Ranks each board's 3BV among all boards of its size and mine count.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rank {
    /// Compares only with the boards that keep this rule.
    pub first_click: Option<FirstClick>,
    /// For the estimates. It is 1 by default, so that a board keeps its rank.
    pub seed: u64,
}

impl Default for Rank {
    fn default() -> Self {
        Self { first_click: None, seed: 1 }
    }
}

type Ranked = (Entry, bbbv_study::Rank);

impl Rank {
    /// Each board with its rank. A bad file gives an error, and then the next file is read.
    pub fn ranks(&self, inputs: &Inputs, context: &Context) -> Iter<(Entry, bbbv_study::Rank)> {
        let (rank, inputs) = (self.clone(), inputs.clone());
        Iter::start(context, move |context, give| rank.each(&inputs, context, give))
    }

    /// Writes a record for each board.
    ///
    /// # Errors
    /// If the rule does not fit a board, the sink fails or an input is bad.
    pub fn write_records(&self, inputs: &Inputs, sink: &mut dyn Sink, context: &Context) -> Result {
        let (mut bad, mut origins) = (BadInputs::new(context), Origins::new(inputs, None, context));
        self.each(inputs, context, |ranked| {
            let Some((entry, rank)) = bad.pass(ranked) else { return Ok(()) };
            let columns =
                [bbbv_report::rank_columns(&rank), records::place_of(&entry).into()].concat();
            let mut record = Record { board: entry.board, start: entry.origin.start(), columns };
            origins.add_to(&mut record, entry.origin);
            sink.put(&record)
        })?;
        bad.verdict()
    }

    /// Writes a sentence for each board, after its file's name if there are several files.
    ///
    /// # Errors
    /// As for [`Rank::write_records`].
    pub fn write_sentences(
        &self,
        inputs: &Inputs,
        out: &mut impl Write,
        context: &Context,
    ) -> Result {
        let mut bad = BadInputs::new(context);
        self.each(inputs, context, |ranked| {
            let Some((entry, rank)) = bad.pass(ranked) else { return Ok(()) };
            if inputs.has_several_sources() {
                write!(out, "{}: ", entry.source)?;
            }
            writeln!(out, "{}", bbbv_report::wording::rank(&rank))?;
            // The next rank may take seconds.
            Ok(out.flush()?)
        })?;
        bad.verdict()
    }

    fn each(
        &self,
        inputs: &Inputs,
        context: &Context,
        mut take: impl FnMut(Result<Ranked>) -> Result,
    ) -> Result {
        let mut ranker = Ranker::new(self.seed, context.runner.without_progress());
        let (mut has_ranked, mut has_warned) = (false, false);
        for entry in inputs.read(context) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(bad_file) => {
                    take(Err(bad_file))?;
                    continue;
                }
            };
            let place = || format!("{}, board {}", entry.source, entry.position);
            let rank =
                ranker.rank_among(&entry.board, self.first_click).map_err(|error| match error {
                    RankError::Interrupted => Error::interrupted(),
                    _ => Error::at(ErrorKind::Usage, place(), error),
                })?;
            if let Some(rule) =
                self.first_click.filter(|rule| !has_warned && !rule.holds_on(&entry.board))
            {
                context.warn(Message::new(format!(
                    "{} is compared with boards that have {rule}, which it has not",
                    place()
                )));
                has_warned = true;
            }
            has_ranked = true;
            take(Ok((entry, rank)))?;
        }
        if has_ranked {
            context.note(self.comparison());
        }
        Ok(())
    }

    fn comparison(&self) -> Message {
        let compared = "compared with all boards of the same size and mine count";
        match self.first_click {
            Some(rule) => Message::new(format!("{compared} that have {rule}")),
            None => Message::new(compared)
                .then(", with no first-click rule; <safe> or <opening> names one"),
        }
    }
}
