//! The probability of one whole tail, by a walk from there to the median.

use bbbv_generate::Spec;
use bbbv_generate::walk::{self, Walker};

use super::bins::{Bins, Side};
use super::estimate::Estimate;
use super::overlap::Overlap;
use super::{MARGIN, MAX_VALUES, REPLICAS, Walk};
use crate::Histogram;

/// A walker needs about this many moves, for each mine and each squared standard deviation of the
/// way, to learn the weights and then go there and back a few times.
const MOVES_TO_SETTLE: f64 = 10.0;

pub(crate) struct Tail {
    /// The probability of the value, or of any beyond it.
    pub(crate) probability: f64,
    /// The 95% interval of that.
    pub(crate) interval: (f64, f64),
    /// The part of it that lies beyond the value.
    pub(crate) beyond: f64,
}

impl Walk {
    /// The tail from `value` outwards, unless the walk cannot get there, disagrees with the `sample`
    /// of the same boards, or is stopped. Here the limit on moves is one on their work.
    pub(crate) fn tail(
        &self,
        spec: Spec,
        sample: &Histogram,
        side: Side,
        value: u64,
    ) -> Option<Tail> {
        let sd = sample.sd()?;
        let distance = value.abs_diff(sample.percentile(50)?);
        // In a normal distribution, the probability changes by a factor of e over so many values.
        let width = (sd * sd / distance.max(1) as f64).clamp(1.0, sd.max(1.0)) as u64;
        let len = (distance + MARGIN).div_ceil(width) + 2;
        if !walk::serves(spec) || len > MAX_VALUES {
            return None;
        }
        let walk = self.clone().max_moves(self.max_moves / self.work_of_a_move(spec));
        if moves_to_settle(spec, distance, sd)? > (walk.max_moves / REPLICAS) as f64 {
            return None;
        }

        let bins = Bins::Tail { side, value, width, len: len as usize };
        let overlap = Overlap::new(sample, &bins);
        // One interval is narrow by luck too often to stop there. So that only sets how long to go on.
        let mut enough = None;
        let measured = walk.measure(spec, bins, &overlap, |visits, moves| {
            let tail = visits.share(Bins::BEYOND..Bins::OWN + 1);
            if enough.is_none() && tail.is_some_and(|tail| tail.is_within(self.accuracy)) {
                enough = Some(4 * moves);
            }
            enough.is_some_and(|enough| moves >= enough)
        });
        let (visits, _) = measured.ok()?;

        // The walk gives shares among the boards that have a bin. The sample says how many those are.
        let walked = overlap.total() as f64 / sample.total() as f64;
        let within = visits.share(Bins::BEYOND..Bins::OWN + 1)?;
        let tail = Estimate {
            log: within.log + libm::log(walked),
            se: libm::hypot(within.se, ((1.0 - walked) / overlap.total() as f64).sqrt()),
            ..within
        };
        let beyond = visits.share(Bins::BEYOND..Bins::OWN).map_or(0.0, Estimate::probability);
        // Past about 1e-308 a float has no digits left.
        (tail.is_met_by_all && tail.interval().0.is_normal()).then(|| Tail {
            probability: tail.probability(),
            interval: tail.interval(),
            beyond: beyond * walked,
        })
    }

    /// What a move costs on typical boards, in ordinary moves. It is high where one opening spans them.
    fn work_of_a_move(&self, spec: Spec) -> u64 {
        const TRIED: u64 = 10_000;
        let mut walker = Walker::new(spec, self.seed, 0);
        for _ in (0..TRIED).take_while(|_| !self.runner.stopped()) {
            walker.step(|_| 0.0);
        }
        ((walker.work() + TRIED / 2) / TRIED).max(1)
    }
}

/// Roughly the moves that one walker needs for a value at this `distance` from the median.
fn moves_to_settle(spec: Spec, distance: u64, sd: f64) -> Option<f64> {
    // Where nearly all boards have one value, the deviation says nothing of how far another is.
    let deviations = distance as f64 / sd.max(MARGIN as f64);
    Some(MOVES_TO_SETTLE * spec.mine_count()? as f64 * deviations * deviations)
}

#[cfg(test)]
mod tests {
    use bbbv_generate::{Exact, Metric, Size};

    use super::*;
    use crate::{Outcome, Question, Sampler, Share, ValueRange};

    fn sample(spec: Spec, boards: u64) -> Histogram {
        let question = Question::Distribution(spec, ValueRange::ALL);
        Sampler::new(1).samples(boards).run(question).unwrap().tallies.remove(0).histogram
    }

    #[test]
    fn intervals_cover_exact_tails() {
        let spec = Spec::new(Size::new(4, 30).unwrap(), 20).unwrap();
        let question = Question::Distribution(spec, ValueRange::ALL);
        let Ok(Outcome::Distribution(exact)) =
            crate::exact(&Exact::default(), &question, Metric::Bbbv)
        else {
            panic!("it is narrow");
        };
        let sample = sample(spec, 100_000);
        let times_covered = |side, value, Share { probability, .. }| {
            let covers = |&seed: &u64| {
                let tail = Walk::new(seed).accuracy(0.1).tail(spec, &sample, side, value).unwrap();
                assert!(probability < 1e-6 && (tail.probability / probability).ln().abs() < 0.4);
                (tail.interval.0..=tail.interval.1).contains(&probability)
            };
            (0..5).filter(covers).count()
        };
        let covered = std::thread::scope(|scope| {
            let low = scope.spawn(|| times_covered(Side::Low, 4, exact.share_in(..=4)));
            times_covered(Side::High, 90, exact.share_in(90..)) + low.join().unwrap()
        });
        assert!(covered >= 8, "{covered} of 10");
    }

    #[test]
    fn a_walk_that_disagrees_with_the_sample_gives_nothing() {
        let walk = Walk::new(1).accuracy(0.1).max_moves(20_000_000);
        let tail = |sampled| walk.tail(Spec::EXPERT, &sample(sampled, 100_000), Side::Low, 100);
        assert!(tail(Spec::EXPERT).is_some());
        assert!(tail(Spec::new(Spec::EXPERT.size(), 104).unwrap()).is_none());
    }
}
