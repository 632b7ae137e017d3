//! A sweep: a row per density.

use std::io::{self, Write};

use bbbv_formats::ReadError;
use bbbv_formats::table::{Row, Value};
use bbbv_study::{Method, Shard, Sweep, SweepPoint};

use super::columns::{self, figure, optional, or_empty};

pub(super) fn write(out: impl Write, sweep: &Sweep) -> io::Result<()> {
    let maybe = |value: Option<f64>| or_empty(value.map(figure));
    let record = |point: &SweepPoint| {
        let figures = vec![
            ("rows", sweep.size.rows().to_string()),
            ("cols", sweep.size.cols().to_string()),
            ("density", point.density.to_string()),
            ("mines", or_empty(point.mines)),
            ("metric", sweep.metric.to_string()),
            ("samples", columns::samples(point.population.as_ref(), point.samples)),
            ("mean", figure(point.mean)),
            ("sd", maybe(point.sd)),
            ("se", maybe(point.se)),
            ("min", point.min.to_string()),
            ("p05", point.p05.to_string()),
            ("median", point.median.to_string()),
            ("p95", point.p95.to_string()),
            ("max", point.max.to_string()),
            ("ci_low", maybe(point.interval.map(|ends| ends.0))),
            ("ci_high", maybe(point.interval.map(|ends| ends.1))),
            ("mean_openings", maybe(point.mean_openings)),
            ("mean_lone", maybe(point.mean_lone)),
            (
                "planned_samples",
                or_empty((sweep.planned_samples > 0).then_some(sweep.planned_samples)),
            ),
        ];
        [
            figures,
            columns::solver([Some(sweep.metric), None], point.undecided, sweep.solver_limit),
            columns::provenance(sweep.first_click, sweep.method, sweep.seed, Shard::WHOLE),
        ]
        .concat()
    };
    columns::write(out, &record(&SweepPoint::default()), sweep.points.iter().map(record))
}

pub(super) fn read(rows: &[Row]) -> Result<Sweep, ReadError> {
    columns::check_constant(rows, &["rows", "cols", "metric", "method", "first_click"])?;
    let first = &rows[0];
    let (size, first_click) = (columns::size(first)?, columns::first_click(first)?);
    let mut sweep = Sweep::new(size, first_click, columns::metric(first)?, columns::method(first)?);
    sweep.seed = columns::seed(first);
    sweep.planned_samples = optional(first, "planned_samples", Value::whole)?.unwrap_or_default();
    sweep.solver_limit = optional(first, "solver_limit", Value::whole)?;
    sweep.points = rows.iter().map(point).collect::<Result<_, _>>()?;
    sweep.points.sort_by_key(|point| (point.density, point.mines));
    Ok(sweep)
}

fn point(row: &Row) -> Result<SweepPoint, ReadError> {
    let whole = |name| row.require(name)?.whole();
    let number = |name| optional(row, name, Value::number);
    let mut point = SweepPoint::default();
    point.density = columns::density(row.require("density")?)?;
    point.mines = optional(row, "mines", Value::whole)?.map(|mines| mines as usize);
    match columns::method(row)? {
        Method::Exact => point.population = Some(columns::big(row.require("samples")?)?),
        _ => point.samples = whole("samples")?,
    }
    point.undecided = optional(row, "undecided", Value::whole)?.unwrap_or_default();
    (point.min, point.max) = (whole("min")?, whole("max")?);
    (point.p05, point.median, point.p95) = (whole("p05")?, whole("median")?, whole("p95")?);
    (point.sd, point.se) = (number("sd")?, number("se")?);
    point.interval = number("ci_low")?.zip(number("ci_high")?);
    (point.mean_openings, point.mean_lone) = (number("mean_openings")?, number("mean_lone")?);
    let mean = row.require("mean")?;
    point.mean = mean.number()?;
    // This catches a decimal comma that was taken for a thousands separator, and the reverse.
    if point.mean < point.min as f64 * 0.99 || point.mean > point.max as f64 * 1.01 {
        return Err(mean.error(format!("{} is not between `min` and `max`", point.mean)));
    }
    Ok(point)
}
