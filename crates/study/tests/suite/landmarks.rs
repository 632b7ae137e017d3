//! The halfway density's interval holds the truth, and noise is no peak.

use bbbv_generate::{Density, FirstClick, Metric, Size, Spec};
use bbbv_study::{DensityGrid, Landmark, Sampler, Sweep};

fn sweep(metric: Metric, range: [&str; 3], samples: u64, seed: u64) -> Sweep {
    let size = Size::new(12, 12).unwrap();
    let like = Spec::new(size, 0).unwrap().with_first_click(FirstClick::Opening(size.centre()));
    let [low, high, step] = range.map(|text| text.parse::<Density>().unwrap());
    let grid = DensityGrid::range(like.unwrap(), low..=high, step).unwrap();
    Sampler::new(seed).metric(metric).samples(samples).sweep(&grid).unwrap()
}

#[test]
fn the_interval_covers_on_fine_and_coarse_grids() {
    for (metric, level, around) in [
        (Metric::NoGuess, 0.5, ["0.17", "0.21", "0.01"]),
        (Metric::ClearedPercent, 50.0, ["0.26", "0.3", "0.01"]),
    ] {
        let truth = sweep(metric, around, 30_000, 0).falls_below(level).unwrap();
        for (step, samples) in [("0.01", 50), ("0.1", 1000)] {
            let mut covered = 0;
            let mut widths = 0.0;
            for seed in 1..=40 {
                let found = sweep(metric, ["0.05", "0.45", step], samples, seed);
                let Some(Landmark::Halfway { interval: (low, high), .. }) = found.landmark() else {
                    panic!("{metric} does not fall with seed {seed}");
                };
                covered += u32::from((low..=high).contains(&truth));
                widths += high - low;
            }
            assert!(covered >= 36, "{metric}, step {step}: {covered} of 40");
            // It says more than between which of the coarse densities the curve falls.
            assert!(widths / 40.0 < 0.09, "{metric}, step {step}: {}", widths / 40.0);
        }
    }
}

#[test]
fn only_a_rise_and_a_fall_make_a_peak() {
    for seed in 1..=20 {
        let of = |range| sweep(Metric::Bbbv, range, 300, seed);
        assert!(matches!(of(["0", "0.8", "0.01"]).landmark(), Some(Landmark::Peak(_))));
        assert!(matches!(of(["0", "0.3", "0.01"]).landmark(), Some(Landmark::Highest(_))));
        assert!(matches!(of(["0.45", "0.8", "0.01"]).landmark(), Some(Landmark::Halfway { .. })));
        assert_eq!(of(["0.35", "0.38", "0.01"]).landmark(), None);
    }
}

/// With many samples the means are nearly exact, and all the doubt is in the line between them.
#[test]
fn the_interval_covers_wherever_three_wide_steps_lie() {
    let truth =
        sweep(Metric::NoGuess, ["0.17", "0.21", "0.01"], 50_000, 0).falls_below(0.5).unwrap();
    for percent in 5..=14 {
        let [low, high] = [percent, percent + 20].map(|end| format!("{end}%"));
        let found = sweep(Metric::NoGuess, [&low, &high, "10%"], 30_000, 1);
        let Some(Landmark::Halfway { interval: (low, high), .. }) = found.landmark() else {
            panic!()
        };
        assert!((low..=high).contains(&truth), "from {percent}%: {truth} is not in {low}..{high}");
    }
}
