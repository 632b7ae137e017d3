//! Chi-square tests of the stream. Seeds are fixed, so a pass is not luck that can run out.

use std::collections::HashMap;

use bbbv_generate::{Board, Cell, FirstClick, Mines, Search, SearchMethod, Size, Spec, Stream};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use statrs::distribution::{ChiSquared, ContinuousCDF};

/// Rejects counts that are too uneven, and ones too even to be random.
fn plausible(statistic: f64, freedom: usize) -> bool {
    (1e-5..1.0 - 1e-5).contains(&ChiSquared::new(freedom as f64).unwrap().cdf(statistic))
}

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

fn rules(cell: Cell) -> [Option<FirstClick>; 3] {
    [None, Some(FirstClick::Safe(cell)), Some(FirstClick::Opening(cell))]
}

fn is_reserved(spec: Spec, cell: Cell) -> bool {
    spec.first_click().is_some_and(|click| {
        let reach = usize::from(matches!(click, FirstClick::Opening(_)));
        cell.row.abs_diff(click.cell().row).max(cell.col.abs_diff(click.cell().col)) <= reach
    })
}

/// Every board that fits `spec`, with a weight in proportion to its probability.
fn class(spec: Spec) -> HashMap<Board, f64> {
    let all = (0..1 << spec.size().cells()).map(|bits| Board::from_words(spec.size(), vec![bits]));
    all.filter(|board| !board.mines().any(|mine| is_reserved(spec, mine)))
        .filter_map(|board| {
            let weight = match spec.mines() {
                Mines::Bernoulli(p) => {
                    (p.to_f64() / (1.0 - p.to_f64())).powi(board.mine_count() as i32)
                }
                _ => (spec.mine_count() == Some(board.mine_count())).then_some(1.0)?,
            };
            Some((board, weight))
        })
        .collect()
}

fn fits_class(class: &HashMap<Board, f64>, boards: impl Iterator<Item = Board>) -> bool {
    let samples = 300 * class.len();
    let mut seen: HashMap<&Board, f64> = class.keys().map(|board| (board, 0.0)).collect();
    for board in boards.take(samples) {
        *seen.get_mut(&board).unwrap_or_else(|| panic!("{board} is not allowed")) += 1.0;
    }
    let scale = samples as f64 / class.values().sum::<f64>();
    let term = |(board, weight): (&Board, &f64)| (seen[board] - weight * scale).powi(2) / weight;
    plausible(class.iter().map(term).sum::<f64>() / scale, class.len() - 1)
}

fn cells_are_even(spec: Spec, samples: usize, boards: impl Iterator<Item = Board>) -> bool {
    let size = spec.size();
    let mut counts = vec![0.0; size.cells()];
    for board in boards.take(samples) {
        assert!(spec.mine_count().is_none_or(|mines| mines == board.mine_count()));
        board.mines().for_each(|mine| counts[size.index_of(mine)] += 1.0);
    }
    let (reserved, allowed): (Vec<_>, Vec<_>) =
        size.iter().zip(counts).partition(|&(cell, _)| is_reserved(spec, cell));
    assert!(reserved.iter().all(|&(_, count)| count == 0.0), "{spec}");
    let room = allowed.len();
    // A fixed count ties the cells together, which takes one degree of freedom.
    let (p, freedom) = match spec.mines() {
        Mines::Bernoulli(density) => (density.to_f64(), room),
        _ => (spec.mine_count().unwrap() as f64 / room as f64, room - 1),
    };
    let mean = samples as f64 * p;
    let squares: f64 = allowed.iter().map(|(_, count)| (count - mean).powi(2)).sum();
    plausible(squares / (mean * (1.0 - p)) * freedom as f64 / room as f64, freedom)
}

#[test]
fn all_boards_of_a_tiny_size_are_equally_likely() {
    for rule in rules(Cell::new(0, 3)) {
        for mines in 1..=7 {
            let spec = Spec::from_parts(size(3, 4), Mines::Count(mines), rule).unwrap();
            assert!(fits_class(&class(spec), Stream::new(spec, 1).boards()), "{spec}");
        }
    }
}

#[test]
fn independent_cells_have_the_product_distribution() {
    for rule in rules(Cell::new(0, 0)) {
        let mines = Mines::Bernoulli("0.37".parse().unwrap());
        let spec = Spec::from_parts(size(2, 4), mines, rule).unwrap();
        assert!(fits_class(&class(spec), Stream::new(spec, 2).boards()), "{spec}");
    }
}

/// A caller's generator feeds the same code as makes large boards.
#[test]
fn boards_made_one_by_one_are_equally_likely() {
    for rule in rules(Cell::new(2, 0)) {
        for mines in [1, 2, 4] {
            let spec = Spec::from_parts(size(3, 3), Mines::Count(mines), rule).unwrap();
            let boards = ChaCha8Rng::seed_from_u64(mines as u64).sample_iter(spec);
            assert!(fits_class(&class(spec), boards), "{spec}");
        }
    }
}

#[test]
fn boards_that_meet_a_target_are_equally_likely() {
    let corner = Some(FirstClick::Safe(Cell::new(0, 3)));
    for (mines, rule, target) in [(3, None, 3..=5), (2, corner, 2..=2), (2, None, 7..=12)] {
        let spec = Spec::from_parts(size(3, 4), Mines::Count(mines), rule).unwrap();
        let mut class = class(spec);
        class.retain(|board, _| target.contains(&board.bbbv()));
        for method in [SearchMethod::Rejection, SearchMethod::Exact, SearchMethod::Walk] {
            // The largest class would take a walk too long.
            if (method, mines) != (SearchMethod::Walk, 3) {
                let search = Search::new(Stream::new(spec, 3)).bbbv(target.clone()).method(method);
                let found = search.take(300 * class.len() as u64).unwrap();
                assert!(
                    fits_class(&class, found.into_iter().map(|found| found.board)),
                    "{spec} {method:?}"
                );
            }
        }
    }
}

#[test]
fn every_cell_is_equally_likely_on_every_path() {
    // 113×116 rejects a fifth of its 16-bit draws, and 130×130 is too large for lanes.
    for (size, samples) in [(size(16, 30), 20_000), (size(113, 116), 600), (size(130, 130), 600)] {
        let counts = [2, 21, 50, 77, 97].map(|percent| Mines::Count(size.cells() * percent / 100));
        for mines in counts.into_iter().chain([Mines::Bernoulli("0.206".parse().unwrap())]) {
            for rule in rules(Cell::new(7, 9)) {
                let spec = Spec::from_parts(size, mines, rule).unwrap();
                assert!(cells_are_even(spec, samples, Stream::new(spec, 4).boards()), "{spec}");
            }
        }
    }
}

/// Boards share their block's random numbers, and must still be independent.
#[test]
fn neighbouring_boards_are_independent() {
    let spec = Spec::new(size(1, 5), 2).unwrap();
    let mut pairs = class(Spec::new(size(2, 5), 4).unwrap());
    pairs.retain(|pair, _| pair.mines().filter(|mine| mine.row == 0).count() == 2);
    for gap in [1, 64, 256] {
        let stream = Stream::new(spec, 5);
        let both = stream.boards().zip(stream.boards_from(gap)).step_by(3);
        let stacked = both.map(|(first, second)| format!("{first}/{second}").parse().unwrap());
        assert!(fits_class(&pairs, stacked), "{gap} apart");
    }
}

#[test]
fn the_tests_catch_a_biased_generator() {
    // A known mistake: a mine that lands on another moves to the next free cell.
    let biased = |spec: Spec| {
        let size = spec.size();
        let mut rng = ChaCha8Rng::seed_from_u64(6);
        std::iter::repeat_with(move || {
            let mut board = Board::empty(size);
            for _ in 0..spec.mine_count().unwrap() {
                let later = rng.random_range(0..size.cells())..size.cells();
                let mut cells = later.chain(0..size.cells()).map(|index| size.cell_at(index));
                board.set_mine(cells.find(|&cell| !board.is_mine(cell)).unwrap(), true);
            }
            board
        })
    };
    let tiny = Spec::new(size(3, 4), 3).unwrap();
    assert!(!fits_class(&class(tiny), biased(tiny)));

    // Another: a mine under the first click moves to the first free cell.
    let click = Cell::new(7, 9);
    let moved = Stream::new(Spec::EXPERT, 7).boards().map(|mut board| {
        if board.is_mine(click) {
            let free = board.size().iter().find(|&cell| !board.is_mine(cell)).unwrap();
            board.set_mine(free, true);
            board.set_mine(click, false);
        }
        board
    });
    let safe = Spec::EXPERT.with_first_click(FirstClick::Safe(click)).unwrap();
    assert!(!cells_are_even(safe, 20_000, moved));
}
