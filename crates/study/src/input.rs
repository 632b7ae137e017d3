//! The distribution of boards that the caller supplies.

use bbbv_generate::play::Measurer;
use bbbv_generate::{Board, Cell, FirstClick, Metric, Mines, PlayError};

use crate::{Boards, Distribution, Method, Tally, ValueRange};

/// Counts boards one by one.
#[derive(Clone, Debug)]
pub struct InputTally {
    metric: Metric,
    metric2: Option<Metric>,
    solver_limit: Option<u64>,
    measurer: Measurer,
    boards: Option<Boards>,
    tally: Tally,
}

impl InputTally {
    /// Starts with no boards.
    pub fn new(metric: Metric) -> Self {
        let (measurer, tally) = (Measurer::new(), Tally::default());
        Self { metric, metric2: None, solver_limit: None, measurer, boards: None, tally }
    }

    /// The same for the joint distribution of two metrics.
    pub fn joint(metric: Metric, metric2: Metric) -> Self {
        Self { metric2: Some(metric2), ..Self::new(metric) }
    }

    /// Sets [`Solver::limit`](bbbv_generate::play::Solver::limit).
    #[must_use]
    pub fn solver_limit(self, work: u64) -> Self {
        Self { solver_limit: Some(work), measurer: self.measurer.solver_limit(work), ..self }
    }

    /// Counts a board. Only [`Metric::NoGuess`] needs a `start`.
    pub fn add(&mut self, board: &Board, start: Option<Cell>) -> Result<(), PlayError> {
        let mut measure = |metric| self.measurer.measure(board, metric, start);
        self.tally.add(measure(self.metric)?, self.metric2.map(measure).transpose()?);

        let (size, mines) = (Some(board.size()), Some(Mines::Count(board.mine_count())));
        let own = Boards { size, mines, first_click: start.map(FirstClick::Safe) };
        let all = self.boards.get_or_insert(own);
        all.size = all.size.filter(|_| all.size == own.size);
        all.mines = all.mines.filter(|_| all.mines == own.mines);
        all.first_click = all.first_click.filter(|_| all.first_click == own.first_click);
        Ok(())
    }

    /// The distribution so far, listing the values in `range`.
    pub fn distribution(&self, range: ValueRange) -> Distribution {
        let empty = Distribution::new(self.boards.unwrap_or_default(), self.metric, Method::Input);
        Distribution {
            solver_limit: self.solver_limit,
            ..empty.with_counts(self.metric2, &self.tally, range)
        }
    }
}
