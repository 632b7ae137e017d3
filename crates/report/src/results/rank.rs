//! Ranks: a row per board.

use std::io::{self, Write};

use bbbv_study::Rank;

use super::columns::{self, figure, or_empty};

/// Writes a row for each rank. The interval is that of the smaller probability.
pub fn write_ranks(out: impl Write, ranks: &[Rank]) -> io::Result<()> {
    let record = |rank: &Rank| {
        vec![
            ("rows", rank.spec.size().rows().to_string()),
            ("cols", rank.spec.size().cols().to_string()),
            ("mines", or_empty(rank.spec.mine_count())),
            ("bbbv", rank.bbbv.to_string()),
            ("p_at_most", figure(rank.p_at_most)),
            ("p_at_least", figure(rank.p_at_least)),
            ("method", rank.method.name().to_owned()),
            ("ci_low", figure(rank.interval.0)),
            ("ci_high", figure(rank.interval.1)),
        ]
    };
    ranks
        .first()
        .map_or(Ok(()), |first| columns::write(out, &record(first), ranks.iter().map(record)))
}
