//! Writes records.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};

/// The value of one column of a record.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field<'a> {
    /// No value: an empty field in CSV, `null` in JSON.
    Empty,
    /// A whole number.
    Count(u64),
    /// A number in decimal notation, written as it is given.
    Decimal(Cow<'a, str>),
    /// Text that the program chose.
    Text(Cow<'a, str>),
    /// A file name. CSV gets `./` in front of one that a spreadsheet would not keep as text.
    Path(Cow<'a, str>),
}

impl<T: Into<u64>> From<Option<T>> for Field<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, |value| Self::Count(value.into()))
    }
}

/// The bare value, with nothing quoted.
impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Count(count) => count.fmt(f),
            Self::Decimal(text) | Self::Text(text) | Self::Path(text) => f.write_str(text),
        }
    }
}

pub(crate) fn csv(
    out: &mut csv::Writer<impl Write>,
    record: &[(&str, Field)],
    with_header: bool,
) -> io::Result<()> {
    if with_header {
        out.write_record(record.iter().map(|(name, _)| name)).map_err(io_error)?;
    }
    for (_, field) in record {
        let text: Cow<str> = match field {
            Field::Empty => "".into(),
            Field::Count(count) => count.to_string().into(),
            Field::Path(path) if spreadsheets_convert(path) => format!("./{path}").into(),
            Field::Decimal(text) | Field::Text(text) | Field::Path(text) => Cow::from(&**text),
        };
        out.write_field(text.as_bytes()).map_err(io_error)?;
    }
    out.write_record(None::<&[u8]>).map_err(io_error)
}

/// Keeps the kind of an I/O failure, by which a closed pipe is known.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::Error::other("the records of one file must have the same columns"),
    }
}

/// Whether a spreadsheet would take `text` for a formula, a number, a date or a truth value.
fn spreadsheets_convert(text: &str) -> bool {
    let is_formula = text.starts_with(|c: char| "=+-@＝＋－＠".contains(c) || c.is_whitespace());
    let is_figure = text.chars().all(|c| c.is_ascii_digit() || ".,-/:%eE ".contains(c));
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    !text.starts_with('/') && (is_formula || is_figure || is_truth)
}

pub(crate) fn jsonl(out: &mut impl Write, record: &[(&str, Field)]) -> io::Result<()> {
    for (at, (name, field)) in record.iter().enumerate() {
        out.write_all(if at == 0 { b"{" } else { b"," })?;
        serde_json::to_writer(&mut *out, name)?;
        out.write_all(b":")?;
        match field {
            Field::Empty => out.write_all(b"null")?,
            Field::Count(count) => write!(out, "{count}")?,
            Field::Decimal(text) => out.write_all(text.as_bytes())?,
            Field::Text(text) | Field::Path(text) => serde_json::to_writer(&mut *out, text)?,
        }
    }
    out.write_all(b"}\n")
}
