//! A shard: a histogram per density, with all that is needed to merge it and to know it is whole.

use std::io::{self, Read, Write};

use bbbv_formats::ReadError;
use bbbv_formats::table::{Row, Value};
use bbbv_generate::{Density, Mines, Spec, Stream, ValueRange};
use bbbv_study::{DensityGrid, Method, Question, Sample, Shard, Share, Tally};

use super::columns::{self, figure, optional};
use super::distribution;

/// Writes the raw counts of a shard, for [`read_shard`] and [`bbbv_study::merge`].
pub fn write_shard(out: impl Write, sample: &Sample) -> io::Result<()> {
    let (command, range, densities) = match &sample.question {
        Question::Distribution(_, range) | Question::Joint(_, range, _) => {
            ("dist", *range, Vec::new())
        }
        Question::Sweep(grid) => ("sweep", ValueRange::ALL, grid.points().to_vec()),
        _ => return Err(io::Error::other("this kind of sample has no CSV form")),
    };
    let (specs, checksum) = (sample.question.specs(), checksum(sample));
    let metric2 = sample.question.metric2();
    let record = |point: usize, share: &Share| {
        let (spec, tally) = (specs[point], &sample.tallies[point]);
        let mut shares = distribution::share_columns(spec.into(), sample.metric, metric2, share);
        if let (Some((density, _)), Some(column)) = (densities.get(point), shares.last_mut()) {
            column.1 = density.to_string();
        }
        [
            shares,
            distribution::extent_columns(
                tally.samples().to_string(),
                sample.planned_samples(),
                range,
            ),
            columns::solver([Some(sample.metric), metric2], tally.undecided, sample.solver_limit),
            columns::provenance(
                spec.first_click(),
                Method::Sample,
                Some(sample.seed),
                sample.shard,
            ),
            vec![
                ("command", command.to_owned()),
                ("points", specs.len().to_string()),
                ("total_samples", sample.total_samples.to_string()),
                ("total_openings", tally.openings.to_string()),
                ("total_lone", tally.lone.to_string()),
                ("checksum", checksum.clone()),
            ],
        ]
        .concat()
    };
    let records = sample.tallies.iter().enumerate().flat_map(|(point, tally)| {
        tally.shares(metric2.is_some()).into_iter().map(move |share| record(point, &share))
    });
    columns::write(out, &record(0, &Share::default()), records)
}

/// A CRC-32 of the figures that nothing else in the file can confirm. The prefix keeps it text.
fn checksum(sample: &Sample) -> String {
    let mut crc = crc32fast::Hasher::new();
    crc.update(format!("{} {} {}", sample.seed, sample.shard, sample.total_samples).as_bytes());
    crc.update(format!(" {}", columns::or_empty(sample.solver_limit)).as_bytes());
    if let Question::Sweep(grid) = &sample.question {
        grid.points().iter().for_each(|(density, _)| crc.update(format!(" {density}").as_bytes()));
    }
    for tally in &sample.tallies {
        crc.update(format!(" {} {} {}", tally.openings, tally.lone, tally.undecided).as_bytes());
        for (value, count) in tally.histogram.iter() {
            crc.update(format!(" {value}:{count}").as_bytes());
        }
    }
    format!("crc{:08x}", crc.finalize())
}

/// Reads what [`write_shard`] wrote. Refuses a file that was cut short, or whose figures were
/// rounded or changed.
pub fn read_shard(source: impl Read) -> Result<Sample, ReadError> {
    let (table, rows) = super::read_rows(source)?;
    if !table.has("checksum") {
        return Err(rows[0].place().error("this is not a shard; make shards with --shard K/N"));
    }
    read(&rows, Figures::Exact)
}

/// What a reader needs of the figures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figures {
    Exact,
    Rounded,
}

impl Figures {
    fn whole(self, row: &Row, name: &str) -> Result<u64, ReadError> {
        let value = row.require(name)?;
        if self == Self::Exact { value.exact() } else { value.whole() }
    }
}

pub(super) fn read(rows: &[Row], figures: Figures) -> Result<Sample, ReadError> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let truncated = |cause: &str| last.place().error(format!("the shard is truncated: {cause}"));
    if last.get("checksum").is_none_or(|sum| sum.text.len() < "crc00000000".len()) {
        return Err(truncated("its last row is cut short"));
    }
    let run = ["rows", "cols", "metric", "first_click", "start_row", "start_col", "seed", "shard"];
    columns::check_constant(rows, &run)?;
    columns::check_constant(
        rows,
        &["shards", "total_samples", "stream", "metric2", "solver_limit", "checksum"],
    )?;
    let stream = first.require("stream")?;
    if stream.whole()? != u64::from(Stream::VERSION) {
        return Err(stream.error("this version of bbbv does not know that stream"));
    }
    let (number, of) = (first.require("shard")?, first.require("shards")?);
    let shard = Shard::new(number.exact()?, of.exact()?).map_err(|error| number.error(error))?;

    let is_sweep = first.require("command")?.text.eq_ignore_ascii_case("sweep");
    let mut points = std::collections::BTreeMap::<Option<Density>, Vec<&Row>>::new();
    for row in rows {
        let density = is_sweep.then(|| columns::density(row.require("density")?)).transpose()?;
        points.entry(density).or_default().push(row);
    }
    let metric2 = optional(first, "metric2", columns::metric_named)?.filter(|_| !is_sweep);
    let question = match points.keys().flatten().copied().collect::<Vec<_>>() {
        densities if is_sweep => DensityGrid::list(spec(first)?, &densities)
            .map(Question::Sweep)
            .map_err(|error| first.place().error(error))?,
        _ => match (spec(first)?, distribution::range(first)?, metric2) {
            (spec, range, Some(metric2)) => Question::Joint(spec, range, metric2),
            (spec, range, None) => Question::Distribution(spec, range),
        },
    };
    let (seed, total) = (figures.whole(first, "seed")?, figures.whole(first, "total_samples")?);
    let mut sample = Sample::new(question, columns::metric(first)?, seed, total, shard);
    sample.solver_limit =
        optional(first, "solver_limit", |_| figures.whole(first, "solver_limit"))?;
    sample.tallies = points
        .values()
        .map(|rows| tally(rows, metric2.is_some(), figures))
        .collect::<Result<_, _>>()?;
    if figures == Figures::Rounded {
        return Ok(sample);
    }

    for ((rows, tally), spec) in points.values().zip(&sample.tallies).zip(sample.question.specs()) {
        rows.iter().try_for_each(|row| check_unrounded(row, spec))?;
        let (counted, stated) = (tally.samples(), figures.whole(rows[0], "samples")?);
        if counted != stated {
            return Err(truncated(&format!("column `count` adds up to {counted}, not {stated}")));
        }
    }
    let (found, planned) = (points.len() as u64, figures.whole(first, "points")?);
    if found != planned {
        return Err(truncated(&format!("column `density` has {found} of {planned} densities")));
    }
    let stated = first.require("checksum")?;
    if !stated.text.eq_ignore_ascii_case(&checksum(&sample)) {
        // Spreadsheets keep 15 digits, and write zeros for the rest.
        return Err(match seed >= 10u64.pow(15) && seed % 10 == 0 {
            true => first.require("seed")?.error("its last digits were rounded away"),
            false => stated.error("the figures have changed since the shard was written"),
        });
    }
    Ok(sample)
}

fn spec(row: &Row) -> Result<Spec, ReadError> {
    let mines = match optional(row, "mines", Value::exact)? {
        Some(mines) => Mines::Count(mines),
        None => Mines::Bernoulli(columns::density(row.require("density")?)?),
    };
    Spec::from_parts(columns::size(row)?, mines, columns::first_click(row)?)
        .map_err(|error| row.place().error(error))
}

fn tally(rows: &[&Row], is_joint: bool, figures: Figures) -> Result<Tally, ReadError> {
    let whole = |name| figures.whole(rows[0], name);
    let (openings, lone) = (whole("total_openings")?.into(), whole("total_lone")?.into());
    let undecided = optional(rows[0], "undecided", |_| whole("undecided"))?.unwrap_or(0);
    let mut tally = Tally { openings, lone, undecided, ..Tally::default() };
    for row in rows {
        let value2 = is_joint.then(|| figures.whole(row, "value2")).transpose()?;
        let (value, count) =
            (Tally::key(figures.whole(row, "value")?, value2), figures.whole(row, "count")?);
        if tally.histogram.count(value) > 0 {
            return Err(row.require("value")?.error("the value is listed twice"));
        }
        if tally.samples().checked_add(count).is_none() {
            return Err(row.require("count")?.error("the counts are too large to add up"));
        }
        tally.histogram.add(value, count);
    }
    Ok(tally)
}

/// Rounding shows first in the probabilities, and says that a spreadsheet has rewritten the file.
fn check_unrounded(row: &Row, expected: Spec) -> Result<(), ReadError> {
    if spec(row)? != expected {
        return Err(row.require("density")?.error("it was rounded, and no longer gives `mines`"));
    }
    let whole = |name| Figures::Exact.whole(row, name);
    let probability = whole("count")? as f64 / whole("samples")? as f64;
    for (name, value) in [("probability", probability), ("log10_probability", probability.log10())]
    {
        if !value.is_finite() {
            continue;
        }
        let found = row.require(name)?;
        if (found.number()? - value).abs() > 1e-10 * value.abs() {
            let cause = format!("{} is rounded or changed from {}", found.text, figure(value));
            return Err(found.error(format!("{cause}; merge the shard as bbbv wrote it")));
        }
    }
    Ok(())
}
