//! The search that walks to no-guess boards.

use std::ops::ControlFlow;

use super::{Found, Search, SearchError, Summary, Target};
use crate::no_guess::{self, Failure, Walk};

impl Search {
    /// Whether [`SearchMethod::NoGuessWalk`](super::SearchMethod::NoGuessWalk) serves these boards and
    /// this target.
    pub fn can_walk_to_no_guess(&self) -> bool {
        self.target.no_guess && no_guess::serves(self.stream.spec())
    }

    pub(super) fn by_repair_and_mixing(
        &self,
        count: u64,
        accept: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Summary, SearchError> {
        let walk = Walk {
            stream: &self.stream,
            start: self.start().ok_or(SearchError::CannotWalk)?,
            conditions: Target { no_guess: false, ..self.target.clone() }.conditions(),
            mixing_percent: self.mixing_percent,
            max_moves: self.max_attempts,
            solver_limit: self.solver_limit,
            player: self.player,
            runner: &self.runner,
        };
        let explain = |failure, index, summary| self.failure_as_error(failure, index, summary);
        self.walk_each(count, accept, |index| walk.board(index), explain)
    }

    fn failure_as_error(&self, failure: Failure, index: u64, summary: Summary) -> SearchError {
        let spec = self.stream.spec();
        match failure {
            Failure::Unrepaired { moves, opened } => {
                let safe_cells =
                    (spec.size().cells() - spec.mine_count().unwrap_or_default()) as u64;
                SearchError::Unrepaired { spec, moves, opened, safe_cells, summary }
            }
            Failure::Unsteered { moves, nearest } => SearchError::Unsteered {
                spec,
                target: self.target.clone().into(),
                moves,
                nearest,
                summary,
            },
            Failure::Undecided => SearchError::Undecided { index, summary },
            Failure::Stopped => SearchError::Interrupted(summary),
        }
    }
}
