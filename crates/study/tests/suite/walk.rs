//! The walk against exact counts.

use bbbv_generate::{Cell, Exact, FirstClick, Metric, Runner, Size, Spec, ValueRange};
use bbbv_study::{Outcome, Question, Share, Walk};

fn exact(spec: Spec) -> Vec<Share> {
    match bbbv_study::exact(
        &Exact::default(),
        &Question::Distribution(spec, ValueRange::ALL),
        Metric::Bbbv,
    ) {
        Ok(Outcome::Distribution(found)) => found.shares,
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_finds_just_the_values_that_exist_down_to_the_rarest() {
    let walked = Walk::new(1).run(Spec::BEGINNER8, ValueRange::ALL).unwrap();
    assert_eq!(walked.not_found, [50, 52, 53]);
    for (estimate, truth) in walked.distribution.shares.iter().zip(exact(Spec::BEGINNER8)) {
        assert_eq!((estimate.value, estimate.converged), (truth.value, Some(true)));
        assert!(
            (estimate.log10_probability - truth.log10_probability).abs() < 0.08,
            "{estimate:?}"
        );
    }
}

#[test]
fn its_intervals_cover_at_about_their_stated_rate() {
    let spec = Spec::new(Size::new(6, 7).unwrap(), 7).unwrap();
    let spec = spec.with_first_click(FirstClick::Safe(Cell::new(2, 2))).unwrap();
    let truth = exact(spec);
    let mut covered = 0;
    let mut all = 0;
    for seed in 0..40 {
        for share in Walk::new(seed)
            .max_moves(1_500_000)
            .run(spec, ValueRange::ALL)
            .unwrap()
            .distribution
            .shares
        {
            let truth = truth.iter().find(|truth| truth.value == share.value).unwrap();
            covered +=
                u32::from((share.interval.0..=share.interval.1).contains(&truth.probability));
            all += 1;
        }
    }
    assert!((0.91..0.98).contains(&(f64::from(covered) / f64::from(all))), "{covered} of {all}");
}

#[test]
fn threads_do_not_change_it_and_a_short_one_says_so() {
    let walk = |threads| Walk::new(2).max_moves(400_000).runner(Runner::default().threads(threads));
    let [one, several] =
        [1, 3].map(|threads| walk(threads).run(Spec::EXPERT, ValueRange::ALL).unwrap());
    assert_eq!(one, several);
    assert!(
        one.not_found.contains(&1)
            && one.distribution.shares.iter().any(|s| s.converged == Some(false))
    );
}

/// The shares are from the minesweepergame.com forum thread "3BV of a billion Expert boards".
#[test]
fn it_matches_the_published_expert_tails() {
    let walked = Walk::new(3).run(Spec::EXPERT, ValueRange::new(70, 305).unwrap()).unwrap();
    let below = [(0..120, 1.402e-3), (0..110, 1.515e-4), (0..100, 1.00e-5), (0..90, 4.0e-7)];
    let above =
        [(231..999, 2.743e-3), (241..999, 6.11e-4), (261..999, 1.75e-5), (271..999, 2.35e-6)];
    for (values, published) in below.into_iter().chain(above) {
        let tail = walked.distribution.shares.iter().filter(|share| values.contains(&share.value));
        let ratio = tail.map(|share| share.probability).sum::<f64>() / published;
        // Three standard errors of the published count, and the walk's own share.
        assert!((ratio - 1.0).abs() < 3.0 / (published * 1e9).sqrt() + 0.06, "{values:?}: {ratio}");
    }
}
