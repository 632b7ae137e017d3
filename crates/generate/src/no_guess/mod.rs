//! No-guess boards that are too rare for rejection. A board of the stream is repaired until logic
//! clears it, and then mixed, because repair alone leaves boards that are far too easy.
//!
//! Every choice follows from random numbers and from what logic can prove, never from how the solver
//! goes about it. The moves and their numbers are part of the stream; docs/stream.md specifies them.

mod mixing;
mod repair;

use bbbv_play::{Ending, Player, Reviser, Solver};

use crate::dice::Dice;
use crate::stream::Purpose;
use crate::{Board, Cell, Conditions, Metric, Runner, Size, Spec, Stream};
use mixing::Mixer;

/// The most cells of a board. The time grows as their number to the power 1.5.
const MAX_CELLS: usize = 100_000;

/// Whether the boards come out close to uniform. docs/no-guess-walk.md has the measurements.
pub(crate) fn can_mix(size: Size) -> bool {
    let short = size.rows().min(size.cols());
    let long = size.rows().max(size.cols());
    if short <= 2 {
        // Hardly any single move keeps such a board no-guess. Laying a whole patch anew does, but
        // that serves only where a patch is much of the board.
        return size.cells() <= 18;
    }
    // On a long board repair heaps the mines at the ends, from where they come back too slowly.
    long <= (4 * short).max(20)
}

/// Whether boards of `spec` can be made in this way.
pub(crate) fn serves(spec: Spec) -> bool {
    spec.mine_count().is_some() && spec.first_click().is_some() && spec.size().cells() <= MAX_CELLS
}

/// What is the same for all the boards of a run.
pub(crate) struct Walk<'a> {
    pub(crate) stream: &'a Stream,
    pub(crate) start: Cell,
    /// What the boards must meet, beside being no-guess.
    pub(crate) conditions: Conditions,
    pub(crate) mixing_percent: u32,
    /// The moves that repair may take, and again that steering may. By default about a minute's worth.
    pub(crate) max_moves: Option<u64>,
    pub(crate) solver_limit: Option<u64>,
    pub(crate) player: Player,
    pub(crate) runner: &'a Runner,
}

/// Why a walk gave no board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    /// With the most cells that logic opened.
    Unrepaired {
        moves: u64,
        opened: u64,
    },
    /// With a condition that the last board missed, and its value there.
    Unsteered {
        moves: u64,
        nearest: (Metric, u64),
    },
    Undecided,
    Stopped,
}

impl Walk<'_> {
    /// Board `index`, and the moves that were tried for it.
    pub(crate) fn board(&self, index: u64) -> Result<(Board, u64), Failure> {
        let mut dice = Dice::new(self.stream, index, Purpose::NoGuessWalk);
        let mut reviser = Reviser::new(self.stream.board(index), self.start, self.solver_limit)
            .expect("the search has checked the size and the start");
        let repairs = repair::repair(self, &mut reviser, &mut dice)?;
        let mut mixer = Mixer::new(self, reviser, dice);
        mixer.mix()?;
        if !self.conditions.is_empty() {
            mixer.steer()?;
            mixer.mix_within_conditions()?;
        }
        // The reviser knows the board and plays only what changed. The solver plays all of it, unseen.
        let board = mixer.board().clone();
        let played = Solver::new().limit(self.solver_limit).solve(&board, self.start);
        match played.map(|played| played.ending()) {
            Ok(Ending::Undecided) => Err(Failure::Undecided),
            ending => {
                assert_eq!(ending, Ok(Ending::NoGuess), "mixing keeps a board no-guess");
                Ok((board, repairs + mixer.moves()))
            }
        }
    }

    fn spec(&self) -> Spec {
        self.stream.spec()
    }

    fn check_stop(&self) -> Result<(), Failure> {
        if self.runner.stopped() { Err(Failure::Stopped) } else { Ok(()) }
    }
}
