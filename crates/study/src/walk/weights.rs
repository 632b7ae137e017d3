//! Weights under which a walk visits every 3BV about equally often.

use bbbv_generate::Runner;
use bbbv_generate::walk::Walker;

use super::bins::Bins;

/// How much harder than Wang-Landau's 1/t schedule the weights are pushed. Log weights span a
/// hundred or more, and the plain schedule moves them by only 0.7 each time that t doubles.
const GAIN: f64 = 12.0;

/// For each bin of 3BV, the log of how common it seems to be, which a walk takes as its cost.
#[derive(Clone)]
pub(super) struct Weights {
    bins: Bins,
    logs: Vec<f64>,
    /// Only values that have been seen take part. The others need not exist.
    seen: Vec<bool>,
}

impl Weights {
    pub(super) fn flat(bins: Bins) -> Self {
        Self { logs: vec![0.0; bins.len()], seen: vec![false; bins.len()], bins }
    }

    pub(super) fn logs(&self) -> &[f64] {
        &self.logs
    }

    pub(super) fn values_seen(&self) -> usize {
        self.seen.iter().filter(|&&seen| seen).count()
    }

    fn slot(&self, bbbv: i64) -> usize {
        self.bins.of(bbbv)
    }

    /// Walks under the weights as they are, and counts the visits to each value.
    pub(super) fn measure(
        &self,
        walker: &mut Walker,
        moves: u64,
        visits: &mut [u64],
        runner: &Runner,
    ) {
        for _ in until_stopped(moves, runner) {
            walker.step(|bbbv| self.logs.get(self.slot(bbbv)).copied().unwrap_or(f64::INFINITY));
            visits[self.slot(walker.bbbv())] += 1;
        }
    }

    /// Walks on from move `elapsed`, making each value dearer as it is visited.
    pub(super) fn learn(
        mut self,
        walker: &mut Walker,
        elapsed: u64,
        moves: u64,
        visits: &mut [u64],
        runner: &Runner,
    ) -> Self {
        // Within a bin nothing steers a walker, so it stays for about width² moves. One stay must add
        // no more than about 1: the falling schedule could never make up for much more.
        let most = 1.0 / self.bins.width().pow(2) as f64;
        let raise = (GAIN * self.values_seen().max(16) as f64 / (elapsed + moves) as f64).min(most);
        for _ in until_stopped(moves, runner) {
            let present = self.logs[self.slot(walker.bbbv())];
            // A new value starts level with the one that it was found from.
            walker.step(|bbbv| match self.seen.get(self.slot(bbbv)) {
                Some(true) => self.logs[self.slot(bbbv)],
                Some(false) => present,
                None => f64::INFINITY,
            });
            let slot = self.slot(walker.bbbv());
            self.logs[slot] = raise + if self.seen[slot] { self.logs[slot] } else { present };
            self.seen[slot] = true;
            visits[slot] += 1;
        }
        self
    }

    /// The average of what several walkers have learnt. A value that none has seen gets the weight
    /// of the nearest that one has, so that it can still be found and measured.
    pub(super) fn average(all: &[Self]) -> Self {
        let mut mean = all[0].clone();
        for slot in 0..mean.logs.len() {
            let known: Vec<f64> =
                all.iter().filter(|one| one.seen[slot]).map(|one| one.logs[slot]).collect();
            mean.seen[slot] = !known.is_empty();
            mean.logs[slot] = known.iter().sum::<f64>() / known.len().max(1) as f64;
        }
        let seen: Vec<usize> = (0..mean.seen.len()).filter(|&slot| mean.seen[slot]).collect();
        for slot in 0..mean.logs.len() {
            let above = seen.partition_point(|&other| other < slot);
            let nearest = seen[above.saturating_sub(1)..]
                .iter()
                .take(2)
                .min_by_key(|other| other.abs_diff(slot));
            mean.logs[slot] = nearest.map_or(0.0, |&nearest| mean.logs[nearest]);
        }
        mean
    }
}

/// On a huge board one move can take milliseconds, so the runner is asked often.
fn until_stopped(moves: u64, runner: &Runner) -> impl Iterator<Item = u64> {
    (0..moves).take_while(|done| done % 64 != 0 || !runner.stopped())
}
