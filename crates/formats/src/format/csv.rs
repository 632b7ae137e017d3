//! `csv`: a table with a record for each board.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::definition::{Boards, Definition, Glimpse, Options, Reading, Writing};
use crate::lines::Lines;
use crate::table::{self, Table, separator_of_header};
use crate::{Field, ReadError, detect, records};

pub(super) const DEFINITION: Definition = Definition {
    name: "csv",
    extensions: &["csv"],
    reading: Reading::Text { recognises: is_header, open },
    writing: Writing::Records { write_header, write },
};

fn is_header(glimpse: &Glimpse) -> bool {
    let has_column = |name| separator_of_header(glimpse.line(), name).is_some();
    let has_figures = has_column("rows") && has_column("mines") || has_column("bbbv");
    if has_column("board") {
        // A lone `Board` is as likely a title.
        has_figures || glimpse.onwards().skip(1).any(|row| row.contains('/'))
    } else {
        has_figures && has_column("cols")
    }
}

fn open<'a>(mut lines: Lines<'a>, options: &Options) -> Result<Boards<'a>, ReadError> {
    let start = detect::start(&mut lines)?;
    let Some(header) = detect::glimpses(&start).find(is_header) else {
        // Both a table of records and a spreadsheet's grid are CSV to their users.
        return options.open_grids(lines, None);
    };
    let no_board = || records::no_board(start[header.at].0);
    let has_boards = separator_of_header(header.line(), "board").is_some();
    let mut table = Table::from_lines(lines, if has_boards { "board" } else { "index" })?
        .ok_or_else(no_board)?;
    let options = options.clone();
    Ok(Box::new(move |notes| {
        let Some(row) = table.next_row()? else { return Ok(None) };
        let board = if row.get("board").is_some() || has_boards && row.get("seed").is_none() {
            let picture = row.require("board")?;
            records::board_of_field(picture.text, picture.place, &options, notes)?
        } else {
            records::remade(&row, notes)?
        };
        records::check(&board, &row, notes)?;
        Ok(Some(board))
    }))
}

fn write_header(out: &mut dyn Write, record: &[(&str, Field)]) -> io::Result<()> {
    write_row(out, record.iter().map(|&(name, _)| name.into()))
}

fn write(out: &mut dyn Write, record: &[(&str, Field)]) -> io::Result<()> {
    write_row(out, record.iter().map(|(_, field)| text_of(field)))
}

fn write_row<'a>(
    out: &mut dyn Write,
    fields: impl Iterator<Item = Cow<'a, str>>,
) -> io::Result<()> {
    // The row goes to memory first, because this writer flushes its destination when it is dropped.
    let mut row = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    for field in fields {
        row.write_field(field.as_bytes()).map_err(table::io_error)?;
    }
    row.write_record(None::<&[u8]>).map_err(table::io_error)?;
    out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn text_of<'a>(field: &'a Field) -> Cow<'a, str> {
    match field {
        Field::Empty => "".into(),
        Field::Count(count) => count.to_string().into(),
        Field::Path(path) if spreadsheets_convert(path) => format!("./{path}").into(),
        Field::Words(words) if is_formula(words) => format!("'{words}").into(),
        Field::Decimal(text) | Field::Text(text) | Field::Path(text) | Field::Words(text) => {
            Cow::from(&**text)
        }
    }
}

fn is_formula(text: &str) -> bool {
    text.starts_with(|c: char| "=+-@＝＋－＠".contains(c) || c.is_whitespace())
}

/// Whether a spreadsheet would take `text` for a formula, a number, a date or a truth value.
fn spreadsheets_convert(text: &str) -> bool {
    let is_figure = text.chars().all(|c| c.is_ascii_digit() || ".,-/:%eE ".contains(c));
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    !text.starts_with('/') && (is_formula(text) || is_figure || is_truth)
}
