//! The flags of every command that runs the solver.

use bbbv_core::Cell;
use bbbv_play::{PlayError, Solver};

use crate::failure::{Failure, Result};
use crate::input::Entry;
use crate::values;

#[derive(clap::Args)]
pub struct SolverArgs {
    /// Leave a board undecided after this much enumeration [default: 1e7, plus 100 for each cell]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    solver_limit: Option<u64>,
}

impl SolverArgs {
    /// The limit, which is refused unless the solver `runs`. `flag` is what would make it run.
    pub fn limit(&self, runs: bool, flag: &str) -> Result<Option<u64>> {
        match self.solver_limit {
            Some(_) if !runs => Err(Failure::usage(format!("--solver-limit needs {flag}"))),
            limit => Ok(limit),
        }
    }

    pub fn solver(&self, runs: bool, flag: &str) -> Result<Solver> {
        Ok(self.limit(runs, flag)?.into_iter().fold(Solver::new(), Solver::limit))
    }
}

/// Chooses where the solver starts on the user's boards.
pub struct Starts {
    given: Option<Cell>,
    is_needed: bool,
    has_guessed: bool,
    on_mines: u64,
}

impl Starts {
    pub fn new(given: Option<Cell>, is_needed: bool) -> Result<Self> {
        if given.is_some() && !is_needed {
            return Err(Failure::usage("--start needs --metric no_guess"));
        }
        Ok(Self { given, is_needed, has_guessed: false, on_mines: 0 })
    }

    /// `--start`, or else the cell that came with the board, or else its centre.
    pub fn of(&mut self, entry: &Entry) -> Option<Cell> {
        let size = self.is_needed.then_some(entry.board.size())?;
        let start = self.given.or(entry.start).unwrap_or_else(|| {
            if !std::mem::replace(&mut self.has_guessed, true) {
                note!(
                    "note: starting at the centre, {}; --start ROW,COL names another cell",
                    size.centre()
                );
            }
            size.centre()
        });
        self.on_mines += u64::from(size.contains(start) && entry.board.is_mine(start));
        Some(start)
    }

    pub fn report(&self) {
        if self.on_mines > 0 {
            let boards = bbbv_report::wording::counted(self.on_mines, "board");
            note!("note: on {boards} the start is a mine, which counts as not no-guess");
        }
    }
}

/// The failure to play a board, with its place.
pub fn unplayable(entry: &Entry, error: &PlayError) -> Failure {
    let message = format!("{}, board {}: {error}", entry.source, entry.position);
    if matches!(error, PlayError::TooLarge(_)) {
        Failure::data(message)
    } else {
        Failure::usage(message)
    }
}

/// Tells of boards that the solver gave up on, and what became of them.
pub fn report_undecided(boards: u64, effect: &str) {
    if boards > 0 {
        let boards = bbbv_report::wording::counted(boards, "board");
        note!("note: the solver left {boards} undecided, {effect}; raise --solver-limit");
    }
}
