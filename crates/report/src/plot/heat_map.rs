//! The chart of a joint distribution.

use std::collections::BTreeMap;

use bbbv_generate::Metric;
use bbbv_study::{Distribution, Share};

use super::axis::{Axis, Scale};
use super::figure::Figure;
use super::mark::Mark;
use super::{Plot, PlotError, phrase, seed_label, source, undecided_label};
use crate::scene::INK;
use crate::wording;

/// More values than this along an axis are grouped into bins.
const MOST_BINS: u64 = 250;

/// Equal bins over one metric's values.
struct Bins {
    first: u64,
    width: u64,
    divisor: f64,
}

impl Bins {
    fn over(values: impl Iterator<Item = u64> + Clone, divisor: f64) -> Self {
        let (first, last) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
        let width =
            if last - first < MOST_BINS { 1 } else { (last - first).div_ceil(MOST_BINS / 4) };
        Self { first, width, divisor }
    }

    fn of(&self, value: u64) -> u64 {
        (value - self.first) / self.width
    }

    fn edge(&self, bin: u64) -> f64 {
        (self.first as f64 + bin as f64 * self.width as f64 - 0.5) / self.divisor
    }
}

pub(super) fn figure(
    plot: &Plot,
    joint: &Distribution,
    metric2: Metric,
) -> Result<Figure, PlotError> {
    let seen = || joint.shares.iter().filter(|share| share.probability > 0.0);
    let value2 = |share: &Share| share.value2.unwrap_or(0);
    let across =
        Bins::over(seen().map(|share| share.value), plot.divisor(joint.metric, joint.boards.size)?);
    let up = Bins::over(seen().map(value2), plot.divisor(metric2, joint.boards.size)?);
    let mut tiles = BTreeMap::<_, f64>::new();
    for share in seen() {
        *tiles.entry((across.of(share.value), up.of(value2(share)))).or_default() +=
            share.probability;
    }
    if tiles.is_empty() {
        return Err(PlotError::Empty);
    }

    let heights = tiles
        .values()
        .map(|&probability| plot.height(probability))
        .chain((!plot.log).then_some(0.0));
    let shades = Axis::fit("Probability".to_owned(), plot.height_scale(), heights);
    let tile = |(&(x, y), &probability): (&(u64, u64), &f64)| {
        let corners = [(across.edge(x), up.edge(y)), (across.edge(x + 1), up.edge(y + 1))];
        (corners, shades.share(plot.height(probability)))
    };
    let mark = Mark::Tiles(tiles.iter().map(tile).collect());
    let extent = mark.extent();
    let [x_label, y_label] =
        [joint.metric, metric2].map(|metric| plot.metric_label([metric].into_iter()));
    let scale = |bins: &Bins| if bins.divisor == 1.0 { Scale::Whole } else { Scale::Plain };
    Ok(Figure {
        title: format!("{y_label} against {x_label} on {}", wording::boards(joint.boards)),
        subtitle: phrase([
            Some(source(joint.method, joint.samples)),
            Some(seed_label(joint.seed)),
            undecided_label(joint.undecided),
            joint.correlation().map(|r| format!("correlation {}", wording::decimal(r, 3))),
            (across.width.max(up.width) > 1)
                .then(|| format!("summed over bins of {}×{} values", across.width, up.width)),
        ]),
        x: Axis::fit(x_label, scale(&across), extent.iter().map(|point| point.0)).with_margins(),
        y: Axis::fit(y_label, scale(&up), extent.iter().map(|point| point.1)).with_margins(),
        layers: vec![mark.layer(INK, None)],
        shades: Some(shades),
    })
}
