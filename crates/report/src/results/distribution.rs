//! A distribution: a row per value.

use std::io::{self, Write};

use bbbv_formats::ReadError;
use bbbv_formats::table::{Row, Value};
use bbbv_generate::{Metric, Mines, ValueRange};
use bbbv_study::{Boards, Distribution, Method, Shard, Share};

use super::columns::{self, Record, figure, optional, or_empty};

/// The first columns of a row, up to `density`.
pub(super) fn share_columns(
    boards: Boards,
    metric: Metric,
    metric2: Option<Metric>,
    share: &Share,
) -> Record {
    let (mines, density) = match (boards.mines, boards.size) {
        (Some(Mines::Bernoulli(density)), _) => (None, Some(density.to_string())),
        (Some(Mines::Count(mines)), size) => {
            (Some(mines), size.map(|size| figure(mines as f64 / size.cells() as f64)))
        }
        _ => (None, None),
    };
    let mut record = vec![
        ("rows", or_empty(boards.size.map(|size| size.rows()))),
        ("cols", or_empty(boards.size.map(|size| size.cols()))),
        ("mines", or_empty(mines)),
        ("metric", metric.to_string()),
        ("value", share.value.to_string()),
    ];
    if let Some(metric2) = metric2 {
        record.extend([("metric2", metric2.to_string()), ("value2", or_empty(share.value2))]);
    }
    let log10 = Some(share.log10_probability).filter(|log10| log10.is_finite());
    record.extend([
        ("count", or_empty(share.count.as_ref())),
        ("probability", figure(share.probability)),
        ("log10_probability", or_empty(log10.map(figure))),
        ("ci_low", figure(share.interval.0)),
        ("ci_high", figure(share.interval.1)),
        ("density", or_empty(density)),
    ]);
    record
}

/// The columns that say how much of the distribution is there.
pub(super) fn extent_columns(samples: String, planned: u64, range: ValueRange) -> Record {
    vec![
        ("samples", samples),
        ("planned_samples", or_empty((planned > 0).then_some(planned))),
        ("range", or_empty((range != ValueRange::ALL).then_some(range))),
    ]
}

pub(super) fn write(out: impl Write, from: &Distribution) -> io::Result<()> {
    let record = |share: &Share| {
        [
            share_columns(from.boards, from.metric, from.metric2, share),
            extent_columns(
                columns::samples(from.population.as_ref(), from.samples),
                from.planned_samples,
                from.range,
            ),
            vec![
                ("accuracy", or_empty(from.accuracy)),
                ("converged", or_empty(share.converged.map(u8::from))),
            ],
            columns::solver([Some(from.metric), from.metric2], from.undecided, from.solver_limit),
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
    columns::check_constant(
        rows,
        &["rows", "cols", "mines", "metric", "metric2", "method", "samples", "undecided"],
    )?;
    let first = &rows[0];
    let mut read = Distribution::new(
        columns::boards(first)?,
        columns::metric(first)?,
        columns::method(first)?,
    );
    read.seed = columns::seed(first);
    read.range = range(first)?;
    read.metric2 = optional(first, "metric2", columns::metric_named)?;
    read.undecided = optional(first, "undecided", Value::whole)?.unwrap_or_default();
    read.solver_limit = optional(first, "solver_limit", Value::whole)?;
    read.accuracy = optional(first, "accuracy", Value::number)?;
    read.planned_samples = optional(first, "planned_samples", Value::whole)?.unwrap_or_default();
    if read.method == Method::Exact {
        read.population = Some(columns::big(first.require("samples")?)?);
    } else if let Some(samples) = first.get("samples") {
        read.samples = samples.whole()?;
    } else {
        let add = |sum: u64, row: &Row| {
            Ok::<_, ReadError>(sum.saturating_add(row.require("count")?.whole()?))
        };
        read.samples = rows.iter().try_fold(0, add)?;
    }

    let mut shares = std::collections::BTreeMap::new();
    for row in rows {
        let value = row.require("value")?;
        let mut share = share(row, value.whole()?, &read)?;
        share.value2 = read.metric2.map(|_| row.require("value2")?.whole()).transpose()?;
        if shares.insert((share.value, share.value2), share).is_some() {
            return Err(value.error("the value is listed twice"));
        }
    }
    read.shares = shares
        .into_values()
        .filter(|share| share.log10_probability.is_finite() || read.undecided > 0)
        .collect();
    Ok(read)
}

/// Counts and logarithms survive a spreadsheet better than small probabilities, which it may
/// round to 0.
fn share(row: &Row, value: u64, of: &Distribution) -> Result<Share, ReadError> {
    if of.method == Method::Walk {
        let (mut share, log) = (Share::default(), row.require("log10_probability")?);
        (share.value, share.log10_probability) = (value, log.number()?);
        if !(-1e9..=0.0).contains(&share.log10_probability) {
            return Err(log.error("it is the logarithm of no probability"));
        }
        share.probability = 10f64.powf(share.log10_probability);
        let end = |name| {
            Ok::<_, ReadError>(
                optional(row, name, Value::number)?
                    .filter(|&end| end > 0.0)
                    .unwrap_or(share.probability),
            )
        };
        share.interval = (end("ci_low")?, end("ci_high")?);
        share.converged = optional(row, "converged", Value::whole)?.map(|flag| flag == 1);
        return Ok(share);
    }
    let field = row.require("count")?;
    match (&of.population, columns::big(field)?) {
        (Some(boards), count) if count <= *boards => Ok(Share::exact(value, count, boards)),
        (None, count) if count <= of.samples.into() => {
            Ok(Share::counted(value, field.whole()?, of.undecided, of.samples))
        }
        _ => Err(field.error("more than the samples")),
    }
}
