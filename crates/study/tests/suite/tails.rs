//! Walked tails near 10⁻⁵ on large boards, against samples far larger than a walk takes for itself.

use bbbv_generate::{Runner, Search, SearchMethod, Size, Spec, Stream, ValueRange};
use bbbv_study::{Method, Ranker, Share, Walk};

/// The rows, columns and mines; the boards that `dist` sampled; and for each tail, the value where
/// it starts and the boards that were in it. The seed was 77, or for 8×10⁷ of the last, 78.
type Sampled = ((usize, usize, usize), u64, [(u64, u64); 2]);

const SAMPLED: [Sampled; 4] = [
    ((50, 50, 375), 100_000_000, [(433, 1664), (740, 1596)]),
    ((120, 120, 2880), 50_000_000, [(4593, 783), (5503, 1054)]),
    ((90, 170, 3060), 50_000_000, [(4893, 765), (5841, 752)]),
    ((150, 150, 6750), 100_000_000, [(10_883, 1570), (12_051, 1748)]),
];

fn spec((rows, cols, mines): (usize, usize, usize)) -> Spec {
    Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap()
}

#[track_caller]
fn assert_agrees(probability: f64, (low, high): (f64, f64), sampled: &Share) {
    let are_near = (0.75..1.33).contains(&(probability / sampled.probability));
    let overlap = low <= sampled.interval.1 && sampled.interval.0 <= high;
    assert!(are_near && overlap, "{probability} ({low} to {high}) against {sampled:?}");
}

#[test]
fn ranks_agree_at_both_ends() {
    let mut ranker = Ranker::new(1, Runner::default());
    for (boards, samples, tails) in SAMPLED {
        for (value, count) in tails {
            let search = Search::new(Stream::new(spec(boards), 1)).bbbv(value..=value);
            let board = search.method(SearchMethod::Walk).take(1).unwrap().remove(0).board;
            let rank = ranker.rank(&board, None).unwrap();
            assert_eq!(rank.method, Method::Walk, "{rank:?}");
            let sampled = Share::counted(value, count, 0, samples);
            assert_agrees(rank.p_at_most.min(rank.p_at_least), rank.interval, &sampled);
        }
    }
}

#[test]
fn a_walked_distribution_agrees_at_both_ends() {
    let (boards, samples, [(low, below), (high, above)]) = SAMPLED[1];
    let range = ValueRange::new(low - 150, high + 150).unwrap();
    let walked = Walk::new(1).max_moves(100_000_000).run(spec(boards), range).unwrap().distribution;
    for (tail, count) in [(walked.share_in(..=low), below), (walked.share_in(high..), above)] {
        assert_agrees(tail.probability, tail.interval, &Share::counted(0, count, 0, samples));
    }
}
