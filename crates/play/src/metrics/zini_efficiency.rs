//! 100 × 3BV / ZiNi, rounded down: the efficiency, in percent, that the greedy player reaches.

use super::definition::{Definition, MetricKind, Part, Source};

pub(super) const DEFINITION: Definition = Definition {
    name: "zini_efficiency",
    aliases: &[],
    label: "ZiNi efficiency (%)",
    kind: MetricKind::Bounded,
    source: Source::Player,
    cost: 26,
    bounds: |bbbv| 100..=(*bbbv.end()).max(1).saturating_mul(100),
    measure: |board| {
        // A board of only mines takes no clicks either way.
        Some((100 * board.part(Part::Bbbv)).checked_div(board.zini()).unwrap_or(100))
    },
    details: None,
};
