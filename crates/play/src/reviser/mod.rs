//! Tells how far logic gets on a board that keeps changing, several times as fast as the solver.
//!
//! It knows the board, which lets a `tile` take the easy steps for hundreds of cells at once. The harder steps are
//! the solver's, on the clues that are left.
//!
//! Changes to a no-guess board keep to a *patch* of cells. The board is played once with every number that touches
//! the patch hidden, so the position where that ends is reached whatever the patch holds. Each change is played on
//! from there, and only until it has been seen through.

#[cfg(test)]
mod tests;
mod tile;
mod tiling;

use bbbv_core::{Board, Cell, vector};
use fearless_simd::dispatch;

use crate::budget::{Budget, OverLimit};
use crate::solver::harder::Harder;
use crate::solver::spots::Spots;
use crate::{PlayError, Solver};
use tiling::Tiling;

/// Judges many rearrangements of a board's mines. Its verdicts are those of a [`Solver`].
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Reviser {
    /// The solver's limit for one verdict.
    limit: u64,
    board: Board,
    start: Cell,
    /// The game from the start. It always has the board's mines.
    base: Play,
    /// Whether that has been played around a patch, within the limit.
    has_patch: bool,
    /// The game that goes on from there.
    trial: Play,
    harder: Harder,
    /// The cells that must be known before a change has been seen through.
    goal: Vec<Cell>,
}

/// How far logic gets on a whole board.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Reach {
    /// The safe cells that it does not open.
    pub closed: usize,
    /// The work that counted towards the limit. It may change between releases.
    pub work: u64,
}

#[derive(Clone, Debug)]
struct Play {
    tiling: Tiling,
    /// Only its clues and its counts are kept up to date.
    position: Spots,
}

impl Play {
    fn begin(&mut self, board: &Board, start: Cell) {
        self.position.start(Spots::layout_for(board.size()), board.size(), board.mine_count());
        self.tiling.close();
        self.tiling.decide(start);
    }

    /// Plays on until `is_over` or every safe cell is open, and tells whether it came to that.
    fn deduce(
        &mut self,
        harder: &mut Harder,
        uses_mine_count: bool,
        budget: &mut Budget,
        is_over: &mut dyn FnMut(&Tiling) -> bool,
    ) -> Result<bool, OverLimit> {
        let Self { tiling, position } = self;
        loop {
            while dispatch!(vector::level(), simd => tiling.flood_a_tile(simd)) {
                if is_over(tiling) {
                    return Ok(true);
                }
            }
            dispatch!(vector::level(), simd => tiling.update(simd, position));
            if position.safe_left == 0 {
                return Ok(true);
            }
            if harder.take_step(position, uses_mine_count, budget)?.is_none() {
                return Ok(false);
            }
            while let Some(at) = position.proved.pop() {
                tiling.decide(position.cell_at(at));
            }
        }
    }
}

impl Reviser {
    /// Starts with `board`, on which `start` must be safe, and with no patch. `limit` is as [`Solver::limit`].
    ///
    /// # Errors
    /// If the board is too large, or `start` is off it.
    pub fn new(board: Board, start: Cell, limit: Option<u64>) -> Result<Self, PlayError> {
        PlayError::check(board.size(), Some(start))?;
        let mut base = Play { tiling: Tiling::new(&board), position: Spots::default() };
        base.begin(&board, start);
        Ok(Self {
            limit: limit.unwrap_or(Solver::default_limit(board.size())),
            board,
            start,
            trial: base.clone(),
            base,
            has_patch: false,
            harder: Harder::default(),
            goal: Vec::new(),
        })
    }

    /// The board, with every change that was kept.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Turns `cells` from mines to safe cells and the other way round, as many of one as of the other. The start
    /// must not be among them, and if there is a patch, they must be in it.
    pub fn flip(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.board.set_mine(cell, !self.board.is_mine(cell));
            self.base.tiling.flip(cell);
        }
    }

    /// Plays the whole board, with no patch. Gives `None` if it meets the limit.
    pub fn play(&mut self) -> Option<Reach> {
        let mut budget = Budget(self.limit);
        self.has_patch = false;
        self.base.begin(&self.board, self.start);
        self.base.deduce(&mut self.harder, true, &mut budget, &mut |_| false).ok()?;
        Some(Reach { closed: self.base.position.safe_left, work: self.limit - budget.0 })
    }

    /// Where [`Self::play`] was stuck: the unknown cells that touch a known one, in reading order.
    pub fn frontier(&self) -> Vec<Cell> {
        self.base.tiling.frontier()
    }

    /// Names the cells that the next changes keep to. The board must be no-guess.
    pub fn set_patch(&mut self, patch: &[Cell]) {
        self.base.begin(&self.board, self.start);
        patch.iter().for_each(|&cell| self.base.tiling.hide_around(cell));
        // The total of mines could prove cells of the patch.
        self.has_patch = self
            .base
            .deduce(&mut self.harder, false, &mut Budget(self.limit), &mut |_| false)
            .is_ok();
    }

    /// Flips `cells` of the patch if the board is then still no-guess.
    ///
    /// Gives whether it did, or `None` if it met the limit or there is no patch.
    pub fn try_flipping(&mut self, cells: &[Cell]) -> Option<bool> {
        if !self.has_patch {
            return None;
        }
        self.flip(cells);
        let verdict = self.verdict(cells).ok();
        if verdict != Some(true) {
            self.flip(cells);
        }
        verdict
    }

    /// Once the flipped cells are known, and the neighbours of those that lost their numbers, what
    /// is left is a part of the board as it was, with no clue missing. Logic cleared that.
    fn verdict(&mut self, flipped: &[Cell]) -> Result<bool, OverLimit> {
        let Self { board, base, trial, harder, goal, .. } = self;
        goal.clear();
        for &cell in flipped {
            if board.is_mine(cell) {
                board.size().neighbours(cell).for_each(|near| goal.push(near));
            }
            goal.push(cell);
        }
        trial.tiling.resume(&base.tiling);
        trial.position.resume(&base.position);
        trial.deduce(harder, true, &mut Budget(self.limit), &mut |tiling| {
            while goal.pop_if(|cell| !tiling.is_unknown(*cell)).is_some() {}
            goal.is_empty()
        })
    }
}
