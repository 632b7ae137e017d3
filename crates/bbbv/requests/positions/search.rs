//! Plays one board after another, on all cores, until there are enough positions.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bbbv_generate::{Cursor, PositionTarget, Size, Stream};
use bbbv_play::{Analyser, AnalysisError, Explanation, PlayError};
use bbbv_report::wording::{counted, grouped};

use super::Positions;
use super::puzzle::Puzzle;
use super::split::fingerprint;
use crate::{Context, Division, Error, ErrorKind, Message, Request, Result};

/// The fingerprints of the views that have been given.
#[derive(Default)]
pub(super) struct Views(Mutex<HashSet<u128>>);

impl Views {
    fn lock(&self) -> MutexGuard<'_, HashSet<u128>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's part of a search.
struct Finder<'a> {
    request: &'a Positions,
    stream: &'a Stream,
    cursor: Cursor,
    target: &'a PositionTarget,
    given: &'a Views,
    /// For the game itself, which needs no endgame.
    playing: Analyser,
    answering: Analyser,
}

impl Finder<'_> {
    fn puzzle(&mut self, index: u64) -> std::result::Result<Option<Puzzle>, AnalysisError> {
        let Some((position, logic)) =
            self.cursor.position(index, self.target, &mut self.playing)?
        else {
            return Ok(None);
        };
        let Positions { hardest, with_hint, unique, split, .. } = self.request;
        // This only saves the answers. What counts is the test that is made in order.
        let is_given = *unique && self.given.lock().contains(&fingerprint(&position));
        if is_given || split.as_ref().is_some_and(|split| !split.has(&position)) {
            return Ok(None);
        }
        let needs_hint = *with_hint || hardest.is_some();
        let hint = needs_hint.then(|| self.answering.hint_in_a_game(&position)).transpose()?;
        Ok(Some(Puzzle {
            hardest: logic.and(hint.as_ref()).map(Explanation::hardest),
            hint: hint.filter(|_| *with_hint),
            analysis: self.answering.analyse(&position)?,
            position,
            logic,
            board: self.cursor.board(index),
            first_click: self.stream.spec().first_click().ok_or(PlayError::NoStart)?,
            seed: self.stream.seed(),
            index,
        }))
    }
}

impl Positions {
    /// How its work can be shared out, unless it cannot.
    ///
    /// # Errors
    /// If a setting makes no sense.
    #[doc(hidden)]
    pub fn division(&self, context: &Context) -> Result<Option<Division>> {
        self.validate()?;
        // One part would not know the views of another.
        if self.unique {
            return Ok(None);
        }
        Ok(Some(Division {
            seed: context.seed_or_fresh(self.seed)?,
            method: None,
            count: self.count,
            start_index: self.start_index,
            most_misses: Some(self.most_misses(self.size()?)),
        }))
    }

    fn most_misses(&self, size: Size) -> u64 {
        self.max_attempts.unwrap_or_else(|| a_minutes_boards(size))
    }

    /// Has the threads `finish` each position, and hands the results to `take` in order.
    pub(super) fn each<T: Send>(
        &self,
        given: &Views,
        context: &Context,
        finish: fn(Puzzle) -> T,
        take: &mut dyn FnMut(T) -> Result,
    ) -> Result {
        self.validate()?;
        let stream = &Stream::new(self.boards.spec(true)?, context.seed_or_fresh(self.seed)?);
        let target = &self.target()?;
        let most = self.most_misses(stream.spec().size());
        let mut found = 0;
        let mut next_index = self.start_index;
        let mut end = Ok(());
        context.runner.in_order(
            self.start_index..if self.count == 0 { 0 } else { self.end_index.unwrap_or(u64::MAX) },
            16,
            || {
                let playing = self.limits.without_endgame().analyser(context);
                let mut finder = Finder {
                    request: self,
                    stream,
                    cursor: stream.cursor(),
                    target,
                    given,
                    playing,
                    answering: self.limits.analyser(context),
                };
                let finish = move |puzzle: Puzzle| {
                    (self.unique.then(|| fingerprint(&puzzle.position)), finish(puzzle))
                };
                move |index| (index, finder.puzzle(index).map(|puzzle| puzzle.map(finish)))
            },
            |(index, made)| {
                end = match made {
                    Ok(Some((view, item))) if view.is_none_or(|view| given.lock().insert(view)) => {
                        found += 1;
                        next_index = index + 1;
                        take(item)
                    }
                    Ok(_) if index + 1 - next_index < most => Ok(()),
                    Ok(_) => Err(none_found(most, found, self.unique)),
                    Err(error) => Err(unplayable(index, error)),
                };
                context.runner.report(found, self.count, index + 1 - self.start_index, "boards");
                if end.is_err() || found == self.count {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        end?;
        if found < self.count {
            context.check_stop()?;
            self.end_index
                .ok_or_else(|| Error::usage("the stream ends there; lower <start_index>"))?;
        }
        let boards = counted(next_index - self.start_index, "board");
        let account = Message::new(format!("{} from {boards}", counted(found, "position")));
        context.account(
            account.then(format!("\nthe same seed continues with <start_index={next_index}>")),
        );
        Ok(())
    }
}

/// About as many boards of `size` as can be played in a minute. A game has about as many rounds as the
/// board has cells on a side, and each round looks at every cell.
fn a_minutes_boards(size: Size) -> u64 {
    let cells = size.cells() as u64;
    1 + 600_000_000 / ((cells + 50) * (cells.isqrt() + 10))
}

fn unplayable(index: u64, error: AnalysisError) -> Error {
    match error {
        AnalysisError::Undecided => Error::at(ErrorKind::Target, format!("board {index}"), error)
            .then("; raise <solver_limit>"),
        _ => Error::impossible(error),
    }
}

fn none_found(attempts: u64, found: u64, is_unique: bool) -> Error {
    let wanted = if is_unique { "a new view" } else { "such a position" };
    let facts = format!(
        "none of {} in a row gave {wanted}, after {} that did",
        counted(attempts, "board"),
        grouped(found)
    );
    Error::new(ErrorKind::Target, Message::new(facts))
        .then("; change the boards, <kind>, <logic> or <hardest>, or raise <max_attempts>")
}
