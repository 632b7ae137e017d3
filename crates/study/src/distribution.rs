//! The probability of each value of a metric.

use bbbv_generate::{BigUint, Board, FirstClick, Histogram, Metric, Mines, Size, Spec};

use crate::{Method, ValueRange, interval};

/// What the boards behind a result have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Boards {
    /// Their size, unless it varies.
    pub size: Option<Size>,
    /// Their mines, unless the number varies from one supplied board to another.
    pub mines: Option<Mines>,
    /// Their first-click rule.
    pub first_click: Option<FirstClick>,
}

impl From<Spec> for Boards {
    fn from(spec: Spec) -> Self {
        Self { size: Some(spec.size()), mines: Some(spec.mines()), first_click: spec.first_click() }
    }
}

/// How common one value is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The value.
    pub value: u64,
    /// The boards that had it. A walk counts none.
    pub count: Option<BigUint>,
    /// Its probability among all the boards, listed or not.
    pub probability: f64,
    /// The decimal logarithm of that.
    pub log10_probability: f64,
    /// The 95% interval of the probability.
    pub interval: (f64, f64),
    /// For a walk, whether the estimate reached the accuracy that was asked for.
    pub converged: Option<bool>,
}

impl Share {
    /// The share of `count` boards in `samples`.
    pub fn counted(value: u64, count: u64, samples: u64) -> Self {
        let interval = interval::for_count(count, samples);
        Self { interval, ..Self::exact(value, count.into(), &samples.into()) }
    }

    /// The share of `count` boards in all the `boards` that there are.
    pub fn exact(value: u64, count: BigUint, boards: &BigUint) -> Self {
        let probability = crate::exact::ratio(&count, boards);
        let (log10_probability, interval) = (libm::log10(probability), (probability, probability));
        Self {
            value,
            count: Some(count),
            probability,
            log10_probability,
            interval,
            converged: None,
        }
    }
}

/// The probability of each value of a metric, and how it was found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distribution {
    /// The boards.
    pub boards: Boards,
    /// What was measured.
    pub metric: Metric,
    /// Where the figures come from.
    pub method: Method,
    /// The seed, if the method has one.
    pub seed: Option<u64>,
    /// The number of boards that there are, if all were counted.
    pub population: Option<BigUint>,
    /// The boards sampled or supplied, or the moves of a walk.
    pub samples: u64,
    /// The boards asked for: more than `samples` after an interruption.
    pub planned_samples: u64,
    /// The accuracy that a walk was asked for.
    pub accuracy: Option<f64>,
    /// The values that are listed if they were seen.
    pub range: ValueRange,
    /// Each such value, ascending.
    pub shares: Vec<Share>,
}

impl Distribution {
    /// A distribution with no values yet.
    #[doc(hidden)]
    pub fn new(boards: Boards, metric: Metric, method: Method) -> Self {
        let (range, shares) = (ValueRange::ALL, Vec::new());
        Self {
            boards,
            metric,
            method,
            seed: None,
            population: None,
            accuracy: None,
            samples: 0,
            planned_samples: 0,
            range,
            shares,
        }
    }

    pub(crate) fn with_counts(self, histogram: &Histogram, range: ValueRange) -> Self {
        let samples = histogram.total();
        let listed = histogram.iter().filter(|(value, _)| range.values().contains(value));
        let shares = listed.map(|(value, count)| Share::counted(value, count, samples)).collect();
        Self { samples, planned_samples: samples, range, shares, ..self }
    }

    /// The total probability, if no value is left out. Rounded figures need not add up to 1.
    fn whole(&self) -> Option<f64> {
        let total: f64 = self.shares.iter().map(|share| share.probability).sum();

        let complete = self.range == ValueRange::ALL && total > 0.98 || total > 1.0 - 1e-11;
        (complete && total > 0.0).then_some(total)
    }

    /// The mean, unless values are left out.
    pub fn mean(&self) -> Option<f64> {
        let sum: f64 = self.shares.iter().map(|s| s.value as f64 * s.probability).sum();
        Some(sum / self.whole()?)
    }

    /// The nearest-rank percentile, unless values are left out.
    pub fn percentile(&self, percent: u8) -> Option<u64> {
        // The allowance keeps a sum that should land on the rank from stopping just short of it.
        let wanted = self.whole()? * f64::from(percent.min(100)) / 100.0 * (1.0 - 1e-11);
        let mut below = 0.0;
        let found = self.shares.iter().find(|share| {
            below += share.probability;
            percent < 100 && below >= wanted
        });
        found.or(self.shares.last()).map(|share| share.value)
    }
}

/// Gathers the distribution of boards that the caller supplies.
#[derive(Clone, Debug)]
pub struct InputTally {
    metric: Metric,
    boards: Option<Boards>,
    histogram: Histogram,
}

impl InputTally {
    /// Starts with no boards.
    pub fn new(metric: Metric) -> Self {
        Self { metric, boards: None, histogram: Histogram::default() }
    }

    /// Counts a board.
    pub fn add(&mut self, board: &Board) {
        let (size, mines) = (Some(board.size()), Some(Mines::Count(board.mine_count())));
        let boards = self.boards.get_or_insert(Boards { size, mines, first_click: None });
        boards.size = boards.size.filter(|_| boards.size == size);
        boards.mines = boards.mines.filter(|_| boards.mines == mines);
        self.histogram.add(bbbv_generate::scan::measure(board, self.metric), 1);
    }

    /// The counts so far.
    pub fn histogram(&self) -> &Histogram {
        &self.histogram
    }

    /// The distribution so far, listing the values in `range`.
    pub fn distribution(&self, range: ValueRange) -> Distribution {
        Distribution::new(self.boards.unwrap_or_default(), self.metric, Method::Input)
            .with_counts(&self.histogram, range)
    }
}
