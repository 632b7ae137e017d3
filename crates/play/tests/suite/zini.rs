//! The fast ZiNi against its definition, played click by click.

use bbbv_core::oracle::{self, Role};
use bbbv_core::{Board, Cell, Orientation, Size};
use bbbv_play::{Measurer, Metric};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

struct Player<'a> {
    board: &'a Board,
    roles: Vec<Role>,
    /// Open if safe, and flagged if a mine.
    played: Vec<bool>,
    clicks: u64,
}

impl Player<'_> {
    fn role(&self, cell: Cell) -> Role {
        self.roles[self.board.size().index_of(cell)]
    }

    fn is_closed(&self, cell: Cell) -> bool {
        !self.played[self.board.size().index_of(cell)]
    }

    fn play(&mut self, cell: Cell) {
        let size = self.board.size();
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            if self.is_closed(cell) && matches!(self.role(cell), Role::Blank(_)) {
                pending.extend(size.neighbours(cell));
            }
            self.played[size.index_of(cell)] = true;
        }
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += u64::from(self.is_closed(cell));
        self.play(cell);
    }

    fn premium(&self, cell: Cell) -> i32 {
        let mut premium = -1;
        let mut openings = Vec::new();
        for other in self.board.size().neighbours(cell).filter(|&other| self.is_closed(other)) {
            match self.role(other) {
                Role::Lone(_) => premium += 1,
                Role::Mine => premium -= 1,
                Role::Blank(opening) if !openings.contains(&opening) => openings.push(opening),
                _ => {}
            }
        }
        premium + openings.len() as i32
            - i32::from(self.is_closed(cell) && self.role(cell) == Role::Border)
    }
}

fn plain(board: &Board, is_human: bool) -> u64 {
    let size = board.size();
    let mut player =
        Player { board, roles: oracle::roles(board), played: vec![false; size.cells()], clicks: 0 };
    let scan: Vec<_> = size.transposed().iter().map(|cell| Cell::new(cell.col, cell.row)).collect();
    for &cell in &scan {
        if is_human && matches!(player.role(cell), Role::Blank(_)) {
            player.click(cell);
        }
    }
    while scan.iter().any(|&cell| player.is_closed(cell) && !board.is_mine(cell)) {
        let cells = || scan.iter().copied();
        let best = cells()
            .filter(|&cell| matches!(player.role(cell), Role::Border | Role::Lone(_)))
            .filter(|&cell| !(is_human && player.is_closed(cell)))
            .min_by_key(|&cell| -player.premium(cell));
        if let Some(cell) = best.filter(|&cell| player.premium(cell) >= 0) {
            player.click(cell);
            size.neighbours(cell)
                .filter(|&other| board.is_mine(other))
                .for_each(|mine| player.click(mine));
            size.neighbours(cell).for_each(|other| player.play(other));
            player.clicks += 1;
        } else {
            let counts = |cell| matches!(player.role(cell), Role::Blank(_) | Role::Lone(_));
            player.click(cells().find(|&cell| player.is_closed(cell) && counts(cell)).unwrap());
        }
    }
    player.clicks
}

fn random(rng: &mut ChaCha8Rng, rows: usize, cols: usize, density: f64) -> Board {
    Board::from_fn(Size::new(rows, cols).unwrap(), |_| rng.random_bool(density))
}

#[test]
fn small_boards_of_every_shape_and_density() {
    // One measurer for all, so that nothing may be left over from the board before.
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut measurer = Measurer::new();
    for _ in 0..1500 {
        let rows = rng.random_range(1..=11);
        let cols = rng.random_range(1..=11);
        let density = rng.random::<f64>().powi(2);
        let board = random(&mut rng, rows, cols, density);
        let turned = Orientation::ALL.map(|turn| plain(&board.oriented(turn), false));
        let expected = [turned[0], plain(&board, true), turned.into_iter().min().unwrap()];
        let found = [Metric::Zini, Metric::HumanZini, Metric::Zini8]
            .map(|metric| measurer.measure(&board, metric, None).unwrap().unwrap());
        assert_eq!(found, expected, "{board}");
    }
}

/// Up to 512 places, openings are found in one vector of bits.
#[test]
fn boards_that_just_fit_a_vector_or_just_do_not() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (rows, cols) in
        [(16, 16), (16, 30), (16, 31), (15, 32), (32, 15), (62, 8), (63, 8), (1, 256)]
    {
        for density in [0.03, 0.1, 0.15, 0.2] {
            let board = random(&mut rng, rows, cols, density);
            assert_eq!(bbbv_play::zini(&board), plain(&board, false), "{board}");
            assert_eq!(human_zini(&board), plain(&board, true), "{board}");
        }
    }
}

#[test]
fn boards_too_large_to_scan_whole() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (rows, cols) in [(16, 30), (31, 33), (36, 60), (1, 900), (1500, 1), (3, 400), (130, 9)] {
        for density in [0.05, 0.13, 0.2, 0.4] {
            let board = random(&mut rng, rows, cols, density);
            assert_eq!(bbbv_play::zini(&board), plain(&board, false), "{board}");
            assert_eq!(human_zini(&board), plain(&board, true), "{board}");
        }
    }
}

/// Walls of mines keep the parts from affecting one another, and their own mines cost alike.
#[test]
fn a_huge_board_is_the_sum_of_its_parts() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut walled = || {
        let inner = random(&mut rng, 20, 20, 0.17);
        let is_wall = |at: usize| at.is_multiple_of(19);
        Board::from_fn(inner.size(), |cell| {
            is_wall(cell.row) || is_wall(cell.col) || inner.is_mine(cell)
        })
    };
    let parts: Vec<_> = (0..225).map(|_| walled()).collect();
    let whole = Board::from_fn(Size::new(300, 300).unwrap(), |Cell { row, col }| {
        parts[row / 20 * 15 + col / 20].is_mine(Cell::new(row % 20, col % 20))
    });
    assert_eq!(bbbv_play::zini(&whole), parts.iter().map(|part| plain(part, false)).sum());
}

fn human_zini(board: &Board) -> u64 {
    bbbv_play::Measurer::new().measure(board, bbbv_play::Metric::HumanZini, None).unwrap().unwrap()
}
