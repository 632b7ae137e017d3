use bbbv_core::Size;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{Ending, Known};

/// Sizes of one tile and of many, with sides on and beside the tiles' edges.
const SIZES: [(usize, usize); 12] = [
    (1, 9),
    (9, 1),
    (3, 3),
    (6, 7),
    (16, 30),
    (16, 32),
    (17, 33),
    (30, 16),
    (2, 63),
    (31, 62),
    (44, 35),
    (5, 93),
];

/// A board with an opening at a random start.
fn board_and_start(size: Size, density: f64, rng: &mut ChaCha8Rng) -> (Board, Cell) {
    let start = size.cell_at(rng.random_range(..size.cells()));
    let is_far = |cell: Cell| cell.row.abs_diff(start.row).max(cell.col.abs_diff(start.col)) > 1;
    (Board::from_fn(size, |cell| is_far(cell) && rng.random_bool(density)), start)
}

#[test]
fn it_is_stuck_just_where_the_solver_is() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut solver = Solver::new();
    let mut stuck = 0;
    for (rows, cols) in SIZES {
        let size = Size::new(rows, cols).unwrap();
        for _ in 0..300 {
            let (board, start) = board_and_start(size, rng.random_range(0.05..0.3), &mut rng);
            let played = solver.solve(&board, start).unwrap();
            let mut reviser = Reviser::new(board.clone(), start, None).unwrap();
            let closed = size.cells() - board.mine_count() - played.opened();
            assert_eq!(reviser.play().unwrap().closed, closed, "{board} from {start}");
            if closed > 0 {
                let is_unknown = |cell| played.known(cell) == Known::Closed;
                let frontier = size
                    .iter()
                    .filter(|&cell| is_unknown(cell) && !size.neighbours(cell).all(is_unknown));
                assert_eq!(
                    reviser.frontier(),
                    frontier.collect::<Vec<_>>(),
                    "{board} from {start}"
                );
                stuck += 1;
            }
        }
    }
    assert!((1500..3000).contains(&stuck), "{stuck}");
}

#[test]
fn it_keeps_just_the_changes_that_leave_a_board_no_guess() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut solver = Solver::new();
    let mut is_no_guess =
        |board: &Board, start| solver.solve(board, start).unwrap().ending() == Ending::NoGuess;
    let mut verdicts = [0; 2];
    for (rows, cols) in SIZES {
        let size = Size::new(rows, cols).unwrap();
        // Narrow boards are no-guess only with fewer mines.
        let mut drawn =
            (0..2000).map(|tries| board_and_start(size, 0.2 - 1e-4 * f64::from(tries), &mut rng));
        let (board, start) = drawn.find(|(board, start)| is_no_guess(board, *start)).unwrap();
        let mut reviser = Reviser::new(board, start, None).unwrap();
        for _ in 0..100 {
            let centre = size.cell_at(rng.random_range(..size.cells()));
            let is_near =
                |cell: Cell| cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col)) < 3;
            let patch: Vec<_> = size
                .iter()
                .filter(|&cell| cell != start && (is_near(cell) || rng.random_bool(0.01)))
                .collect();
            reviser.set_patch(&patch);
            for _ in 0..10 {
                let before = reviser.board().clone();
                let (mines, free): (Vec<Cell>, Vec<Cell>) =
                    patch.iter().partition(|&&cell| before.is_mine(cell));
                let moved = rng.random_range(1..4).min(mines.len()).min(free.len());
                let cells: Vec<Cell> = mines
                    .sample(&mut rng, moved)
                    .chain(free.sample(&mut rng, moved))
                    .copied()
                    .collect();
                let after =
                    Board::from_fn(size, |cell| before.is_mine(cell) != cells.contains(&cell));
                let verdict = is_no_guess(&after, start);
                assert_eq!(reviser.try_flipping(&cells), Some(verdict), "{after} from {start}");
                assert_eq!(reviser.board(), if verdict { &after } else { &before });
                verdicts[usize::from(verdict)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 1000), "{verdicts:?}");
}
