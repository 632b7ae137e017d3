//! Means and their intervals, against the true values.

use bbbv_generate::play::{Solver, zini};
use bbbv_generate::{
    Board, Cell, Condition, Density, Exact, FirstClick, Metric, Runner, Size, Spec, Stream,
};
use bbbv_study::{DensityGrid, Outcome, Question, Sampler, Sweep, SweepPoint};

const RUNS: u64 = 200;

fn every_density(like: Spec) -> DensityGrid {
    DensityGrid::range(like, Density::ZERO..=Density::ONE, Density::percent(1).unwrap()).unwrap()
}

fn exact_means(grid: &DensityGrid, metric: Metric) -> Vec<f64> {
    match bbbv_study::exact(&Exact::default(), &Question::Sweep(grid.clone()), metric) {
        Ok(Outcome::Sweep(sweep)) => sweep.points.iter().map(|point| point.mean).collect(),
        other => panic!("{other:?}"),
    }
}

fn covers(point: &SweepPoint, truth: f64) -> bool {
    let (low, high) = point.interval.unwrap();
    (low - 1e-9..=high + 1e-9).contains(&truth)
}

/// A true rate of 95% falls below 90% of these runs about once in 1,000 times.
#[track_caller]
fn check_coverage(grid: &DensityGrid, metric: Metric, samples: u64, truths: &[f64]) {
    let mut covered = vec![0; truths.len()];
    for seed in 0..RUNS {
        let sampler = Sampler::new(seed).runner(Runner::default().threads(1));
        let sweep = sampler.metric(metric).samples(samples).sweep(grid).unwrap();
        assert_eq!(sweep.points.len(), truths.len());
        for (at, point) in sweep.points.iter().enumerate() {
            covered[at] += u64::from(covers(point, truths[at]));
        }
    }
    let all: u64 = covered.iter().sum();
    let holds = covered.iter().all(|&runs| 100 * runs >= 90 * RUNS)
        && 100 * all >= 95 * RUNS * truths.len() as u64;
    assert!(holds, "{metric}, {samples} samples: {covered:?}");
}

#[test]
fn intervals_hold_at_every_density_of_beginner() {
    let grid = every_density(Spec::BEGINNER);
    let truths = exact_means(&grid, Metric::Bbbv);
    for samples in [2, 30, 1000] {
        check_coverage(&grid, Metric::Bbbv, samples, &truths);
    }
}

#[test]
fn intervals_hold_for_the_parts_of_3bv_on_a_long_board_with_an_opening() {
    let like = Spec::new(Size::new(4, 25).unwrap(), 0).unwrap();
    let grid = every_density(like.with_first_click(FirstClick::Opening(Cell::new(1, 3))).unwrap());
    for metric in [Metric::Openings, Metric::Lone] {
        check_coverage(&grid, metric, 200, &exact_means(&grid, metric));
    }
}

fn exact_percent(metric: Metric, board: &Board, start: Cell) -> f64 {
    match metric {
        Metric::ClearedPercent => 100.0 * Solver::new().solve(board, start).unwrap().cleared(),
        _ => 100.0 * board.bbbv() as f64 / zini(board) as f64,
    }
}

#[test]
fn intervals_hold_for_percentages() {
    let size = Size::new(4, 4).unwrap();
    let rule = FirstClick::Safe(Cell::new(0, 0));
    let grid = every_density(Spec::new(size, 0).unwrap().with_first_click(rule).unwrap());
    let all = (0..1 << size.cells()).map(|mines| Board::from_words(size, vec![mines]));
    let all: Vec<Board> = all.filter(|board| rule.holds_on(board)).collect();
    for metric in [Metric::ClearedPercent, Metric::ZiniEfficiency] {
        let mean_at = |&(_, spec): &(Density, Spec)| {
            let boards = all.iter().filter(|board| Some(board.mine_count()) == spec.mine_count());
            let values: Vec<f64> =
                boards.map(|board| exact_percent(metric, board, rule.cell())).collect();
            values.iter().sum::<f64>() / values.len() as f64
        };
        check_coverage(&grid, metric, 100, &grid.points().iter().map(mean_at).collect::<Vec<_>>());
    }
}

fn one_density(spec: Spec, percent: u8) -> DensityGrid {
    DensityGrid::list(spec, &[Density::percent(percent).unwrap()]).unwrap()
}

#[test]
fn where_students_interval_holds_it_is_hardly_widened() {
    let sweep = Sampler::new(1).samples(10_000).sweep(&one_density(Spec::EXPERT, 20)).unwrap();
    let point = &sweep.points[0];
    let (low, high) = point.interval.unwrap();
    assert!((1.96..2.04).contains(&((high - low) / 2.0 / point.se.unwrap())), "{point:?}");
}

#[test]
fn means_of_percentages_are_of_their_exact_values() {
    let size = Size::new(100, 100).unwrap();
    let spec = Spec::new(size, 3300).unwrap();
    let spec = spec.with_first_click(FirstClick::Opening(size.centre())).unwrap();
    for metric in [Metric::ClearedPercent, Metric::ZiniEfficiency] {
        let boards = Stream::new(spec, 1).boards().take(200);
        let values: Vec<f64> =
            boards.map(|board| exact_percent(metric, &board, size.centre())).collect();
        let mean = values.iter().sum::<f64>() / 200.0;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();

        let sampler = Sampler::new(1).samples(200).metric(metric);
        let point = sampler.sweep(&one_density(spec, 33)).unwrap().points.remove(0);
        let spread = sampler.distribution(spec).unwrap();
        for (found, expected) in [
            (point.mean, mean),
            (point.sd.unwrap(), (squares / 199.0).sqrt()),
            (spread.mean().unwrap(), mean),
            (spread.sd().unwrap(), (squares / 200.0).sqrt()),
        ] {
            assert!((found - expected).abs() < 1e-8, "{metric}: {found} is not {expected}");
        }
    }
}

/// With each limit, the same boards are judged against the sweep in which none is undecided.
#[test]
fn undecided_boards_never_give_a_wrong_mean_or_interval() {
    let rule = FirstClick::Opening(Cell::new(8, 8));
    let grid = one_density(Spec::INTERMEDIATE.with_first_click(rule).unwrap(), 20);
    let no_guess: Condition = "no_guess=1".parse().unwrap();
    let plain = Sampler::new(1).samples(1000);
    let samplers = [
        plain.clone().conditions([no_guess]),
        plain.clone().metric(Metric::NoGuess),
        plain.clone().metric(Metric::ClearedPercent),
        plain.samples(300).metric(Metric::MinClicks),
    ];
    for sampler in samplers {
        let whole = sampler.sweep(&grid).unwrap().points.remove(0);
        let (low, high) = whole.interval.unwrap();
        let mut outcomes = Vec::new();
        for limit in (0..40).map(|step| 1.5f64.powi(step) as u64) {
            let sweep: Sweep = sampler.clone().solver_limit(limit).sweep(&grid).unwrap();
            let point = sweep.all_points().next().unwrap();
            if point.undecided.boards == 0 {
                break;
            }
            let slack = whole.se.unwrap() / 5.0;
            assert!(covers(point, low + slack) && covers(point, high - slack), "{point:?}");
            if let [point] = &sweep.points[..] {
                assert!((point.mean - whole.mean).abs() <= point.se.unwrap(), "{point:?}");
            }
            outcomes.push(sweep.points.len());
        }
        assert!(outcomes.contains(&0) && outcomes.contains(&1), "{sampler:?}: {outcomes:?}");
    }
}
