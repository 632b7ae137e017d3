//! A metric against density.

use bbbv_generate::{BigUint, Conditions, Density, FirstClick, Metric, Player, Size, Spec};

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
    /// What a board had to meet to be counted.
    pub conditions: Conditions,
    /// Where the figures come from.
    pub method: Method,
    /// The seed, if the method has one.
    pub seed: Option<u64>,
    /// The boards asked for at each density.
    pub planned_samples: u64,
    /// The solver's limit, if it is not the default.
    pub solver_limit: Option<u64>,
    /// Who played, if a metric depends on that.
    pub player: Option<Player>,
    /// The densities, ascending.
    pub points: Vec<SweepPoint>,
    /// The densities that are not among those, because no board there met the conditions, or none
    /// was tried. They have no statistics.
    pub without_boards: Vec<SweepPoint>,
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
    /// The boards sampled that met the conditions.
    pub samples: u64,
    /// All the boards sampled.
    pub tried: u64,
    /// The samples on which the solver gave up. They widen the interval. A yes or no takes them as
    /// 0, and the other figures of any other metric leave them out.
    pub undecided: u64,
    /// The guesses that the player made without exact chances, on all the boards tried.
    pub fallbacks: u64,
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
            player: None,
            conditions: Conditions::default(),
            points: vec![],
            without_boards: vec![],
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
    pub(crate) fn without_boards(density: Density, spec: Spec, tally: &Tally) -> Self {
        let (samples, tried, undecided) = (tally.samples(), tally.tried(), tally.undecided);
        let (mines, fallbacks) = (spec.mine_count(), tally.fallbacks);
        Self { density, mines, samples, tried, undecided, fallbacks, ..Self::default() }
    }

    /// The summary of a tally, unless it has no values.
    pub(crate) fn of(density: Density, spec: Spec, metric: Metric, tally: &Tally) -> Option<Self> {
        let (samples, is_share) = (tally.samples(), metric.kind().is_yes_no());
        let mut histogram = tally.histogram.clone();
        if is_share {
            histogram.add(0, tally.undecided);
        }
        let (mean, sd) = (histogram.mean()?, histogram.sd());
        let se = sd.map(|sd| sd / (histogram.total() as f64).sqrt());
        let interval = if is_share {
            Some(interval::for_unsure_count(histogram.count(1), tally.undecided, samples))
        } else {
            // The undecided boards could lie anywhere within the metric's bounds.
            let (bounds, unsure) =
                (metric.bounds(spec.bbbv_bounds()), tally.undecided as f64 / samples as f64);
            let pulled = |end: f64, bound: u64| end + unsure * (bound as f64 - end);
            let decided = se.map(|se| interval::for_mean(mean, se, histogram.total()));
            decided.map(|(low, high)| {
                (pulled(low, *bounds.start()).min(low), pulled(high, *bounds.end()).max(high))
            })
        };
        let per_board = |sum: u128| sum as f64 / samples as f64;
        Some(Self {
            mean,
            sd,
            se,
            interval,
            min: histogram.percentile(0)?,
            p05: histogram.percentile(5)?,
            median: histogram.percentile(50)?,
            p95: histogram.percentile(95)?,
            max: histogram.percentile(100)?,
            mean_openings: Some(per_board(tally.openings)),
            mean_lone: Some(per_board(tally.lone)),
            ..Self::without_boards(density, spec, tally)
        })
    }
}
