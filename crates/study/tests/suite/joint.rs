//! A distribution's statistics against the same figures taken board by board.

use bbbv_generate::{Metric, Spec, Stream, play};
use bbbv_study::Sampler;
use statrs::statistics::Statistics;

#[test]
fn a_joint_distribution_has_the_statistics_of_its_boards() {
    let boards = Stream::new(Spec::BEGINNER, 1).boards().take(1000);
    let (x, y): (Vec<_>, Vec<_>) =
        boards.map(|board| (board.bbbv() as f64, play::zini(&board) as f64)).unzip();
    let x = &x[..];
    let y = &y[..];
    let joint = Sampler::new(1).samples(1000).joint(Spec::BEGINNER, Metric::Zini).unwrap();
    for (found, expected) in [
        (joint.mean(), x.mean()),
        (joint.sd(), x.population_std_dev()),
        (joint.correlation(), x.covariance(y) / (x.std_dev() * y.std_dev())),
        (
            Some(joint.share_in(..12).probability),
            x.iter().filter(|&&x| x < 12.0).count() as f64 / 1000.0,
        ),
    ] {
        assert!((found.unwrap() - expected).abs() < 1e-9, "{found:?} is not {expected}");
    }
}
