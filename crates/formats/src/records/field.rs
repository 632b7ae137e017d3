//! The values in a record.

use std::borrow::Cow;
use std::fmt;

use bbbv_core::Cell;
use serde::{Serialize, Serializer};

/// The value of one column of a record.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field {
    /// No value: an empty field in CSV, `null` in JSON.
    Empty,
    /// A whole number.
    Count(u64),
    /// The digits of a whole number that may not fit 64 bits. It serialises as text.
    Big(String),
    /// A finite number, and how much of it is kept.
    Real(f64, Digits),
    /// A number that is exact in decimal notation, as a density is.
    Decimal(String),
    /// Text that the program chose.
    Text(Cow<'static, str>),
    /// A file name. CSV gets `./` in front of one that a spreadsheet would not keep as text.
    Path(String),
    /// Someone else's text. CSV gets `'` in front of one that a spreadsheet would take for a formula.
    Words(String),
    /// Several values, which only JSON has a place for.
    List(Vec<Field>),
    /// A list of finite numbers, with all their digits.
    Reals(Vec<f64>),
    /// A cell, as the list of its row and its column.
    Cell(Cell),
    /// Several values by name, likewise.
    Object(Columns),
    /// Yes or no: `true` or `false`.
    Truth(bool),
}

/// How much of a [`Field::Real`] is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Digits {
    /// All that it takes to read back the same number.
    All,
    /// Twelve significant digits, which are the same on every platform.
    Twelve,
    /// Four decimal places, zeros included.
    FourPlaces,
}

impl Digits {
    fn round(self, value: f64) -> f64 {
        let text = match self {
            Self::All => return value,
            Self::Twelve => format!("{value:.11e}"),
            Self::FourPlaces => format!("{value:.4}"),
        };
        text.parse().unwrap_or(value)
    }

    fn write(self, value: f64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Below this, a number is written with an exponent.
        let tiny = match self {
            Self::All => 1e-6,
            Self::Twelve => 1e-5,
            Self::FourPlaces => return write!(f, "{value:.4}"),
        };
        match self.round(value) {
            value if value != 0.0 && value.abs() < tiny => write!(f, "{value:e}"),
            value => write!(f, "{value}"),
        }
    }
}

impl Field {
    /// The number in a [`Field::Real`] or a [`Field::Decimal`], as a reader of its file would get it.
    pub fn real(&self) -> Option<f64> {
        match self {
            Self::Real(value, digits) => Some(digits.round(*value)),
            Self::Decimal(text) => text.parse().ok(),
            _ => None,
        }
    }
}

impl From<u64> for Field {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Field {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<&'static str> for Field {
    fn from(name: &'static str) -> Self {
        Self::Text(name.into())
    }
}

impl From<Cell> for Field {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl<T: Into<Self>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl<T: Into<Self>> FromIterator<T> for Field {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// The bare value, with nothing quoted, and with spaces between the items of a list.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Count(count) => count.fmt(f),
            Self::Real(value, digits) => digits.write(*value, f),
            Self::Text(text) => f.write_str(text),
            Self::Big(text) | Self::Decimal(text) | Self::Path(text) | Self::Words(text) => {
                f.write_str(text)
            }
            Self::Truth(truth) => truth.fmt(f),
            Self::Object(columns) => {
                let each: Vec<_> =
                    columns.iter().map(|(name, field)| format!("{name}={field}")).collect();
                f.write_str(&each.join(" "))
            }
            Self::Reals(values) => {
                Self::from_iter(values.iter().map(|&value| Self::Real(value, Digits::All))).fmt(f)
            }
            Self::Cell(cell) => write!(f, "{} {}", cell.row, cell.col),
            Self::List(items) => {
                f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(" "))
            }
        }
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::Count(count) => count.serialize(serializer),
            Self::Real(..) | Self::Decimal(_) => self.real().serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Big(text) | Self::Path(text) | Self::Words(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Reals(values) => values.serialize(serializer),
            Self::Cell(cell) => [cell.row, cell.col].serialize(serializer),
            Self::Object(columns) => {
                serializer.collect_map(columns.iter().map(|(name, field)| (name, field)))
            }
            Self::Truth(truth) => truth.serialize(serializer),
        }
    }
}

/// Named fields, in the order in which they are written.
pub type Columns = Vec<(&'static str, Field)>;
