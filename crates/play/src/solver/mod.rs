//! The no-guess solver. Each kind of step is tried only when the easier ones have nothing left, and
//! only on the numbers that changed since it last looked.

pub(crate) mod component;
pub(crate) mod count;
pub(crate) mod diagram;
pub(crate) mod harder;
mod hidden;
pub(crate) mod pairs;
mod playthrough;
pub(crate) mod route;
mod singles;
pub(crate) mod spot;
pub(crate) mod spots;
pub(crate) mod stuck;

use bbbv_core::{Board, Cell, Size, vector};
use fearless_simd::dispatch;

use crate::PlayError;
use crate::budget::{Budget, OverLimit};
use crate::player::Guesser;
use bbbv_run::Stop;
use harder::Harder;
use hidden::HiddenBoard;
pub use playthrough::{Ending, Known, Logic, Playthrough};
pub(crate) use playthrough::{LOGIC_NAMES, Solved};
use spots::Spots;

/// Plays a board by logic alone, seeing only the numbers that it opens and the total of mines.
///
/// It is complete: it opens every cell that is safe in all the placements of mines that agree with
/// those. That can take exponential time, so there is a limit, past which a board is
/// [`Ending::Undecided`]. A solver keeps its memory from board to board.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) limit: Option<u64>,
    pub(crate) stop: Stop,
    pub(crate) hidden: HiddenBoard,
    pub(crate) position: Spots,
    harder: Harder,
    pub(crate) guesser: Guesser,
}

impl Solver {
    /// A solver with the default limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up on a board after this much work, counted in the states that enumeration visits.
    /// Steps with one or two numbers are free. The default is 10⁷, plus 100 for each cell.
    #[must_use]
    pub fn limit(self, work: impl Into<Option<u64>>) -> Self {
        Self { limit: work.into(), ..self }
    }

    /// Gives up soon after `stop` is due. A board is then undecided, and a game is lost.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    pub(crate) fn limit_for(&self, size: Size) -> u64 {
        self.limit.unwrap_or(Self::default_limit(size))
    }

    pub(crate) fn default_limit(size: Size) -> u64 {
        10_000_000 + 100 * size.cells() as u64
    }

    /// Plays `board` from a click on `start`, until it is cleared or logic is stuck.
    ///
    /// # Errors
    /// If the board is too large, or `start` is off it.
    pub fn solve(&mut self, board: &Board, start: Cell) -> Result<Playthrough, PlayError> {
        let size = board.size();
        PlayError::check(size, Some(start))?;
        let (ending, logic, work) = self.run(board, start);
        let cells = self.known_cells(size, ending == Ending::NoGuess);
        let safe_cells = size.cells() - board.mine_count();
        Ok(Playthrough { size, start, ending, logic, work, safe_cells, cells })
    }

    /// What is known of each cell, in reading order.
    pub(crate) fn known_cells(&self, size: Size, is_cleared: bool) -> Vec<Known> {
        size.iter().map(|cell| self.known(cell, is_cleared)).collect()
    }

    fn known(&self, cell: Cell, is_cleared: bool) -> Known {
        match self.position.spots[self.position.layout.place(cell)].known() {
            // Play ends with the last safe cell, so some mines may have no flag.
            Known::Closed if is_cleared => Known::Mine,
            known => known,
        }
    }

    /// The figures alone, unless they are undecided, for a `start` that is on the board.
    pub(crate) fn summarise(&mut self, board: &Board, start: Cell) -> Option<Solved> {
        let (ending, logic, _) = self.run(board, start);
        let safe_cells = (board.size().cells() - board.mine_count()) as u64;
        let opened = safe_cells - self.position.safe_left as u64;
        Some(Solved { is_cleared: ending.is_no_guess()?, logic, opened, safe_cells })
    }

    /// The ending, the deepest step and the work, for a `start` that is on the board.
    fn run(&mut self, board: &Board, start: Cell) -> (Ending, Logic, u64) {
        let limit = self.limit_for(board.size());
        let mut budget = Budget(limit);
        let mut logic = Logic::FirstClick;
        let ending = self.play_by_logic(board, start, &mut budget, &mut logic);
        (ending.unwrap_or(Ending::Undecided), logic, limit - budget.0)
    }

    fn play_by_logic(
        &mut self,
        board: &Board,
        start: Cell,
        budget: &mut Budget,
        deepest: &mut Logic,
    ) -> Result<Ending, OverLimit> {
        if !self.begin(board, start) {
            return Ok(Ending::MineAtStart);
        }
        self.follow_single_numbers(true);
        self.deduce(budget, deepest)
    }

    /// Plays what is proved, and all that single numbers then prove, or else `blanks_only`.
    pub(crate) fn follow_single_numbers(&mut self, blanks_only: bool) {
        let Self { position, hidden, stop, .. } = self;
        dispatch!(vector::level(), simd => {
            // Each is compiled with its constant.
            if blanks_only {
                singles::follow(simd, position, hidden, true, stop);
            } else {
                singles::follow(simd, position, hidden, false, stop);
            }
        });
    }

    /// Sets `board` up with `start` about to be opened, and tells whether that is safe.
    pub(crate) fn begin(&mut self, board: &Board, start: Cell) -> bool {
        let layout = Spots::layout_for(board.size());
        dispatch!(vector::level(), simd => {
            self.position.start(layout, board.size(), board.mine_count());
            self.hidden.start(simd, &layout, board);
        });
        if board.is_mine(start) {
            return false;
        }
        self.position.prove(layout.place(start), false);
        true
    }

    /// Plays on until the board is cleared or logic is stuck. If the stop ends it first, the board
    /// is undecided.
    pub(crate) fn deduce(
        &mut self,
        budget: &mut Budget,
        deepest: &mut Logic,
    ) -> Result<Ending, OverLimit> {
        // A step that only flags counts once some cell opens after it.
        let mut used = Logic::OneNumber;
        loop {
            let before = self.position.safe_left;
            self.follow_single_numbers(false);
            if self.stop.poll() {
                return Ok(Ending::Undecided);
            }
            if self.position.safe_left < before {
                *deepest = used;
            }
            if self.position.safe_left == 0 {
                return Ok(Ending::NoGuess);
            }
            match self.harder.take_step(&mut self.position, true, budget)? {
                Some(step) => used = used.max(step),
                None => return Ok(Ending::NeedsGuess),
            }
        }
    }
}
