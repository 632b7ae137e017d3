//! How rare a board's 3BV is.

use std::collections::HashMap;

use bbbv_generate::{Board, Exact, Metric, Runner, Spec};

use crate::{Distribution, Method, Outcome, Question, Sampler, Share, ValueRange, Walk};

// Each of these takes a few seconds.
const MOST_EXACT_WORK: u128 = 10_000_000_000;
const SAMPLED_CELLS: u64 = 5_000_000_000;
const WALKED_MOVES: u64 = 100_000_000;
/// With fewer sampled boards in the tail than this, a walk does better.
const FEWEST_HITS: u64 = 50;
/// How far past the board's own value a walk follows the tail.
const TAIL: u64 = 25;

/// Where a board stands among those of its size and mine count.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rank {
    /// The boards that it is compared with.
    pub spec: Spec,
    /// Its 3BV.
    pub bbbv: u64,
    /// The probability of this 3BV or less. It is 0 if no sampled board was as low.
    pub p_at_most: f64,
    /// The probability of this 3BV or more. It is 0 if no sampled board was as high.
    pub p_at_least: f64,
    /// The 95% interval of the smaller of the two.
    pub interval: (f64, f64),
    /// Where the figures come from.
    pub method: Method,
}

/// Ranks boards by the best method that answers in seconds, and remembers what it has worked out.
#[derive(Debug)]
pub struct Ranker {
    seed: u64,
    runner: Runner,
    known: HashMap<Spec, Distribution>,
}

impl Ranker {
    /// The seed is for the methods that need one.
    pub fn new(seed: u64, runner: Runner) -> Self {
        Self { seed, runner, known: HashMap::new() }
    }

    /// Counts if the board is small, and otherwise samples. If the sample has hardly any board as
    /// extreme, it tries a walk.
    pub fn rank(&mut self, board: &Board) -> Rank {
        let spec = Spec::new(board.size(), board.mine_count()).expect("a board's mines fit it");
        let bbbv = board.bbbv();
        let found = self.known.entry(spec).or_insert_with(|| survey(spec, self.seed, &self.runner));
        let (at_most, at_least) = (found.share_in(..=bbbv), found.share_in(bbbv..));
        let (p_at_most, p_at_least, method) =
            (at_most.probability, at_least.probability, found.method);
        let tail = if p_at_most < p_at_least { at_most } else { at_least };
        let rank = Rank { spec, bbbv, p_at_most, p_at_least, interval: tail.interval, method };
        if method == Method::Exact || tail.count >= Some(FEWEST_HITS.into()) {
            rank
        } else {
            self.walked(&rank).unwrap_or(rank)
        }
    }

    /// The same from a walk, if that pins the board's value down to within a factor of five.
    fn walked(&self, sampled: &Rank) -> Option<Rank> {
        let (bbbv, is_low) = (sampled.bbbv, sampled.p_at_most < sampled.p_at_least);
        let range = if is_low {
            ValueRange::new(bbbv.saturating_sub(TAIL), bbbv)
        } else {
            ValueRange::new(bbbv, bbbv + TAIL)
        };
        let walk =
            Walk::new(self.seed).accuracy(0.1).max_moves(WALKED_MOVES).runner(self.runner.clone());
        let found = walk.run(sampled.spec, range.ok()?).ok()?.distribution;
        let own = found
            .shares
            .iter()
            .find(|share| share.value == bbbv)
            .filter(|own| own.interval.1 < 5.0 * own.probability)?;
        let Share { probability: tail, interval, .. } = found.share_in(..);
        let rest = 1.0 - (tail - own.probability);
        let (p_at_most, p_at_least) = if is_low { (tail, rest) } else { (rest, tail) };
        Some(Rank { p_at_most, p_at_least, interval, method: Method::Walk, ..*sampled })
    }
}

fn survey(spec: Spec, seed: u64, runner: &Runner) -> Distribution {
    let question = Question::Distribution(spec, ValueRange::ALL);
    let count = || crate::exact(&Exact::default().runner(runner.clone()), &question, Metric::Bbbv);
    if let Some(Ok(Outcome::Distribution(exact))) =
        Exact::work(spec).filter(|&work| work <= MOST_EXACT_WORK).map(|_| count())
    {
        return exact;
    }
    Sampler::new(seed)
        .samples(SAMPLED_CELLS / (spec.size().cells() as u64 + 20))
        .runner(runner.clone())
        .distribution(spec)
        .expect("3BV needs no player")
}
