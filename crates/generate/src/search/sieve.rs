//! Tests stretches of candidate boards against the target, the cheapest condition first.

use std::ops::Range;

use bbbv_play::Measurer;

use super::{Found, Search};
use crate::exact::Class;
use crate::scan::{Part, Scanner};
use crate::{Board, FirstClick, Metric};

/// How a board fell short. The least is the nearest: one that failed a later test, and then by less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    NeedsGuess,
    Zini { distance: u64, value: u64 },
    Bbbv { distance: u32, value: u32 },
}

impl Miss {
    pub(super) const FARTHEST: Self = Self::Bbbv { distance: u32::MAX, value: 0 };

    pub(super) fn measured(self) -> (Metric, u64) {
        match self {
            Self::NeedsGuess => (Metric::NoGuess, 0),
            Self::Zini { value, .. } => (Metric::Zini, value),
            Self::Bbbv { value, .. } => (Metric::Bbbv, value.into()),
        }
    }
}

/// What a stretch of candidates held.
pub(super) struct Stretch {
    pub(super) indices: Range<u64>,
    pub(super) hits: Vec<Found>,
    pub(super) nearest: Miss,
    /// A board on which the solver gave up. Nothing after it was looked at.
    pub(super) undecided: Option<u64>,
}

/// One thread's working memory.
pub(super) struct Sieve<'a> {
    search: &'a Search,
    /// Where the candidates come from, if not from the stream.
    class: Option<&'a Class>,
    scanner: Option<Scanner>,
    measurer: Measurer,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(search: &'a Search, class: Option<&'a Class>) -> Self {
        let measurer = search.runner.measurer(search.solver_limit);
        Self { search, class, scanner: None, measurer }
    }

    /// Finds the first `most` qualifying boards among `indices`.
    pub(super) fn examine(&mut self, indices: Range<u64>, most: u64) -> Stretch {
        let Self { search, class, scanner, measurer } = self;
        let mut stretch = Stretch {
            indices: indices.clone(),
            hits: Vec::new(),
            nearest: Miss::FARTHEST,
            undecided: None,
        };
        let is_done =
            |stretch: &Stretch| stretch.undecided.is_some() || stretch.hits.len() as u64 >= most;
        let mut consider =
            |stretch: &mut Stretch, index, board| match miss(search, measurer, &board) {
                Ok(None) => stretch.hits.push(Found { index, board }),
                Ok(Some(miss)) => stretch.nearest = stretch.nearest.min(miss),
                Err(Undecided) => stretch.undecided = Some(index),
            };
        let (Some(range), None) = (&search.target.bbbv, &class) else {
            let boards: Box<dyn Iterator<Item = Board>> = match class {
                Some(class) => Box::new(
                    indices.clone().flat_map(|index| class.board(search.stream.seed(), index)),
                ),
                None => Box::new(search.stream.boards_from(indices.start)),
            };
            for (index, board) in indices.zip(boards) {
                consider(&mut stretch, index, board);
                if is_done(&stretch) {
                    break;
                }
            }
            return stretch;
        };

        let narrow = |bound: &u64| u32::try_from(*bound).unwrap_or(u32::MAX);
        let (low, high) = (narrow(range.start()), narrow(range.end()));
        let distance = |value: u32| low.saturating_sub(value) | value.saturating_sub(high);
        let scanner =
            scanner.get_or_insert_with(|| Scanner::new(search.stream.spec().size(), Part::Bbbv));
        scanner.scan(&search.stream, indices, |batch| {
            let best = if let Miss::Bbbv { distance, .. } = stretch.nearest { distance } else { 0 };
            // Most batches hold nothing new, which this test finds out with vector instructions.
            if !batch.values.iter().fold(false, |any, &value| any | (distance(value) <= best)) {
                return;
            }
            for (at, &value) in batch.values.iter().enumerate() {
                match distance(value) {
                    _ if is_done(&stretch) => return,
                    0 => consider(&mut stretch, batch.first + at as u64, batch.board(at)),
                    distance => {
                        stretch.nearest = stretch.nearest.min(Miss::Bbbv { distance, value })
                    }
                }
            }
        });
        stretch
    }
}

struct Undecided;

/// How a board whose 3BV is right falls short, if it does.
fn miss(
    search: &Search,
    measurer: &mut Measurer,
    board: &Board,
) -> Result<Option<Miss>, Undecided> {
    let start = search.stream.spec().first_click().map(FirstClick::cell);
    let mut measure = |metric| {
        measurer.measure(board, metric, start).expect("the search was checked").ok_or(Undecided)
    };
    if let Some(range) = &search.target.zini {
        let value = measure(Metric::Zini)?;
        let distance = range.start().saturating_sub(value) | value.saturating_sub(*range.end());
        if distance > 0 {
            return Ok(Some(Miss::Zini { distance, value }));
        }
    }
    Ok((search.target.no_guess && measure(Metric::NoGuess)? == 0).then_some(Miss::NeedsGuess))
}
