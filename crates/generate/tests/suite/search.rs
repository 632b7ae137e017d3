//! Rejection sampling against a plain filter over the stream.

use bbbv_generate::{
    Metric, Runner, Search, SearchError, SearchMethod, Size, Spec, Stream, oracle,
};

fn large() -> Spec {
    Spec::new(Size::new(129, 128).unwrap(), 3300).unwrap()
}

#[test]
fn a_search_is_a_filter_on_any_number_of_threads() {
    for (spec, target) in [(Spec::BEGINNER, 29..=30), (large(), 5700..=5800)] {
        let stream = Stream::new(spec, 11);
        let scored = (77..).zip(stream.boards_from(77));
        let expected: Vec<_> = scored
            .filter(|(_, board)| target.contains(&oracle::metrics(board).bbbv))
            .take(40)
            .collect();
        for threads in [1, 2, 5] {
            let search = Search::new(stream.clone()).bbbv(target.clone()).start_index(77);
            let found = search.runner(Runner::default().threads(threads)).take(40).unwrap();
            assert_eq!(found.into_iter().map(|f| (f.index, f.board)).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn without_a_target_it_is_the_stream() {
    let stream = Stream::new(Spec::BEGINNER, 12);
    let found = Search::new(stream.clone()).start_index(250).take(5000).unwrap();
    assert!(found.iter().map(|found| found.index).eq(250..5250));
    assert_eq!(found[4000].board, stream.board(4250));
    assert!(found.into_iter().map(|found| found.board).eq(stream.boards().skip(250).take(5000)));
}

#[test]
fn the_budget_is_exact_and_the_nearest_value_lies_within_it() {
    let stream = Stream::new(Spec::BEGINNER, 13);
    let values: Vec<u64> = stream.boards().take(400_000).map(|board| board.bbbv()).collect();
    for (target, budget) in [(20, 1), (20, 60), (33, 1500), (40, 700), (43, 30_000), (65, 300_000)]
    {
        let gaps: Vec<&[u64]> = values.split(|&value| value == target).collect();
        let found = gaps.iter().position(|gap| gap.len() >= budget).unwrap();
        let before: usize = gaps[..found].iter().map(|gap| gap.len() + 1).sum();
        let expected = gaps[found][..budget].iter().min_by_key(|&&v| (v.abs_diff(target), v));

        let search = Search::new(stream.clone())
            .bbbv(target..=target)
            .max_attempts(budget as u64)
            .method(SearchMethod::Rejection);
        assert_eq!(search.take(found as u64).unwrap().len(), found);
        let Err(SearchError::OutOfAttempts { nearest, summary, .. }) = search.take(1 << 40) else {
            panic!("3BV {target} should run out of attempts");
        };
        assert_eq!((nearest.0, Some(&nearest.1)), (Metric::Bbbv, expected));
        assert_eq!((summary.found, summary.attempts), (found as u64, (before + budget) as u64));
    }
}

#[test]
fn impossible_requests_fail_at_once() {
    let search = Search::new(Stream::new(Spec::EXPERT, 0));
    for impossible in
        [search.clone().bbbv(382..), search.clone().bbbv(..1), search.clone().bbbv(..0)]
    {
        assert!(matches!(impossible.take(1), Err(SearchError::OutOfBounds { .. })));
    }
    let search = search.method(SearchMethod::Rejection);
    assert_eq!(search.clone().start_index(u64::MAX).take(1), Err(SearchError::EndOfStream));
    assert_eq!(search.start_index(u64::MAX - 9).bbbv(..9).take(1), Err(SearchError::EndOfStream));
}
