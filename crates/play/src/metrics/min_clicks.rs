//! The fewest clicks with flags and chords.

use super::definition::{Definition, MetricKind, Source, clicks_within_bbbv};
use crate::{Reading, Readings, Subject};

pub(super) const DEFINITION: Definition = Definition {
    name: "min_clicks",
    aliases: &[],
    label: "Fewest clicks",
    kind: MetricKind::Count,
    source: Source::Search,
    cost: 8000,
    bounds: clicks_within_bbbv,
    measure: |board| board.min_clicks().count(),
    unrounded: None,
    details: Some(known_bounds),
};

fn known_bounds(board: &mut Subject) -> Readings {
    let (low, high) = board.min_clicks().bounds().into_inner();
    vec![("min_clicks_low", Reading::Count(low)), ("min_clicks_high", Reading::Count(high))]
}
