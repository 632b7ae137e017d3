//! 3BV and its parts.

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
