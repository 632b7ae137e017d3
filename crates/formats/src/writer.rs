//! Boards to any destination.

use std::io::Write;

use bbbv_core::{Board, Cell};

use crate::{Field, Format, WriteError, grid, mbf, ptt, rawvf, records, tatham};

/// Writes boards one after another. Give it a buffered destination, and call [`Writer::finish`].
#[derive(Debug)]
pub struct Writer<W: Write> {
    sink: Sink<W>,
    format: Format,
    with_board: bool,
    start: Option<Cell>,
    written: u64,
    /// In a format for one board, that board, held back until it is known to be the only one.
    only: Option<Board>,
}

#[derive(Debug)]
enum Sink<W: Write> {
    Bytes(W),
    Csv(Box<csv::Writer<W>>),
}

impl<W: Write> Writer<W> {
    /// Writes to `out` in `format`.
    pub fn new(out: W, format: Format) -> Self {
        let sink = match format {
            Format::Csv => Sink::Csv(Box::new(csv::Writer::from_writer(out))),
            _ => Sink::Bytes(out),
        };
        Self { sink, format, with_board: true, start: None, written: 0, only: None }
    }

    /// Leaves the `board` column out of records, so that they hold only figures.
    #[must_use]
    pub fn without_board(self) -> Self {
        Self { with_board: false, ..self }
    }

    /// Sets the first click for the boards that follow. Only game IDs have a place for it.
    pub fn set_start(&mut self, start: Option<Cell>) {
        self.start = start;
    }

    /// Writes a board.
    pub fn write(&mut self, board: &Board) -> Result<(), WriteError> {
        self.write_with(board, &[])
    }

    /// Writes a board. Records get the `extra` columns, which must be the same for every board;
    /// other formats have no place for them.
    pub fn write_with(&mut self, board: &Board, extra: &[(&str, Field)]) -> Result<(), WriteError> {
        if self.with_board || !self.format.is_record() {
            self.format.check_fit(board.size(), self.written + 1)?;
        }
        let record = || record(board, extra, self.with_board);
        match &mut self.sink {
            Sink::Csv(out) => records::write::csv(out, &record(), self.written == 0)?,
            Sink::Bytes(out) => match self.format {
                Format::Matrix => grid::write::matrix(out, board)?,
                Format::Numbers => grid::write::numbers(out, board)?,
                Format::Stars => grid::write::stars(out, board)?,
                Format::Ptt => ptt::write(out, board)?,
                Format::Tatham => tatham::write(out, board, self.start, false)?,
                Format::TathamMasked => tatham::write(out, board, self.start, true)?,
                Format::Jsonl => records::write::jsonl(out, &record())?,
                _ => self.only = Some(board.clone()),
            },
        }
        self.written += 1;
        Ok(())
    }

    /// Sends on what has been written so far.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        match &mut self.sink {
            Sink::Bytes(out) => Ok(out.flush()?),
            Sink::Csv(out) => Ok(out.flush()?),
        }
    }

    /// Ends the file, flushes it, and returns the destination.
    pub fn finish(self) -> Result<W, WriteError> {
        let mut out = match self.sink {
            Sink::Bytes(out) => out,
            Sink::Csv(out) => out.into_inner().map_err(csv::IntoInnerError::into_error)?,
        };
        match (self.format, &self.only) {
            (Format::Stars, _) if self.written > 0 => out.write_all(b"0 0\n")?,
            (Format::Mbf, Some(board)) => mbf::write(&mut out, board)?,
            (Format::MbfHex, Some(board)) => mbf::write_hex(&mut out, board)?,
            (Format::Rawvf, Some(board)) => rawvf::write(&mut out, board)?,
            _ => {}
        }
        out.flush()?;
        Ok(out)
    }
}

fn record<'a>(
    board: &Board,
    extra: &[(&'a str, Field<'a>)],
    with_board: bool,
) -> Vec<(&'a str, Field<'a>)> {
    let metrics = board.metrics();
    let figures = [
        ("rows", board.size().rows() as u64),
        ("cols", board.size().cols() as u64),
        ("mines", board.mine_count() as u64),
        ("bbbv", metrics.bbbv),
        ("openings", metrics.openings),
        ("lone", metrics.lone),
        ("islands", metrics.islands),
    ];
    let figures = figures.into_iter().map(|(name, count)| (name, Field::Count(count)));
    let picture = with_board.then(|| ("board", Field::Text(board.to_string().into())));
    figures.chain(extra.iter().cloned()).chain(picture).collect()
}
