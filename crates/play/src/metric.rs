//! The names of what can be measured on a board.

use std::fmt;
use std::str::FromStr;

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
    /// [`zini`](crate::zini).
    Zini,
    /// [`human_zini`](crate::human_zini).
    HumanZini,
    /// [`zini8`](crate::zini8).
    Zini8,
    /// 1 if logic alone clears the board, and otherwise 0. See [`Solver`](crate::Solver).
    NoGuess,
}

impl Metric {
    /// Every metric.
    pub const ALL: &[Self] = &[
        Self::Bbbv,
        Self::Openings,
        Self::Lone,
        Self::Islands,
        Self::Zini,
        Self::HumanZini,
        Self::Zini8,
        Self::NoGuess,
    ];

    /// Whether it takes a simulated player, which costs many times as much as 3BV.
    pub fn needs_player(self) -> bool {
        !matches!(self, Self::Bbbv | Self::Openings | Self::Lone | Self::Islands)
    }

    /// The name in flags and CSV files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bbbv => "bbbv",
            Self::Openings => "openings",
            Self::Lone => "lone",
            Self::Islands => "islands",
            Self::Zini => "zini",
            Self::HumanZini => "human_zini",
            Self::Zini8 => "zini8",
            Self::NoGuess => "no_guess",
        }
    }

    /// The name in titles and on axes.
    pub fn label(self) -> &'static str {
        match self {
            Self::Bbbv => "3BV",
            Self::Openings => "Openings",
            Self::Lone => "Lone cells",
            Self::Islands => "Islands",
            Self::Zini => "ZiNi",
            Self::HumanZini => "Human ZiNi",
            Self::Zini8 => "8-way ZiNi",
            Self::NoGuess => "No-guess",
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

/// Accepts [`Metric::name`] in any case, with `-` for `_`, and `3bv`.
impl FromStr for Metric {
    type Err = UnknownMetric;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = if text.eq_ignore_ascii_case("3bv") { "bbbv" } else { &text.replace('-', "_") };
        let found = Self::ALL.iter().find(|metric| metric.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownMetric(text.to_owned()))
    }
}
