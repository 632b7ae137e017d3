//! A position with its answers, and their columns.

use bbbv_formats::{Columns, Digits, Field, Format, TableWriter, WriteError};
use bbbv_play::{Analysis, Position};
use serde::{Serialize, Serializer};

use crate::output::record::serialize_columns;

pub(super) const CSV_HEADER: &str = "source,position,row,col,probability\n";

/// A position with its answers. It serialises as its line in a file of JSON Lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysed {
    /// Its file, or `stdin` or `memory`.
    pub source: String,
    /// Its place there, from 1.
    pub number: u64,
    /// The position.
    pub position: Position,
    /// There is none if the position is undecided.
    pub analysis: Option<Analysis>,
}

impl Analysed {
    /// That of a position in memory.
    #[doc(hidden)]
    pub fn new(position: Position, analysis: Analysis) -> Self {
        Self { source: "memory".to_owned(), number: 1, position, analysis: Some(analysis) }
    }

    pub(super) fn columns(&self) -> Columns {
        let mut columns = answers(&self.position, self.analysis.as_ref());
        columns.extend(self.place());
        columns
    }

    /// Its line of JSON.
    pub(super) fn json_line(&self) -> Result<Vec<u8>, WriteError> {
        let mut line = Vec::new();
        TableWriter::new(&mut line, Format::Jsonl)?.write(&self.columns())?;
        Ok(line)
    }

    /// A line under [`CSV_HEADER`] for each closed cell. There are hundreds, so what they share is made once.
    pub(super) fn csv_lines(&self) -> Result<Vec<u8>, WriteError> {
        let mut start = Vec::new();
        TableWriter::new(&mut start, Format::Csv)?.without_header().write(&self.place())?;
        // The row goes on, in place of its line break.
        start.pop();
        let size = self.position.size();
        let mut lines = Vec::new();
        let mut last_chance = None;
        let mut end = String::new();
        for cell in self.position.closed() {
            let probability =
                self.analysis.as_ref().map(|found| found.probabilities()[size.index_of(cell)]);
            lines.extend_from_slice(&start);
            for coordinate in [cell.row, cell.col] {
                lines.push(b',');
                lines.extend_from_slice(itoa::Buffer::new().format(coordinate).as_bytes());
            }
            lines.push(b',');
            lines.extend_from_slice(match probability {
                None => b"",
                Some(0.0) => b"0",
                Some(1.0) => b"1",
                Some(value) => {
                    if last_chance.replace(value) != probability {
                        end = chance(value).to_string();
                    }
                    end.as_bytes()
                }
            });
            lines.push(b'\n');
        }
        Ok(lines)
    }

    fn place(&self) -> [(&'static str, Field); 2] {
        [("source", Field::Path(self.source.clone())), ("position", self.number.into())]
    }
}

impl Serialize for Analysed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_columns(&self.columns(), serializer)
    }
}

/// The columns of a position. Without an analysis, the answers are empty.
pub(crate) fn answers(position: &Position, analysis: Option<&Analysis>) -> Columns {
    let size = position.size();
    // A flag is an opinion, and the record's reader might not share it.
    let view = position.to_string().replace('F', "?");
    vec![
        ("rows", size.rows().into()),
        ("cols", size.cols().into()),
        ("mines", position.mines().into()),
        ("view", Field::Text(view.into())),
        ("placements", analysis.map(|found| Field::Text(found.placements().into())).into()),
        ("probabilities", analysis.map(|found| grid(found.probabilities(), size.cols())).into()),
        ("safe", analysis.map(|found| Field::from_iter(found.safe().iter().copied())).into()),
        (
            "certain_mines",
            analysis.map(|found| Field::from_iter(found.certain_mines().iter().copied())).into(),
        ),
        ("best", analysis.and_then(Analysis::best).into()),
        ("win_probability", analysis.and_then(Analysis::win_probability).map(chance).into()),
    ]
}

fn chance(probability: f64) -> Field {
    Field::Real(probability, Digits::All)
}

fn grid(probabilities: &[f64], cols: usize) -> Field {
    probabilities.chunks(cols).map(|row| Field::Reals(row.to_vec())).collect()
}
