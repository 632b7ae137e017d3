//! Whether a player who guesses wins.

use super::definition::{Definition, MetricKind, Source};
use crate::{Reading, Readings, Subject};

pub(super) const DEFINITION: Definition = Definition {
    name: "win",
    aliases: &[],
    label: "Win",
    kind: MetricKind::YesNo { yes: "are won", no: "are lost" },
    source: Source::Guesser,
    cost: 400,
    bounds: |_| 0..=1,
    measure: |board| Some(board.score()?.is_won.into()),
    unrounded: None,
    details: Some(who_played),
};

pub(super) fn who_played(board: &mut Subject) -> Readings {
    let player = Reading::Named(board.player() as u64, board.player().name());
    vec![("player", player), ("fallbacks", Reading::Count(board.fallbacks()))]
}
