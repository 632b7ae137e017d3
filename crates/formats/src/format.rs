//! The names of the formats, and what each can hold.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use bbbv_core::Size;

use crate::WriteError;
use crate::lines::LINE_LIMIT;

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
    /// The binary Minesweeper Board Format.
    Mbf,
    /// The bytes of [`Format::Mbf`] in hexadecimal.
    MbfHex,
    /// The query in links to the PTTACGfans ZiNi calculator and to Llamasweeper.
    Ptt,
    /// A game ID of Simon Tatham's Mines. Reading takes masked IDs too.
    Tatham,
    /// The same, masked so that a glance gives nothing away.
    TathamMasked,
    /// The text form of a replay.
    Rawvf,
    /// A table with a row per board: its metrics and its picture.
    Csv,
    /// The same as [`Format::Csv`], as a JSON object per line.
    Jsonl,
    /// A replay of Minesweeper Arbiter. Read only.
    Avf,
    /// A replay of Viennasweeper. Read only.
    Rmv,
    /// A replay of Minesweeper Clone. Read only.
    Mvf,
    /// A replay of Metasweeper. Read only.
    Evf,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Matrix,
        Self::Numbers,
        Self::Stars,
        Self::Mbf,
        Self::MbfHex,
        Self::Ptt,
        Self::Tatham,
        Self::TathamMasked,
        Self::Rawvf,
        Self::Csv,
        Self::Jsonl,
        Self::Avf,
        Self::Rmv,
        Self::Mvf,
        Self::Evf,
    ];

    /// The name in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "matrix",
            Self::Numbers => "numbers",
            Self::Stars => "stars",
            Self::Mbf => "mbf",
            Self::MbfHex => "mbf-hex",
            Self::Ptt => "ptt",
            Self::Tatham => "tatham",
            Self::TathamMasked => "tatham-masked",
            Self::Rawvf => "rawvf",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Mvf => "mvf",
            Self::Evf => "evf",
        }
    }

    /// The format that a file name's extension stands for, if it stands for just one.
    pub fn from_path(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "abf" => Some(Self::Mbf),
            "ndjson" => Some(Self::Jsonl),
            name => name.parse().ok(),
        }
    }

    /// Whether boards can be written in it.
    pub fn is_writable(self) -> bool {
        self == Self::Mbf || !self.is_binary()
    }

    /// Whether it is bytes and not text.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Mbf | Self::Avf | Self::Rmv | Self::Mvf | Self::Evf)
    }

    /// Whether it is a record per board, with room for other columns.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Csv | Self::Jsonl)
    }

    pub(crate) fn holds_one_board(self) -> bool {
        matches!(self, Self::Mbf | Self::MbfHex | Self::Rawvf)
    }

    /// Checks, before any work is done, that a file of this format can hold `count` boards of
    /// `size`.
    pub fn check_fit(self, size: Size, count: u64) -> Result<(), WriteError> {
        let side = size.rows().max(size.cols());
        // What is written must stay a line that can be read back, with room for other columns.
        let line_room = LINE_LIMIT - (64 << 10);
        let most = match self {
            _ if !self.is_writable() => return Err(self.cannot("can only be read".to_owned())),
            _ if count > 1 && self.holds_one_board() => "one board to a file".to_owned(),
            Self::Mbf | Self::MbfHex if side > 255 => format!("255 rows and columns, not {size}"),
            Self::Ptt if side > 100 => format!("100 rows and columns, not {size}"),
            Self::Csv | Self::Jsonl if size.cells() + size.rows() > line_room => {
                format!("about 16 million cells, not {size}")
            }
            Self::Tatham | Self::TathamMasked if size.cells() / 4 > line_room => {
                format!("about 66 million cells, not {size}")
            }
            Self::Rawvf if size.cols() > line_room => {
                format!("about 16 million columns, not {size}")
            }
            _ => return Ok(()),
        };
        Err(self.cannot(format!("holds at most {most}")))
    }

    fn cannot(self, limit: String) -> WriteError {
        WriteError::DoesNotFit { format: self, limit }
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
