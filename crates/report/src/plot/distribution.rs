//! The chart of one or more distributions.

use bbbv_generate::{Metric, ValueRange};
use bbbv_study::{Distribution, Method, Share};

use super::axis::{Axis, Scale};
use super::figure::Figure;
use super::mark::{DASHED, DOTTED, Layer, Mark};
use super::{
    PALETTE, Plot, PlotError, faint, phrase, seed_label, series_style, shared, source,
    undecided_label,
};
use crate::scene::{INK, rgb};
use crate::wording;

/// More bars than this are grouped into bins.
const MOST_BARS: u64 = 400;

/// One value or one bin of values, in the units of the axes.
struct Bar {
    /// Its place among all bins, seen or not.
    slot: u64,
    middle: f64,
    width: f64,
    height: f64,
    interval: (f64, f64),
}

/// The values to a bin. Counts of sampled values say little once they are spread thin.
fn bin_width(distribution: &Distribution) -> u64 {
    let shares = &distribution.shares;
    let span = shares[shares.len() - 1].value - shares[0].value;
    let bins = (2.0 * (distribution.samples as f64).sqrt()).clamp(20.0, 120.0) as u64;
    if span < MOST_BARS || matches!(distribution.method, Method::Exact | Method::Walk) {
        1
    } else {
        span.div_ceil(bins)
    }
}

fn bars(plot: &Plot, distribution: &Distribution, divisor: f64) -> Vec<Bar> {
    let (width, start) = (bin_width(distribution), distribution.shares[0].value);
    let slot = |share: &Share| (share.value - start) / width;
    let height = |probability: f64| plot.height(probability * divisor / width as f64);
    let bar = |bin: &[Share]| {
        let counts = bin.iter().filter_map(|share| u64::try_from(share.count.as_ref()?).ok());
        let count = counts.fold(0, u64::saturating_add);
        let pooled = || Share::counted(0, count.min(distribution.samples), 0, distribution.samples);
        let share = if bin.len() == 1 { bin[0].clone() } else { pooled() };
        let first = start + slot(&bin[0]) * width;
        Bar {
            slot: slot(&bin[0]),
            middle: (first as f64 + (width - 1) as f64 / 2.0) / divisor,
            width: width as f64 / divisor,
            // The rarest probabilities exist only as logarithms.
            height: if plot.log {
                share.log10_probability + height(1.0)
            } else {
                height(share.probability)
            },
            interval: (height(share.interval.0), height(share.interval.1)),
        }
    };
    distribution.shares.chunk_by(|a, b| slot(a) == slot(b)).map(bar).collect()
}

/// Bars with their intervals, the mean and the quantiles.
fn detailed(distribution: &Distribution, bars: &[Bar], divisor: f64, label: String) -> Vec<Layer> {
    let half = if bars[bars.len() - 1].slot < 100 { 0.44 } else { 0.5 };
    let boxes =
        bars.iter().map(|b| (b.middle - half * b.width, b.middle + half * b.width, b.height));
    let whiskers = bars.iter().map(|bar| (bar.middle, bar.interval.0, bar.interval.1));
    let mut layers = vec![
        Mark::Bars(boxes.collect()).layer(rgb(0x9ccbe8), Some(label)),
        Mark::Whiskers(whiskers.collect()).layer(PALETTE[0], Some("95% interval".to_owned())),
    ];
    if distribution.method == Method::Exact {
        layers.pop();
    }
    let percentiles = [5, 50, 95].map(|percent| distribution.percentile(percent));
    if let (Some(mean), [Some(low), Some(median), Some(high)]) =
        (distribution.mean().filter(|_| distribution.metric != Metric::NoGuess), percentiles)
    {
        let at = |value: u64| value as f64 / divisor;
        let shown =
            |v: u64| if divisor == 1.0 { wording::grouped(v) } else { wording::rounded(at(v)) };
        layers.extend([
            Mark::Rules(vec![mean / divisor], None)
                .layer(PALETTE[1], Some(format!("Mean {}", wording::rounded(mean / divisor)))),
            Mark::Rules(vec![at(median)], DASHED)
                .layer(INK, Some(format!("Median {}", shown(median)))),
            Mark::Rules(vec![at(low), at(high)], DOTTED)
                .layer(INK, Some(format!("5% and 95%: {} and {}", shown(low), shown(high)))),
        ]);
    }
    layers
}

/// A curve inside its interval, broken where no value was seen. It has a `method` if others differ.
fn outlined(index: usize, method: Option<Method>, bars: &[Bar], label: String) -> Vec<Layer> {
    // Methods that agree draw the same curve, and must not hide one another.
    let (colour, dash) = series_style(index);
    let dash = match method {
        Some(Method::Walk) => DASHED,
        Some(Method::Exact) => DOTTED,
        _ => dash,
    };
    let pieces = || bars.chunk_by(|a, b| a.slot + 1 == b.slot).map(<[Bar]>::iter);
    let band = pieces().map(|bars| bars.map(|b| (b.middle, b.interval.0, b.interval.1)).collect());
    let curve = pieces().map(|bars| bars.map(|bar| (bar.middle, bar.height)).collect());
    vec![
        Mark::Band(band.collect()).layer(faint(colour), None),
        Mark::Curve(curve.collect(), dash).layer(colour, Some(label)),
    ]
}

pub(super) fn figure(plot: &Plot, all: &[&Distribution]) -> Result<Figure, PlotError> {
    let traits: Vec<[String; 4]> = all
        .iter()
        .map(|one| {
            let (boards, metric) = (wording::boards(one.boards), one.metric.label().to_owned());
            [boards, metric, source(one.method, one.samples), seed_label(one.seed)]
        })
        .collect();
    let common = |part: usize| shared(traits.iter().map(|own| own[part].clone()));

    let method = shared(all.iter().map(|one| one.method));
    let mut layers = Vec::new();
    for (index, (one, label)) in all.iter().zip(plot.legend_labels(&traits)).enumerate() {
        let divisor = plot.divisor(one.metric, one.boards.size)?;
        let bars = bars(plot, one, divisor);
        layers.extend(match all.len() {
            1 if plot.labels.is_empty() => {
                detailed(one, &bars, divisor, "Share of boards".to_owned())
            }
            1 => detailed(one, &bars, divisor, label),
            _ => outlined(index, method.is_none().then_some(one.method), &bars, label),
        });
    }

    let extent: Vec<_> = layers.iter().flat_map(|layer| layer.mark.extent()).collect();
    let x_label = plot.metric_label(all.iter().map(|one| one.metric));
    let y_label = if plot.per_cell { "Probability density" } else { "Probability" }.to_owned();
    let x_scale = if plot.per_cell { Scale::Plain } else { Scale::Whole };
    let heights = extent.iter().map(|point| point.1).chain((!plot.log).then_some(0.0));
    let binned = all.iter().map(|one| bin_width(one)).max().filter(|&width| width > 1);
    let range = shared(all.iter().map(|one| one.range)).filter(|&range| range != ValueRange::ALL);
    Ok(Figure {
        title: match common(0) {
            Some(boards) => format!("{x_label} on {boards}"),
            None => format!("Distribution of {x_label}"),
        },
        subtitle: phrase([
            common(2),
            common(3),
            undecided_label(all.iter().map(|one| one.undecided).fold(0, u64::saturating_add)),
            range.map(|range| format!("values {range} only")),
            binned.map(|width| format!("averaged over bins of up to {width} values")),
            (all.len() > 1 && method != Some(Method::Exact))
                .then(|| "95% intervals shaded".to_owned()),
        ]),
        x: Axis::fit(x_label, x_scale, extent.iter().map(|point| point.0)).with_margins(),
        y: Axis::fit(y_label, plot.height_scale(), heights).with_headroom(),
        layers,
        shades: None,
    })
}
