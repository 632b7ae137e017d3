//! Players that guess where logic is stuck. They see only the position.
//!
//! For each guess, the `guesser` takes a `census` of the exact chances, and looks for `coin_flips`.
//! With few placements left it plays the endgame exactly. Otherwise it picks candidates at a glance,
//! works out the `sequel` of each, sums that up as an `outlook`, and takes the best `score`. Past the
//! limit on work there is a `fallback`.
//!
//! Every move of a released player is frozen. That includes where it meets a limit, and so the work
//! that routes and diagrams count.

mod census;
mod coin_flips;
mod fallback;
mod guesser;
mod joining;
mod outlook;
mod played;
mod score;
mod sequel;
mod style;
#[cfg(test)]
mod tests;

use bbbv_core::{Board, Cell};

use crate::budget::Budget;
use crate::solver::spots::Spots;
use crate::{Ending, Logic, PlayError, Solver};
pub(crate) use guesser::Guesser;
pub(crate) use played::Score;
pub use played::{Guess, PlayedGame};
pub use style::{Player, Style, UnknownPlayer};

impl Solver {
    /// Has `player` play `board` from a click on `start`. It opens all that logic proves safe, and
    /// then guesses. The solver's limit holds anew for each guess, and for the logic after it.
    ///
    /// ```
    /// use bbbv_core::Cell;
    /// use bbbv_play::{Player, Solver};
    ///
    /// let game = Solver::new().play(&"../../.*".parse()?, Cell::new(0, 0), Player::Strong)?;
    /// assert!(game.is_won());
    /// assert_eq!(game.guesses()[0].probability, Some(0.5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board has more than [`Player::MAX_CELLS`] cells, or `start` is off it.
    pub fn play(
        &mut self,
        board: &Board,
        start: Cell,
        player: Player,
    ) -> Result<PlayedGame, PlayError> {
        Ok(PlayedGame { player, ..self.play_in_style(board, start, &player.style())? })
    }

    /// The same for a variant of a player, to measure what its ingredients gain.
    #[doc(hidden)]
    pub fn play_in_style(
        &mut self,
        board: &Board,
        start: Cell,
        style: &Style,
    ) -> Result<PlayedGame, PlayError> {
        let size = board.size();
        PlayError::check_guessing(size, start)?;
        let mut guesses = Vec::new();
        let is_won = self.play_out(board, start, style, |guess| guesses.push(guess));
        let cells = self.known_cells(size, is_won);
        Ok(PlayedGame { size, start, player: Player::default(), is_won, guesses, cells })
    }

    /// The figures alone, for a board and a start that have been checked.
    pub(crate) fn score(&mut self, board: &Board, start: Cell, player: Player) -> Score {
        let mut guesses = 0;
        let mut fallbacks = 0;
        let is_won = self.play_out(board, start, &player.style(), |guess| {
            guesses += 1;
            fallbacks += u64::from(guess.probability.is_none());
        });
        Score { is_won, guesses, fallbacks }
    }

    /// Tells `note` of each guess, and returns whether the game is won.
    fn play_out(
        &mut self,
        board: &Board,
        start: Cell,
        style: &Style,
        mut note: impl FnMut(Guess),
    ) -> bool {
        let limit = self.limit_for(board.size());
        if !self.begin(board, start) {
            return false;
        }
        loop {
            let ending = self.deduce(&mut Budget(limit), &mut Logic::FirstClick);
            let exact = match ending {
                Ok(Ending::NoGuess) => return true,
                _ if self.stop.poll() => return false,
                Ok(_) => self.guesser.choose(&mut self.position, style, &mut Budget(limit)).ok(),
                Err(_) => None,
            };
            let place =
                exact.map_or_else(|| fallback::choose(&mut self.position), |choice| choice.place);
            let probability = exact.map(|choice| 1.0 - choice.safety);
            note(Guess { cell: self.position.cell_at(place), probability });
            if self.hidden.is_mine(place) {
                return false;
            }
            self.position.prove(place, false);
        }
    }
}

impl Player {
    /// Its guess where no cell is safe and some are unknown, unless that would take the fallback.
    /// Where `best_play` is known, it takes that, or a coin flip that is as good.
    pub(crate) fn guess(
        self,
        view: &bbbv_core::Position,
        chances: &[f64],
        best_play: Option<Cell>,
    ) -> Option<Cell> {
        if view.size().cells() > Self::MAX_CELLS {
            return best_play;
        }
        let mut position = Spots::from_view(view, chances);
        let mut budget = Budget(Solver::default_limit(view.size()));
        let mut guesser = Guesser::default();
        let style = self.style();
        let place = match best_play {
            // Its own search would find that very move, or give up.
            Some(_) => guesser.coin_flip(&mut position, &style, &mut budget).ok().flatten(),
            None => {
                guesser.choose(&mut position, &style, &mut budget).ok().map(|choice| choice.place)
            }
        };
        place.map(|place| position.cell_at(place)).or(best_play)
    }
}
