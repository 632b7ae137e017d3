//! A metric against density.

use bbbv_generate::{BigUint, Density, FirstClick, Metric, Size};

use crate::{Method, Tally, interval};

/// A metric's summary at each of several densities, and how it was found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sweep {
    /// The boards' size.
    pub size: Size,
    /// Their first-click rule.
    pub first_click: Option<FirstClick>,
    /// What was measured.
    pub metric: Metric,
    /// Where the figures come from.
    pub method: Method,
    /// The seed, if the method has one.
    pub seed: Option<u64>,
    /// The boards asked for at each density.
    pub planned_samples: u64,
    /// The solver's limit, if it is not the default.
    pub solver_limit: Option<u64>,
    /// The densities, ascending.
    pub points: Vec<SweepPoint>,
}

/// A metric's summary at one density. Spreads need at least two boards.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SweepPoint {
    /// The density asked for.
    pub density: Density,
    /// The number of mines that it gives, unless cells are independent.
    pub mines: Option<usize>,
    /// The number of boards that there are, if all were counted.
    pub population: Option<BigUint>,
    /// The boards sampled.
    pub samples: u64,
    /// Those on which the solver gave up. They count as 0, and widen the interval.
    pub undecided: u64,
    /// The mean.
    pub mean: f64,
    /// The standard deviation.
    pub sd: Option<f64>,
    /// The standard error of the mean.
    pub se: Option<f64>,
    /// The 95% interval of the mean: Clopper and Pearson's for a share, and otherwise Student's.
    pub interval: Option<(f64, f64)>,
    /// The least value.
    pub min: u64,
    /// The 5th percentile.
    pub p05: u64,
    /// The median.
    pub median: u64,
    /// The 95th percentile.
    pub p95: u64,
    /// The greatest value.
    pub max: u64,
    /// The mean openings, unless the method does not count them.
    pub mean_openings: Option<f64>,
    /// The mean lone cells. With the openings, they add up to the mean 3BV.
    pub mean_lone: Option<f64>,
}

impl Sweep {
    /// A sweep with no densities yet.
    #[doc(hidden)]
    pub fn new(
        size: Size,
        first_click: Option<FirstClick>,
        metric: Metric,
        method: Method,
    ) -> Self {
        Self {
            size,
            first_click,
            metric,
            method,
            seed: None,
            planned_samples: 0,
            solver_limit: None,
            points: vec![],
        }
    }

    /// The density with the highest mean.
    pub fn peak(&self) -> Option<&SweepPoint> {
        self.points.iter().rev().max_by(|a, b| a.mean.total_cmp(&b.mean))
    }

    /// Where the mean first falls below `level`, as a share of the cells, by a straight line between
    /// the two densities around it. With 0.5, that is where no-guess boards become the minority.
    pub fn falls_below(&self, level: f64) -> Option<f64> {
        let crosses = |pair: &&[SweepPoint]| pair[0].mean >= level && pair[1].mean < level;
        let [before, after] = self.points.windows(2).find(crosses)? else { return None };
        let (from, to) = (self.true_density(before), self.true_density(after));
        Some(from + (to - from) * (before.mean - level) / (before.mean - after.mean))
    }

    /// The share of mines at `point`, which on small boards can lie well off the density asked for.
    pub fn true_density(&self, point: &SweepPoint) -> f64 {
        point.mines.map_or(point.density.to_f64(), |mines| mines as f64 / self.size.cells() as f64)
    }
}

impl SweepPoint {
    /// The summary of a tally, unless it is empty.
    pub(crate) fn of(
        density: Density,
        mines: Option<usize>,
        metric: Metric,
        tally: &Tally,
    ) -> Option<Self> {
        let mut histogram = tally.histogram.clone();
        histogram.add(0, tally.undecided);
        let (samples, mean, sd) = (histogram.total(), histogram.mean()?, histogram.sd());
        let se = sd.map(|sd| sd / (samples as f64).sqrt());
        let per_board = |sum: u128| sum as f64 / samples as f64;
        Some(Self {
            density,
            mines,
            population: None,
            samples,
            undecided: tally.undecided,
            mean,
            sd,
            se,
            interval: match metric {
                Metric::NoGuess => {
                    Some(interval::for_unsure_count(histogram.count(1), tally.undecided, samples))
                }
                _ => se.map(|se| interval::for_mean(mean, se, samples)),
            },
            min: histogram.percentile(0)?,
            p05: histogram.percentile(5)?,
            median: histogram.percentile(50)?,
            p95: histogram.percentile(95)?,
            max: histogram.percentile(100)?,
            mean_openings: Some(per_board(tally.openings)),
            mean_lone: Some(per_board(tally.lone)),
        })
    }
}
