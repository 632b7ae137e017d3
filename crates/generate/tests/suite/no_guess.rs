//! The boards of the no-guess walk, against exactly uniform ones. Each test also shows that it
//! would catch the walk if it did not mix.

use std::collections::HashMap;

use bbbv_generate::play::Measurer;
use bbbv_generate::{
    Board, Cell, FirstClick, Metric, Mines, Search, SearchMethod, Size, Spec, Stream,
};
use statrs::distribution::{ChiSquared, ContinuousCDF};

const CORNER: FirstClick = FirstClick::Safe(Cell::new(0, 0));

fn search(rows: usize, cols: usize, mines: usize, rule: FirstClick, seed: u64) -> Search {
    let spec = Spec::from_parts(Size::new(rows, cols).unwrap(), Mines::Count(mines), Some(rule));
    Search::new(Stream::new(spec.unwrap(), seed)).no_guess()
}

fn boards(search: Search, count: u64) -> Vec<Board> {
    search.take(count).unwrap().into_iter().map(|found| found.board).collect()
}

fn walked(search: &Search, mixing_percent: u32, count: u64) -> Vec<Board> {
    boards(search.clone().method(SearchMethod::NoGuessWalk).mixing_percent(mixing_percent), count)
}

/// For each board: its 3BV, ZiNi and logic, and then 1 or 0 for each cell.
fn figures(boards: &[Board], start: Cell) -> Vec<Vec<f64>> {
    let mut measurer = Measurer::new();
    let of_board = |board: &Board| {
        let mut subject = measurer.subject(board, Some(start));
        assert_eq!(subject.value(Metric::NoGuess), Some(1));
        let metrics =
            [Metric::Bbbv, Metric::Zini, Metric::Logic].map(|m| subject.value(m).unwrap());
        let cells = board.size().iter().map(|cell| u64::from(board.is_mine(cell)));
        metrics.into_iter().chain(cells).map(|value| value as f64).collect()
    };
    boards.iter().map(of_board).collect()
}

/// For each figure that varies, the difference of its two means in standard errors.
fn differences(one: &[Vec<f64>], other: &[Vec<f64>]) -> Vec<f64> {
    let mean_and_its_variance = |sample: &[Vec<f64>], at: usize| {
        let count = sample.len() as f64;
        let mean = sample.iter().map(|row| row[at]).sum::<f64>() / count;
        let squares = sample.iter().map(|row| (row[at] - mean).powi(2)).sum::<f64>();
        (mean, squares / (count - 1.0) / count)
    };
    let difference = |at| {
        let one = mean_and_its_variance(one, at);
        let other = mean_and_its_variance(other, at);
        (one.0 - other.0) / (one.1 + other.1).sqrt()
    };
    (0..one[0].len()).map(difference).filter(|z| !z.is_nan()).collect()
}

fn agree(one: &[Vec<f64>], other: &[Vec<f64>]) -> bool {
    let differences = differences(one, other);
    let (metrics, cells) = differences.split_at(3);
    let statistic = cells.iter().map(|z| z * z).sum();
    metrics.iter().all(|z| z.abs() < 3.5)
        && cells.iter().all(|z| z.abs() < 4.8)
        && ChiSquared::new(cells.len() as f64).unwrap().sf(statistic) > 1e-4
}

fn check_against_rejection(search: Search, start: Cell, count: u64) {
    // From another part of the stream, so that the samples are independent.
    let exact = figures(&boards(search.clone().start_index(1 << 40), count), start);
    let mixed = figures(&walked(&search, 100, count), start);
    assert!(agree(&exact, &mixed), "{:?}", differences(&exact, &mixed));
    assert!(!agree(&exact, &figures(&walked(&search, 0, count), start)));
}

#[test]
fn a_dense_small_board_agrees_with_rejection() {
    let start = Cell::new(4, 4);
    check_against_rejection(search(9, 9, 30, FirstClick::Opening(start), 1), start, 500);
}

#[test]
fn a_dense_expert_board_agrees_with_rejection() {
    let start = Cell::new(8, 15);
    check_against_rejection(search(16, 30, 130, FirstClick::Opening(start), 2), start, 200);
}

#[test]
fn a_corner_start_agrees_with_rejection() {
    check_against_rejection(search(10, 12, 30, CORNER, 3), CORNER.cell(), 700);
}

#[test]
fn further_conditions_agree_with_rejection() {
    let search =
        search(8, 8, 15, CORNER, 4).bbbv(25..).conditions(["openings=2..".parse().unwrap()]);
    check_against_rejection(search, CORNER.cell(), 700);
}

#[test]
fn every_no_guess_board_of_a_tiny_size_is_equally_likely() {
    for (rows, cols, mines, rule) in
        [(3, 4, 3, CORNER), (2, 9, 2, CORNER), (4, 4, 4, FirstClick::Opening(Cell::new(0, 1)))]
    {
        let size = Size::new(rows, cols).unwrap();
        let mut measurer = Measurer::new();
        let all = (0..1 << size.cells()).map(|mines| Board::from_words(size, vec![mines]));
        let all: Vec<Board> = all
            .filter(|board| board.mine_count() == mines && rule.holds_on(board))
            .filter(|board| {
                measurer.subject(board, Some(rule.cell())).value(Metric::NoGuess) == Some(1)
            })
            .collect();
        let chance_of_so_uneven = |mixing_percent| {
            const DRAWN: u64 = 2500;
            let each = DRAWN as f64 / all.len() as f64;
            let mut counts: HashMap<_, _> = all.iter().map(|board| (board.clone(), 0.0)).collect();
            let search = search(rows, cols, mines, rule, 5);
            for board in walked(&search, mixing_percent, DRAWN) {
                *counts.get_mut(&board).expect("it is one of them") += 1.0;
            }
            let statistic = counts.values().map(|count| (count - each).powi(2) / each).sum();
            ChiSquared::new(all.len() as f64 - 1.0).unwrap().sf(statistic)
        };
        let mixed = chance_of_so_uneven(100);
        let repaired = chance_of_so_uneven(0);
        assert!(
            mixed > 1e-3 && repaired < 1e-6,
            "{size}, {} boards: {mixed} {repaired}",
            all.len()
        );
    }
}
