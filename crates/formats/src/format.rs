//! The names of the formats.

use std::fmt;
use std::str::FromStr;

/// A way to store boards. `docs/formats.md` describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `rows cols`, then rows of 0 and 1.
    #[default]
    Matrix,
    /// `rows cols`, then rows of neighbour counts with 9 for a mine.
    Numbers,
    /// `rows cols`, then rows of `*` and `.`.
    Stars,
    /// A table with a row per board: its metrics and its picture.
    Csv,
    /// The same as [`Format::Csv`], as a JSON object per line.
    Jsonl,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Matrix, Self::Numbers, Self::Stars, Self::Csv, Self::Jsonl];

    /// The name in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "matrix",
            Self::Numbers => "numbers",
            Self::Stars => "stars",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
        }
    }

    /// The format that a file name's extension stands for, if it stands for just one.
    pub fn from_path(path: &std::path::Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Format`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a board format")]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| UnknownFormat(text.to_owned()))
    }
}
