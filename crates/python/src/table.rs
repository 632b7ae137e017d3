//! Collects records column by column, which is how pandas keeps them.

use bbbv::formats::{Columns, WriteError};
use bbbv::{Field, Format, Record, Runner, Sink, Size};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

/// Roughly the bytes that a row takes, here and in pandas together.
pub const ROW_BYTES: f64 = 500.0;

#[derive(Default)]
struct Column {
    name: &'static str,
    /// For each row a whole number, the bits of a float, or a place in `texts`.
    values: Vec<u64>,
    /// The rows that have no value.
    empty: Vec<u64>,
    is_float: bool,
    texts: Vec<String>,
}

impl Column {
    fn push(&mut self, field: &Field) {
        let value = match field {
            Field::Count(count) => *count,
            Field::Decimal(text) => {
                self.is_float = true;
                text.parse().unwrap_or(f64::NAN).to_bits()
            }
            Field::Text(text) | Field::Path(text) | Field::Words(text) => self.place_of(text),
            _ => {
                self.empty.push(self.values.len() as u64);
                0
            }
        };
        self.values.push(value);
    }

    /// Most columns of text have a few values, over and over.
    fn place_of(&mut self, text: &str) -> u64 {
        let recent = self.texts.iter().rev().take(8).position(|known| known == text);
        if recent.is_none() {
            self.texts.push(text.to_owned());
        }
        (self.texts.len() - 1 - recent.unwrap_or(0)) as u64
    }
}

/// A column for Python: its name, values, empty rows, whether it has floats, and its texts.
pub type Outgoing<'py> =
    (&'static str, Bound<'py, PyByteArray>, Bound<'py, PyByteArray>, bool, Vec<String>);

pub struct Table {
    columns: Vec<Column>,
    rows: u64,
    with_board: bool,
    /// Where to report the rows so far, and how many are to come, if the request does not report.
    progress: Option<(Runner, u64)>,
}

impl Table {
    pub fn new(with_board: bool, progress: Option<(Runner, u64)>) -> Self {
        Self { columns: Vec::new(), rows: 0, with_board, progress }
    }

    pub fn into_python(self, py: Python<'_>) -> Vec<Outgoing<'_>> {
        let array = |values: &[u64]| PyByteArray::new(py, bytemuck::cast_slice(values));
        let column = |column: Column| {
            (
                column.name,
                array(&column.values),
                array(&column.empty),
                column.is_float,
                column.texts,
            )
        };
        self.columns.into_iter().map(column).collect()
    }
}

impl Sink for Table {
    fn format(&self) -> Format {
        Format::Csv
    }

    fn check_fit(&self, _: Size, _: u64) -> Result<(), WriteError> {
        Ok(())
    }

    /// All the records of one request have the same columns.
    fn put(&mut self, record: &Record) -> bbbv::Result {
        let board =
            self.with_board.then(|| ("board", Field::Text(record.board.to_string().into())));
        let fields = || record.columns.iter().chain(&board);
        if self.rows == 0 {
            self.columns =
                fields().map(|&(name, _)| Column { name, ..Column::default() }).collect();
        }
        self.columns.iter_mut().zip(fields()).for_each(|(column, (_, field))| column.push(field));
        self.rows += 1;
        if let Some((runner, total)) = &self.progress
            && (self.rows < 1000 || self.rows.is_multiple_of(256) || self.rows == *total)
        {
            runner.report(self.rows, *total, self.rows, "boards");
        }
        Ok(())
    }

    fn put_none(&mut self, columns: &Columns) -> bbbv::Result {
        let names = columns.iter().map(|&(name, _)| name).chain(self.with_board.then_some("board"));
        self.columns = names.map(|name| Column { name, ..Column::default() }).collect();
        Ok(())
    }

    fn flush(&mut self) -> bbbv::Result {
        Ok(())
    }
}
