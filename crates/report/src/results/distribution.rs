//! A distribution: a row per value.

use std::io::{self, Write};

use bbbv_formats::ReadError;
use bbbv_formats::table::{Row, Value};
use bbbv_generate::{Metric, Mines};
use bbbv_study::{Boards, Distribution, Shard, Share, ValueRange};

use super::columns::{self, Record, figure, optional, or_empty};

/// The first columns of a row, up to `density`.
pub(super) fn share_columns(boards: Boards, metric: Metric, share: &Share) -> Record {
    let (mines, density) = match (boards.mines, boards.size) {
        (Some(Mines::Bernoulli(density)), _) => (None, Some(density.to_string())),
        (Some(Mines::Count(mines)), size) => {
            (Some(mines), size.map(|size| figure(mines as f64 / size.cells() as f64)))
        }
        _ => (None, None),
    };
    vec![
        ("rows", or_empty(boards.size.map(|size| size.rows()))),
        ("cols", or_empty(boards.size.map(|size| size.cols()))),
        ("mines", or_empty(mines)),
        ("metric", metric.to_string()),
        ("value", share.value.to_string()),
        ("count", share.count.to_string()),
        ("probability", figure(share.probability)),
        ("log10_probability", figure(share.log10_probability)),
        ("ci_low", figure(share.interval.0)),
        ("ci_high", figure(share.interval.1)),
        ("density", or_empty(density)),
    ]
}

/// The columns that say how much of the distribution is there.
pub(super) fn extent_columns(samples: u64, planned: u64, range: ValueRange) -> Record {
    vec![
        ("samples", samples.to_string()),
        ("planned_samples", planned.to_string()),
        ("range", or_empty((range != ValueRange::ALL).then_some(range))),
    ]
}

pub(super) fn write(out: impl Write, from: &Distribution) -> io::Result<()> {
    let record = |share: &Share| {
        [
            share_columns(from.boards, from.metric, share),
            extent_columns(from.samples, from.planned_samples, from.range),
            columns::provenance(from.boards.first_click, from.method, from.seed, Shard::WHOLE),
        ]
        .concat()
    };
    columns::write(out, &record(&Share::default()), from.shares.iter().map(record))
}

pub(super) fn range(row: &Row) -> Result<ValueRange, ReadError> {
    let read = |value: Value| {
        value.digits().as_deref().unwrap_or(value.text).parse().map_err(|error| value.error(error))
    };
    Ok(optional(row, "range", read)?.unwrap_or(ValueRange::ALL))
}

pub(super) fn read(rows: &[Row]) -> Result<Distribution, ReadError> {
    columns::check_constant(rows, &["rows", "cols", "mines", "metric", "method", "samples"])?;
    let first = &rows[0];
    let mut read = Distribution::new(
        columns::boards(first)?,
        columns::metric(first)?,
        columns::method(first)?,
    );
    read.seed = columns::seed(first);
    read.range = range(first)?;

    let mut counts = Vec::new();
    for row in rows {
        counts.push((row.require("value")?.whole()?, row.require("count")?.whole()?, row));
    }
    counts.sort_by_key(|&(value, ..)| value);
    if let Some(pair) = counts.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(pair[1].2.require("value")?.error("the value is listed twice"));
    }
    let counted = counts.iter().fold(0, |sum: u64, &(_, count, _)| sum.saturating_add(count));
    read.samples = optional(first, "samples", Value::whole)?.unwrap_or(counted);
    read.planned_samples =
        optional(first, "planned_samples", Value::whole)?.unwrap_or(read.samples);

    // Counts survive a spreadsheet better than small probabilities, which it may round to 0.
    for (value, count, row) in counts.into_iter().filter(|&(_, count, _)| count > 0) {
        if count > read.samples {
            return Err(row.require("count")?.error("more than the samples"));
        }
        read.shares.push(Share::counted(value, count, read.samples));
    }
    Ok(read)
}
