//! The solver against the definition: a brute force over all placements.

use std::collections::BTreeMap;

use bbbv_core::{Board, Cell, Orientation, Size, bits};
use bbbv_play::{Ending, Known, Logic, Solver};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::brute_force::{Clue, settled};

/// The open cells and the proved mines, when steps up to `logic` have nothing left.
fn play(board: &Board, start: Cell, logic: Logic) -> (u64, u64) {
    let size = board.size();
    let mines = board.words()[0];
    let around =
        |at| size.neighbours(size.cell_at(at)).map(|cell| 1 << size.index_of(cell)).sum::<u64>();
    let mut open = 1 << size.index_of(start);
    let mut flags = 0;
    loop {
        let clue = |cells: u64| (cells & !open & !flags, (cells & mines & !flags).count_ones());
        let clues: Vec<Clue> =
            bits::ones(open).map(|at| clue(around(at))).filter(|clue| clue.0 != 0).collect();
        let groups: Vec<Vec<Clue>> = match logic {
            Logic::FirstClick => {
                clues.iter().filter(|clue| clue.1 == 0).map(|&clue| vec![clue]).collect()
            }
            Logic::OneNumber => clues.iter().map(|&clue| vec![clue]).collect(),
            Logic::TwoNumbers => {
                let with = |a: Clue| {
                    clues.iter().filter(move |b| a.0 & b.0 != 0).map(move |&b| vec![a, b])
                };
                clues.iter().copied().flat_map(with).collect()
            }
            Logic::Enumeration => vec![clues],
            _ => vec![[clues, vec![clue(bits::low_bits(size.cells()))]].concat()],
        };
        let before = (open, flags);
        for group in groups {
            let proved = settled(&group, mines);
            open |= proved & !mines;
            flags |= if logic == Logic::FirstClick { 0 } else { proved & mines };
        }
        if before == (open, flags) {
            return before;
        }
    }
}

fn random(rng: &mut ChaCha8Rng, size: Size, density: f64, clear: &[Cell]) -> Board {
    Board::from_fn(size, |cell| rng.random_bool(density) && !clear.contains(&cell))
}

#[test]
fn it_ends_where_the_brute_force_does_and_names_the_deepest_step() {
    use Logic::*;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut solver = Solver::new();
    let shapes = [(1, 12), (9, 1), (2, 8), (3, 7), (4, 4), (4, 5), (6, 4), (5, 5)];
    let mut seen = BTreeMap::new();
    for (rows, cols) in shapes.into_iter().cycle().take(8000) {
        let size = Size::new(rows, cols).unwrap();
        let start = size.cell_at(rng.random_range(0..size.cells()));
        let clear: Vec<_> =
            size.neighbours(start).filter(|_| rng.random_bool(0.93)).chain([start]).collect();
        let density = rng.random::<f64>().powi(2) * 0.8 + 0.15;
        let board = random(&mut rng, size, density, &clear);

        let playthrough = solver.solve(&board, start).unwrap();
        let with = |known| {
            size.iter()
                .filter(|&cell| playthrough.known(cell) == known)
                .map(|cell| 1 << size.index_of(cell))
                .sum::<u64>()
        };
        let (open, flags) = play(&board, start, MineCount);
        assert_eq!((with(Known::Open), with(Known::Mine)), (open, flags), "{board} from {start}");
        let cleared = f64::from(open.count_ones()) / (size.cells() - board.mine_count()) as f64;
        assert_eq!(
            (playthrough.cleared(), playthrough.ending().is_no_guess()),
            (cleared, Some(cleared == 1.0))
        );
        let enough = [FirstClick, OneNumber, TwoNumbers, Enumeration]
            .into_iter()
            .find(|&logic| play(&board, start, logic).0 == open);
        assert_eq!(playthrough.logic(), enough.unwrap_or(MineCount), "{board} from {start}");
        *seen.entry((playthrough.logic(), cleared == 1.0)).or_insert(0) += 1;
    }
    assert!(seen.len() == 10 && seen.values().all(|&count| count >= 5), "{seen:?}");
}

/// Turning a board changes every route and diagram, and must change nothing else.
#[test]
fn large_boards_end_alike_in_every_orientation() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut solver = Solver::new();
    for (side, density, boards) in [(21, 0.22, 200), (31, 0.25, 60), (151, 0.19, 3)] {
        let size = Size::new(side, side).unwrap();
        let start = Cell::new(side / 2, side / 2);
        let clear: Vec<_> = size.neighbours(start).chain([start]).collect();
        for _ in 0..boards {
            let board = random(&mut rng, size, density, &clear);
            let ends = Orientation::ALL.map(|turn| {
                let playthrough = solver.solve(&board.oriented(turn), start).unwrap();
                (
                    playthrough.ending(),
                    playthrough.logic(),
                    Board::from_fn(size, |cell| playthrough.known(cell) == Known::Closed),
                )
            });
            assert_ne!(ends[0].0, Ending::Undecided);
            for (turn, end) in Orientation::ALL.into_iter().zip(&ends) {
                assert_eq!(*end, (ends[0].0, ends[0].1, ends[0].2.oriented(turn)), "{board}");
            }
        }
    }
}

#[test]
fn a_limit_leaves_boards_undecided_but_never_wrong() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let start = Cell::new(0, 0);
    let mut undecided = 0;
    for _ in 0..500 {
        let board = random(&mut rng, Size::new(10, 10).unwrap(), 0.17, &[start]);
        let full = Solver::new().solve(&board, start).unwrap();
        assert_eq!(Solver::new().limit(full.work()).solve(&board, start).unwrap(), full);
        if let Some(limit) = full.work().checked_sub(1) {
            assert_eq!(
                Solver::new().limit(limit).solve(&board, start).unwrap().ending(),
                Ending::Undecided
            );
            undecided += 1;
        }
    }
    assert!(undecided > 100);
}

#[test]
fn a_start_must_be_safe_and_on_the_board() {
    let board: Board = "*./..".parse().unwrap();
    let playthrough = Solver::new().solve(&board, Cell::new(0, 0)).unwrap();
    assert_eq!((playthrough.ending(), playthrough.cleared()), (Ending::MineAtStart, 0.0));
    assert!(Solver::new().solve(&board, Cell::new(0, 2)).is_err());
}
