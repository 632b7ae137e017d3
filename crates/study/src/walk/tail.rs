//! The probability of one whole tail, by a walk.

use bbbv_generate::{Spec, walk};

use super::bins::{Bins, Side};
use super::{MAX_VALUES, Walk};
use crate::{Distribution, Share};

pub(crate) struct Tail {
    /// The probability of the value, or of any beyond it.
    pub(crate) probability: f64,
    /// The 95% interval of that.
    pub(crate) interval: (f64, f64),
    /// The part of it that lies beyond the value.
    pub(crate) beyond: f64,
}

impl Walk {
    /// The tail from `value` outwards, unless the walk cannot get there or is stopped. `survey` is
    /// a sample of the same boards.
    pub(crate) fn tail(
        &self,
        spec: Spec,
        survey: &Distribution,
        side: Side,
        value: u64,
    ) -> Option<Tail> {
        let distance = (value as f64 - survey.mean()?).abs();
        // In a normal distribution, the probability changes by a factor of e over so many values.
        let width = (survey.sd()?.powi(2) / distance.max(1.0)).max(1.0) as u64;
        let len = distance as u64 / width + 3;
        if !walk::serves(spec) || len > MAX_VALUES {
            return None;
        }
        let bins = Bins::Tail { side, value, width, len: len as usize };
        let is_accurate = |shares: &[Share]| {
            let is_narrow =
                |tail: Tail| libm::log10(tail.interval.1 / tail.probability) <= self.accuracy;
            sum(shares).is_some_and(is_narrow)
        };
        let (shares, _) = self.measure(spec, bins, is_accurate).ok()?;
        sum(&shares)
    }
}

/// The estimates of neighbouring bins err together, so their intervals add.
fn sum(shares: &[Share]) -> Option<Tail> {
    let of = |bin: usize| shares.iter().find(|share| share.value == bin as u64);
    let (own, nothing) = (of(Bins::OWN)?, Share::default());
    let beyond = of(Bins::BEYOND).unwrap_or(&nothing);
    let tail = Tail {
        probability: own.probability + beyond.probability,
        interval: (own.interval.0 + beyond.interval.0, own.interval.1 + beyond.interval.1),
        beyond: beyond.probability,
    };
    // Past about 1e-308 a float has no digits left.
    tail.interval.0.is_normal().then_some(tail)
}

#[cfg(test)]
mod tests {
    use bbbv_generate::{Exact, Metric, Size};

    use super::*;
    use crate::{Outcome, Question, Sampler, ValueRange};

    #[test]
    fn a_wide_tail_is_summed_whole() {
        // The standard deviation is about 90, so most of this tail is far from where it starts.
        let spec = Spec::new(Size::new(100, 100).unwrap(), 2000).unwrap();
        let survey = Sampler::new(1).samples(100_000).distribution(spec).unwrap();
        for (side, percent) in [(Side::Low, 1), (Side::High, 99)] {
            let value = survey.percentile(percent).unwrap();
            let sampled = match side {
                Side::Low => survey.share_in(..=value),
                Side::High => survey.share_in(value..),
            };
            let tail = Walk::new(2).accuracy(0.07).tail(spec, &survey, side, value).unwrap();
            let ratio = tail.probability / sampled.probability;
            assert!((0.8..1.25).contains(&ratio), "{side:?}: {ratio}");
        }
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
        let mut covered = 0;
        for seed in 0..5 {
            let cases =
                [(Side::Low, 4, exact.share_in(..=4)), (Side::High, 90, exact.share_in(90..))];
            for (side, value, Share { probability, .. }) in cases {
                let tail = Walk::new(seed).accuracy(0.1).tail(spec, &exact, side, value).unwrap();
                assert!(probability < 1e-6 && (tail.probability / probability).ln().abs() < 0.4);
                covered += u32::from((tail.interval.0..=tail.interval.1).contains(&probability));
            }
        }
        assert!(covered >= 8, "{covered} of 10");
    }
}
