//! Any metric, by name.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bbbv_core::{Board, Cell, Size, vector};

use crate::stop::Stop;
use crate::zini::Zini;
use crate::{Metric, Solver};

/// The most cells for a [`Solver`] or a [`Measurer`] to play, which then takes a few gigabytes.
pub const MAX_CELLS: usize = 100_000_000;

/// Why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// It has more than [`MAX_CELLS`] cells.
    #[error("a {0} board is too large for ZiNi and the solver; the limit is 100,000,000 cells")]
    TooLarge(Size),
    /// The start cell is off it.
    #[error("the start at {start} is off the {size} board; cells are ROW,COL from 0,0 to {},{}", size.rows() - 1, size.cols() - 1)]
    #[non_exhaustive]
    StartOffBoard {
        /// The board's size.
        size: Size,
        /// The cell asked for.
        start: Cell,
    },
    /// [`Metric::NoGuess`] was asked for with no start cell.
    #[error("no-guess needs a cell to start from; give the boards a first-click rule")]
    NoStart,
}

impl PlayError {
    pub(crate) fn check(size: Size, start: Option<Cell>) -> Result<(), Self> {
        match start {
            _ if size.cells() > MAX_CELLS => Err(Self::TooLarge(size)),
            Some(start) if !size.contains(start) => Err(Self::StartOffBoard { size, start }),
            _ => Ok(()),
        }
    }
}

/// Measures boards one after another, without allocating for each.
///
/// ```
/// use bbbv_play::{Measurer, Metric};
///
/// let board = "..../..*./*..*/....".parse()?;
/// assert_eq!(Measurer::new().measure(&board, Metric::HumanZini, None)?, Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Measurer {
    zini: Zini,
    solver: Solver,
}

impl Measurer {
    /// A measurer whose solver has the default limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets [`Solver::limit`].
    #[must_use]
    pub fn solver_limit(self, work: u64) -> Self {
        Self { solver: self.solver.limit(work), ..self }
    }

    /// Gives up soon after `flag` is set, even in the middle of a huge board. Values are then none.
    #[must_use]
    pub fn stop_when(mut self, flag: Arc<AtomicBool>) -> Self {
        self.zini.stop = Stop(Some(flag));
        self.solver.stop = self.zini.stop.clone();
        self
    }

    /// Fails just when [`Measurer::measure`] would, for any board of this size.
    #[doc(hidden)]
    pub fn check(size: Size, metric: Metric, start: Option<Cell>) -> Result<(), PlayError> {
        match metric {
            Metric::NoGuess => PlayError::check(size, Some(start.ok_or(PlayError::NoStart)?)),
            _ if metric.needs_player() => PlayError::check(size, None),
            _ => Ok(()),
        }
    }

    /// The board's value, or none if the solver met its limit. Only [`Metric::NoGuess`] needs a
    /// `start`.
    pub fn measure(
        &mut self,
        board: &Board,
        metric: Metric,
        start: Option<Cell>,
    ) -> Result<Option<u64>, PlayError> {
        Self::check(board.size(), metric, start)?;
        let parts = || board.metrics_at(vector::level(), metric == Metric::Islands);
        Ok(match metric {
            Metric::Bbbv => Some(parts().bbbv),
            Metric::Openings => Some(parts().openings),
            Metric::Lone => Some(parts().lone),
            Metric::Islands => Some(parts().islands),
            Metric::Zini => Some(self.zini.greedy(board)),
            Metric::HumanZini => Some(self.zini.human(board)),
            Metric::Zini8 => Some(self.zini.eight_way(board)),
            Metric::NoGuess => {
                start.and_then(|start| self.solver.run(board, start).0.is_no_guess()).map(u64::from)
            }
        }
        .filter(|_| !self.zini.stop.is_set()))
    }
}
