//! The values in a record.

use std::borrow::Cow;
use std::fmt;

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
    /// Someone else's text. CSV gets `'` in front of one that a spreadsheet would take for a formula.
    Words(Cow<'a, str>),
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
            Self::Decimal(text) | Self::Text(text) | Self::Path(text) | Self::Words(text) => {
                f.write_str(text)
            }
        }
    }
}

/// Named fields, in the order in which they are written.
pub type Columns = Vec<(&'static str, Field<'static>)>;
