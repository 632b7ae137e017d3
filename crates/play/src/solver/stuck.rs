//! A game that goes straight from one guess to the next.

use bbbv_core::{Board, Cell, Position, Seen};

use super::{Ending, Logic, Solver};
use crate::AnalysisError;
use crate::budget::Budget;

/// A game in which each move is followed by all that logic proves safe.
#[doc(hidden)]
#[derive(Debug)]
pub struct GuessingGame<'a> {
    solver: Solver,
    board: &'a Board,
    has_begun: bool,
}

impl<'a> GuessingGame<'a> {
    pub(crate) fn new(solver: Solver, board: &'a Board) -> Self {
        Self { solver, board, has_begun: false }
    }

    /// Opens a `cell` that may be safe, and gives the position in which logic is stuck, unless the game is over.
    ///
    /// # Errors
    /// If the solver meets its limit.
    pub fn open(&mut self, cell: Cell) -> Result<Option<Position>, AnalysisError> {
        let Self { solver, board, .. } = self;
        if board.is_mine(cell) {
            return Ok(None);
        }
        if std::mem::replace(&mut self.has_begun, true) {
            solver.position.prove(solver.position.layout.place(cell), false);
        } else {
            solver.begin(board, cell);
        }
        let mut budget = Budget(solver.limit_for(board.size()));
        match solver.deduce(&mut budget, &mut Logic::FirstClick)? {
            Ending::NoGuess => Ok(None),
            Ending::NeedsGuess => Ok(Some(self.position())),
            _ => Err(AnalysisError::Undecided),
        }
    }

    fn position(&self) -> Position {
        let Solver { position, hidden, .. } = &self.solver;
        Position::from_fn(self.board.size(), self.board.mine_count(), |cell| {
            let at = position.layout.place(cell);
            match position.spots[at].is_open() {
                true => Seen::Open(hidden.screen().play(at, false) as u8),
                false => Seen::Closed,
            }
        })
    }
}
