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
        mut accept: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Summary, SearchError> {
        let walk = Walk {
            stream: &self.stream,
            start: self.start().ok_or(SearchError::CannotWalk)?,
            conditions: Target { no_guess: false, ..self.target.clone() }.conditions(),
            mixing_percent: self.mixing_percent,
            max_moves: self.max_attempts,
            solver_limit: self.solver_limit,
            runner: &self.runner,
        };
        let worker = || {
            let (walk, mut measurer) = (&walk, self.measurer());
            move |index| {
                let (board, moves) = walk.board(index).map_err(|failure| (index, failure))?;
                let readings = measurer.subject(&board, self.start()).readings(&self.metrics);
                Ok((Found { index, board, readings }, moves))
            }
        };
        let (mut summary, mut failed) = (Summary::default(), None);
        let indices = self.start_index..self.start_index + count;
        self.runner.in_order(indices, 2, worker, |walked| match walked {
            Ok((found, moves)) => {
                summary = Summary { found: summary.found + 1, attempts: summary.attempts + moves };
                self.runner.report(summary.found, count, summary.attempts, "moves");
                accept(found)
            }
            Err(failure) => {
                failed = Some(failure);
                ControlFlow::Break(())
            }
        });
        match failed {
            Some((index, failure)) => Err(self.failure_as_error(failure, index, summary)),
            None if self.runner.stopped() && summary.found < count => {
                Err(SearchError::Interrupted(summary))
            }
            None => Ok(summary),
        }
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
