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
    /// The mean.
    pub mean: f64,
    /// The standard deviation.
    pub sd: Option<f64>,
    /// The standard error of the mean.
    pub se: Option<f64>,
    /// The 95% interval of the mean.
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
    /// The mean openings and the mean lone cells, which add up to the mean 3BV.
    pub mean_parts: Option<(f64, f64)>,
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
        Self { size, first_click, metric, method, seed: None, planned_samples: 0, points: vec![] }
    }

    /// The density with the highest mean.
    pub fn peak(&self) -> Option<&SweepPoint> {
        self.points.iter().rev().max_by(|a, b| a.mean.total_cmp(&b.mean))
    }
}

impl SweepPoint {
    /// The summary of a tally, unless it is empty.
    pub(crate) fn of(density: Density, mines: Option<usize>, tally: &Tally) -> Option<Self> {
        let histogram = &tally.histogram;
        let (samples, mean, sd) = (histogram.total(), histogram.mean()?, histogram.sd());
        let se = sd.map(|sd| sd / (samples as f64).sqrt());
        let per_board = |sum: u128| sum as f64 / samples as f64;
        Some(Self {
            density,
            mines,
            population: None,
            samples,
            mean,
            sd,
            se,
            interval: se.map(|se| interval::for_mean(mean, se, samples)),
            min: histogram.percentile(0)?,
            p05: histogram.percentile(5)?,
            median: histogram.percentile(50)?,
            p95: histogram.percentile(95)?,
            max: histogram.percentile(100)?,
            mean_parts: Some((per_board(tally.openings), per_board(tally.lone))),
        })
    }
}
