//! A board with its columns.

use bbbv_formats::{Columns, Field, Origin};
use bbbv_generate::{Board, Cell, Metric};
use bbbv_play::{Reading, Readings};

use crate::{Context, Entry, Inputs, Message};

/// A board, with what is known of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The board.
    pub board: Board,
    /// The cell that play starts from, if it has one.
    pub start: Option<Cell>,
    /// The columns of its row in a CSV file, but for `board`.
    pub columns: Columns,
}

impl Record {
    /// The field in the column `name`.
    pub fn get(&self, name: &str) -> Option<&Field<'static>> {
        self.columns.iter().find(|(own, _)| *own == name).map(|(_, field)| field)
    }

    /// The whole number in the column `name`, such as `bbbv` or `index`.
    pub fn count(&self, name: &str) -> Option<u64> {
        if let Some(&Field::Count(count)) = self.get(name) { Some(count) } else { None }
    }

    /// A record that starts with the board's size and mines.
    pub(crate) fn new(board: Board, start: Option<Cell>) -> Self {
        let size = board.size();
        let figures = [("rows", size.rows()), ("cols", size.cols()), ("mines", board.mine_count())];
        // With more room, the allocator would leave its fast path for small blocks.
        let mut columns = Vec::with_capacity(20);
        columns.extend(figures.map(|(name, count)| (name, Field::Count(count as u64))));
        Self { board, start, columns }
    }

    /// Adds the columns that it does not have yet.
    pub(crate) fn add(
        &mut self,
        columns: impl IntoIterator<Item = (&'static str, Field<'static>)>,
    ) {
        for (name, field) in columns {
            if self.get(name).is_none() {
                self.columns.push((name, field));
            }
        }
    }
}

/// The metrics that every record has, and then `more`.
pub(crate) fn with_usual_metrics(more: impl IntoIterator<Item = Metric>) -> Vec<Metric> {
    Metric::ALL.iter().copied().filter(|metric| metric.part().is_some()).chain(more).collect()
}

pub(crate) fn columns_of(
    readings: Readings,
) -> impl Iterator<Item = (&'static str, Field<'static>)> {
    let field = |reading| match reading {
        Reading::Count(count) => Field::Count(count),
        Reading::Named(_, name) => Field::Text(name.into()),
        Reading::Share { part, whole } => {
            Field::Decimal((part as f64 / whole as f64).to_string().into())
        }
        _ => Field::Empty,
    };
    readings.into_iter().map(move |(name, reading)| (name, field(reading)))
}

pub(crate) fn place_of(entry: &Entry) -> [(&'static str, Field<'static>); 2] {
    [
        ("source", Field::Path(String::from(&*entry.source).into())),
        ("position", Field::Count(entry.position)),
    ]
}

/// Gives all the records of one output the same columns for their origins.
pub(crate) struct Origins<'a> {
    context: &'a Context,
    inputs: &'a Inputs,
    /// The start that the user has given all boards.
    start: Option<Cell>,
    /// Settled by the first board of each file.
    names: Option<Vec<&'static str>>,
    has_warned: bool,
}

impl<'a> Origins<'a> {
    pub(crate) fn new(inputs: &'a Inputs, start: Option<Cell>, context: &'a Context) -> Self {
        Self { context, inputs, start, names: None, has_warned: false }
    }

    fn as_started(&self, origin: Origin) -> Origin {
        match self.start {
            Some(start) => origin.with_start(start),
            None => origin,
        }
    }

    /// Adds to `record` what is known of where it came from.
    pub(crate) fn add_to(&mut self, record: &mut Record, origin: Origin) {
        let origin = self.as_started(origin);
        if self.names.is_none() {
            let later = self.inputs.later_origins().into_iter().map(|later| self.as_started(later));
            let mut names = Vec::new();
            for one in [origin.clone()].into_iter().chain(later) {
                let new: Vec<_> = one
                    .columns()
                    .iter()
                    .map(|&(name, _)| name)
                    .filter(|name| !names.contains(name))
                    .collect();
                names.extend(new);
            }
            self.names = Some(names);
        }
        let own = |name: &str| origin.columns().iter().find(|(own, _)| *own == name);
        let names = self.names.iter().flatten();
        record.add(names.map(|&name| own(name).cloned().unwrap_or((name, Field::Empty))));

        let is_lost =
            |(name, field): &&(&str, Field)| *field != Field::Empty && record.get(name).is_none();
        if let Some((name, _)) = origin.columns().iter().find(is_lost).filter(|_| !self.has_warned)
        {
            self.has_warned = true;
            self.context.warn(Message::new(format!(
                "some boards have a `{name}`, but the first had none, so the output has no column for it; put those boards first"
            )));
        }
    }
}
