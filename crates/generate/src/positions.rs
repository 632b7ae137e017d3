//! Seeded half-played positions. How they are made is part of the stream; docs/stream.md specifies it.
//!
//! A game is stopped at the first suitable position in a stretch of it that was drawn beforehand. Nothing
//! but what the player sees decides that, so the position's probabilities are right for its board.

use std::ops::{Range, RangeInclusive};

use bbbv_core::{Cell, Position};
use bbbv_play::{Analyser, AnalysisError, Game, GameStatus, Logic};

use crate::dice::Dice;
use crate::stream::Purpose;
use crate::{Cursor, Metric, PlayError};

/// The sizes that a step can have.
const SIZES: RangeInclusive<u64> = 1..=7;

/// The positions that are wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum PositionTarget {
    /// Those where logic has a move.
    Safe {
        /// The kinds that its easiest step may be of.
        steps: RangeInclusive<Logic>,
        /// The sizes that the hardest step of its hint may have.
        sizes: RangeInclusive<u64>,
    },
    /// Those where it has none.
    Guess,
    /// Either.
    #[default]
    Any,
}

impl PositionTarget {
    /// The safe positions whose easiest step has one of these `values` of the metric `logic`.
    /// There are none if no move takes such a step.
    pub fn safe_within(values: RangeInclusive<u64>) -> Option<Self> {
        let is_wanted = |&step: &Logic| step > Logic::FirstClick && values.contains(&(step as u64));
        let mut steps = Logic::ALL.into_iter().filter(is_wanted);
        let first = steps.next()?;
        Some(Self::Safe { steps: first..=steps.next_back().unwrap_or(first), sizes: SIZES })
    }

    /// Those of the safe positions whose hint has one of these `sizes`, unless no hint does.
    pub fn of_sizes(self, sizes: RangeInclusive<u64>) -> Option<Self> {
        let Self::Safe { steps, .. } = self else { return None };
        let sizes = *sizes.start().max(SIZES.start())..=*sizes.end().min(SIZES.end());
        (!sizes.is_empty()).then_some(Self::Safe { steps, sizes })
    }

    /// Whether it has a `position` whose easiest step is `logic`.
    fn has(
        &self,
        position: &Position,
        logic: Option<Logic>,
        analyser: &mut Analyser,
    ) -> Result<bool, AnalysisError> {
        Ok(match (self, logic) {
            (Self::Any, _) | (Self::Guess, None) => true,
            (Self::Safe { steps, sizes }, Some(logic)) if steps.contains(&logic) => match logic {
                _ if *sizes == SIZES => true,
                Logic::OneNumber => sizes.contains(&1),
                _ => sizes.contains(&(analyser.hint_in_a_game(position)?.hardest() as u64)),
            },
            _ => false,
        })
    }

    /// How many of the cells that are `to_open` after the first click may be open in a position.
    /// Rare kinds get the whole third of the game that the drawn `point` lies in, and no more, or
    /// nearly all of them would come from its end.
    fn stretch(&self, point: usize, to_open: usize) -> Range<usize> {
        match self {
            Self::Any => point..to_open,
            Self::Safe { steps, sizes }
                if steps.contains(&Logic::OneNumber) && sizes.contains(&1) =>
            {
                point..to_open
            }
            Self::Safe { .. } | Self::Guess => {
                let third = 3 * point / to_open.max(1);
                (third * to_open).div_ceil(3)..((third + 1) * to_open).div_ceil(3)
            }
        }
    }
}

impl Cursor {
    /// A position from a game on board `index`, with the easiest step that proves a cell of it safe.
    /// There is none if the game ends before it comes to one of that `kind`.
    ///
    /// # Errors
    /// If the boards have no first click or are too large to play, or `analyser` meets its limit on the way.
    #[doc(hidden)]
    pub fn position(
        &mut self,
        index: u64,
        kind: &PositionTarget,
        analyser: &mut Analyser,
    ) -> Result<Option<(Position, Option<Logic>)>, AnalysisError> {
        let spec = self.stream().spec();
        let start = spec.first_click().ok_or(PlayError::NoStart)?.cell();
        // Before the game is set up, which takes gigabytes on a board that is too large.
        Metric::Logic.check(spec.size(), Some(start))?;
        let begun = Begun::new(self, index, start, kind);
        match kind {
            PositionTarget::Guess => {
                Ok(begun.guess_by_guess(analyser)?.map(|position| (position, None)))
            }
            _ => begun.round_by_round(kind, analyser),
        }
    }
}

/// A game after its first click.
struct Begun {
    game: Game,
    start: Cell,
    dice: Dice,
    /// The safe cells that were then closed.
    to_open: usize,
    /// How many of them may be open in its position.
    stretch: Range<usize>,
}

impl Begun {
    fn new(cursor: &mut Cursor, index: u64, start: Cell, kind: &PositionTarget) -> Self {
        let mut game = Game::new(cursor.board(index));
        let mut dice = Dice::new(cursor.stream(), index, Purpose::Position);
        game.open(start);
        let to_open = game.safe_left();
        let stretch = kind.stretch(dice.below(to_open), to_open);
        Self { game, start, dice, to_open, stretch }
    }

    /// Where a guess is wanted, the rounds before it make no difference, and the solver is far quicker.
    fn guess_by_guess(
        mut self,
        analyser: &mut Analyser,
    ) -> Result<Option<Position>, AnalysisError> {
        let mut game = analyser.guessing_game(self.game.board());
        let mut cell = self.start;
        while let Some(position) = game.open(cell)? {
            let opened = self.to_open - (position.closed().count() - position.mines());
            if opened >= self.stretch.start {
                return Ok(self.stretch.contains(&opened).then_some(position));
            }
            let safest = analyser.analyse(&position)?.safest();
            cell = safest[self.dice.below(safest.len())];
        }
        Ok(None)
    }

    fn round_by_round(
        self,
        kind: &PositionTarget,
        analyser: &mut Analyser,
    ) -> Result<Option<(Position, Option<Logic>)>, AnalysisError> {
        let Self { mut game, mut dice, to_open, stretch, .. } = self;
        while game.status() == GameStatus::Playing && to_open - game.safe_left() < stretch.end {
            let step = analyser.easiest_step(game.position())?;
            let logic = step.as_ref().map(|&(logic, _)| logic);
            let is_due = to_open - game.safe_left() >= stretch.start;
            if is_due && kind.has(game.position(), logic, analyser)? {
                return Ok(Some((game.position().clone(), logic)));
            }
            let cells = match step {
                Some((_, safe)) => safe,
                None => analyser.analyse(game.position())?.safest(),
            };
            // All the safe cells are opened, or else one of the safest.
            let chosen =
                if logic.is_some() { &cells[..] } else { &cells[dice.below(cells.len())..][..1] };
            for &cell in chosen {
                game.open(cell);
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FirstClick, Size, Spec, Stream};

    #[test]
    fn going_from_guess_to_guess_gives_the_positions_of_every_round() {
        let mut analyser = Analyser::new().endgame_limit(0);
        let mut found = 0;
        for (rows, cols, mines) in [(1, 9, 3), (3, 3, 8), (5, 5, 7), (9, 9, 20), (16, 30, 99)] {
            let start = Cell::new(rows / 2, 0);
            let spec = Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap();
            let stream = Stream::new(spec.with_first_click(FirstClick::Safe(start)).unwrap(), 1);
            for index in 0..400 {
                let begun =
                    || Begun::new(&mut stream.cursor(), index, start, &PositionTarget::Guess);
                let plain = begun().round_by_round(&PositionTarget::Guess, &mut analyser).unwrap();
                let quick = begun().guess_by_guess(&mut analyser).unwrap();
                assert_eq!(quick, plain.map(|(position, _)| position), "{spec}, board {index}");
                found += usize::from(quick.is_some());
            }
        }
        assert!(found > 400, "{found}");
    }
}
