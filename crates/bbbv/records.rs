//! A board with its columns.

use bbbv_formats::{Columns, Field, Format, Origin};
use bbbv_generate::{Board, Cell, Metric, Size};
use bbbv_play::{Reading, Readings};

use crate::{Context, Entry, Inputs, Message, Start};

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
    start: Option<Start>,
    /// Whether all records must have the same columns, as in CSV.
    is_table: bool,
    /// Settled by the first board of each file.
    names: Option<Vec<&'static str>>,
    has_warned: bool,
}

impl<'a> Origins<'a> {
    pub(crate) fn new(
        inputs: &'a Inputs,
        start: Option<Start>,
        format: Format,
        context: &'a Context,
    ) -> Self {
        let is_table = format == Format::Csv;
        Self { context, inputs, start, is_table, names: None, has_warned: false }
    }

    fn as_started(&self, origin: Origin, size: Option<Size>) -> Origin {
        match self.start.zip(size) {
            Some((start, size)) => origin.with_start(start.on(size)),
            None => origin,
        }
    }

    /// The columns of the `first` origin, and then those that later files add.
    fn names_from(&self, first: &Origin) -> Vec<&'static str> {
        let later = self.inputs.later_origins(self.context).into_iter();
        let later = later.map(|(origin, size)| self.as_started(origin, size));
        let mut names = Vec::new();
        for origin in [first.clone()].into_iter().chain(later) {
            for &(name, _) in origin.columns() {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        names
    }

    /// The columns that say where a board of `size` came from.
    pub(crate) fn columns(&mut self, origin: Origin, size: Size) -> Columns {
        let origin = self.as_started(origin, Some(size));
        let names = self.names.take().unwrap_or_else(|| self.names_from(&origin));
        let own = origin.columns();
        let field = |name| own.iter().find(|(own, _)| *own == name).cloned();
        let mut columns: Columns =
            names.iter().map(|&name| field(name).unwrap_or((name, Field::Empty))).collect();

        let mut further =
            own.iter().filter(|(name, field)| *field != Field::Empty && !names.contains(name));
        if !self.is_table {
            columns.extend(further.cloned());
        } else if let Some((name, _)) = further.next().filter(|_| !self.has_warned) {
            self.has_warned = true;
            let facts = format!(
                "some boards have a `{name}`, but the first had none, so the table has no column for it"
            );
            self.context
                .warn(Message::new(facts).then("; put those boards first, or use <to=jsonl>"));
        }
        self.names = Some(names);
        columns
    }
}
