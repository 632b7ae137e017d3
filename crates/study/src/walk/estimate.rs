//! Probabilities from the visits of independent walks under the same weights.

use std::f64::consts::LN_10;
use std::ops::Range;

use crate::interval;

/// The share of some bins among all that were walked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    /// Its natural logarithm.
    pub(super) log: f64,
    /// The standard error of that.
    pub(super) se: f64,
    /// A walker that never came may be stuck, and then the error means little.
    pub(super) is_met_by_all: bool,
}

impl Estimate {
    pub(super) fn probability(self) -> f64 {
        libm::exp(self.log)
    }

    /// The 95% interval of the probability.
    pub(super) fn interval(self) -> (f64, f64) {
        let margin = self.margin();
        (libm::exp(self.log - margin), libm::exp(self.log + margin).min(1.0))
    }

    /// Whether that reaches no further than `accuracy` in log10 on each side.
    pub(super) fn is_within(self, accuracy: f64) -> bool {
        self.is_met_by_all && self.margin() / LN_10 <= accuracy
    }

    fn margin(self) -> f64 {
        interval::students_quantile(super::REPLICAS) * self.se
    }
}

/// What the walkers have measured.
pub(super) struct Visits {
    /// The weight of each bin.
    logs: Vec<f64>,
    /// A row for each walker.
    counts: Vec<Vec<u64>>,
    whole: Mass,
}

/// The boards that the visits to some bins stand for, in units of e^`scale`, for each walker.
struct Mass {
    scale: f64,
    by_walker: Vec<f64>,
}

impl Mass {
    fn of(bins: Range<usize>, logs: &[f64], counts: &[Vec<u64>]) -> Self {
        let visited: Vec<usize> =
            bins.filter(|&bin| counts.iter().any(|row| row[bin] > 0)).collect();
        let scale = visited.iter().map(|&bin| logs[bin]).fold(f64::MIN, f64::max);
        let mut by_walker = vec![0.0; counts.len()];
        for bin in visited {
            let weight = libm::exp(logs[bin] - scale);
            for (mass, row) in by_walker.iter_mut().zip(counts) {
                *mass += row[bin] as f64 * weight;
            }
        }
        Self { scale, by_walker }
    }

    fn total(&self) -> f64 {
        self.by_walker.iter().sum()
    }
}

impl Visits {
    pub(super) fn new(logs: Vec<f64>, counts: Vec<Vec<u64>>) -> Self {
        let whole = Mass::of(0..logs.len(), &logs, &counts);
        Self { logs, counts, whole }
    }

    pub(super) fn bins(&self) -> usize {
        self.logs.len()
    }

    /// The share of `bins`, unless no walker came to them.
    pub(super) fn share(&self, bins: Range<usize>) -> Option<Estimate> {
        let part = Mass::of(bins, &self.logs, &self.counts);
        let part_total = Some(part.total()).filter(|&total| total > 0.0)?;
        let whole_total = self.whole.total();

        // The estimate is a ratio of two sums over the walkers. Each adds its relative error.
        let walkers = self.counts.len() as f64;
        let pairs = part.by_walker.iter().zip(&self.whole.by_walker);
        let errors = pairs.map(|(part, whole)| part / part_total - whole / whole_total);
        let variance = errors.map(|error| error * error).sum::<f64>() * walkers / (walkers - 1.0);
        Some(Estimate {
            log: libm::log(part_total / whole_total) + part.scale - self.whole.scale,
            se: variance.sqrt(),
            is_met_by_all: part.by_walker.iter().all(|&mass| mass > 0.0),
        })
    }
}
