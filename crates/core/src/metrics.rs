//! What can be measured on a board.

use std::fmt;
use std::str::FromStr;

/// A board's 3BV and its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Metrics {
    /// The fewest left clicks that clear the board: `openings + lone`.
    pub bbbv: u64,
    /// Groups of touching blanks.
    pub openings: u64,
    /// Numbered cells that touch no blank.
    pub lone: u64,
    /// Groups of touching lone cells.
    pub islands: u64,
}

impl Metrics {
    pub(crate) fn new(openings: u64, lone: u64, islands: u64) -> Self {
        Self { bbbv: openings + lone, openings, lone, islands }
    }
}

/// The name of one measure of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// 3BV.
    #[default]
    Bbbv,
    /// The number of openings.
    Openings,
    /// The number of lone cells.
    Lone,
    /// The number of islands.
    Islands,
}

impl Metric {
    /// Every metric.
    pub const ALL: &[Self] = &[Self::Bbbv, Self::Openings, Self::Lone, Self::Islands];

    /// The name in flags and CSV files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bbbv => "bbbv",
            Self::Openings => "openings",
            Self::Lone => "lone",
            Self::Islands => "islands",
        }
    }

    /// The name in titles and on axes.
    pub fn label(self) -> &'static str {
        match self {
            Self::Bbbv => "3BV",
            Self::Openings => "Openings",
            Self::Lone => "Lone cells",
            Self::Islands => "Islands",
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Metric`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a metric; choose from {names}", names = all_names())]
pub struct UnknownMetric(String);

fn all_names() -> String {
    Metric::ALL.iter().map(|metric| metric.name()).collect::<Vec<_>>().join(", ")
}

/// Accepts [`Metric::name`] in any case, and `3bv`.
impl FromStr for Metric {
    type Err = UnknownMetric;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = if text.eq_ignore_ascii_case("3bv") { "bbbv" } else { text };
        let found = Self::ALL.iter().find(|metric| metric.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownMetric(text.to_owned()))
    }
}
