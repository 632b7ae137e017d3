//! Whether logic alone clears the board.

use super::definition::{Definition, MetricKind, Source};
use crate::{Metric, Reading, Readings, Subject};

pub(super) const DEFINITION: Definition = Definition {
    name: "no_guess",
    aliases: &[],
    label: "No-guess",
    kind: MetricKind::YesNo { yes: "need no guess", no: "need a guess" },
    source: Source::Solver,
    cost: 40,
    bounds: |_| 0..=1,
    measure: |board| Some(board.solved()?.is_cleared.into()),
    unrounded: None,
    details: Some(how_far_logic_got),
};

fn how_far_logic_got(board: &mut Subject) -> Readings {
    let cleared = match board.solved() {
        Some(solved) => Reading::Share { part: solved.opened, whole: solved.safe_cells.max(1) },
        None => Reading::Undecided,
    };
    vec![(Metric::Logic.name(), board.reading(Metric::Logic)), ("cleared", cleared)]
}
