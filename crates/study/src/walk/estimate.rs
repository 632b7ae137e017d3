//! Probabilities from the visits of independent walks under the same weights.

use std::f64::consts::LN_10;

use crate::{Share, interval};

/// A share for each bin that was visited, with the bin's number as its value. `visits` has a row
/// per walk, and `logs` the weights.
pub(super) fn shares(logs: &[f64], visits: &[&[u64]], accuracy: f64) -> Vec<Share> {
    let walks = visits.len() as f64;
    let pooled = |slot: usize| visits.iter().map(|row| row[slot]).sum::<u64>() as f64;
    let visited: Vec<usize> = (0..logs.len()).filter(|&slot| pooled(slot) > 0.0).collect();
    let top = visited.iter().map(|&slot| logs[slot]).fold(f64::MIN, f64::max);
    let mass = |row: &&[u64]| {
        visited.iter().map(|&slot| row[slot] as f64 * libm::exp(logs[slot] - top)).sum()
    };
    let masses: Vec<f64> = visits.iter().map(mass).collect();
    let total: f64 = masses.iter().sum();

    let share = |&slot: &usize| {
        let (count, log) = (pooled(slot), libm::log(pooled(slot) / total) + logs[slot] - top);
        // The estimate is a ratio of two sums over the walks. These are each walk's relative errors.
        let errors = visits
            .iter()
            .zip(&masses)
            .map(|(row, mass)| walks * (row[slot] as f64 / count - mass / total));
        let se = (errors.map(|error| error * error).sum::<f64>() / (walks - 1.0) / walks).sqrt();
        let (below, above) = interval::for_mean(log, se, visits.len() as u64);
        Share {
            value: slot as u64,
            value2: None,
            count: None,
            probability: libm::exp(log),
            log10_probability: log / LN_10,
            interval: (libm::exp(below), libm::exp(above).min(1.0)),
            converged: Some(
                (above - log) / LN_10 <= accuracy && visits.iter().all(|row| row[slot] > 0),
            ),
        }
    };
    visited.iter().map(share).collect()
}
