//! The two walks of `docs/stream.md` as plain code, which measures the whole board after each move.

use std::ops::RangeInclusive;

use bbbv_generate::play::{Ending, Known, Playthrough, Solver};
use bbbv_generate::{Board, Cell, FirstClick, Spec, Stream};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

type Target = RangeInclusive<u64>;

struct Walk {
    spec: Spec,
    board: Board,
    rng: ChaCha8Rng,
}

impl Walk {
    fn new(spec: Spec, seed: u64, index: u64, purpose: u8) -> Self {
        let mut rng = super::output(spec, seed, purpose);
        rng.set_stream(index);
        Self { spec, board: Stream::new(spec, seed).board(index), rng }
    }

    /// The cell there, if it is on the board and may hold a mine.
    fn allowed(&self, row: i64, col: i64) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        let is_kept_clear = self.spec.first_click().is_some_and(|rule| {
            let reach = usize::from(matches!(rule, FirstClick::Opening(_)));
            rule.cell().row.abs_diff(cell.row) <= reach
                && rule.cell().col.abs_diff(cell.col) <= reach
        });
        (self.spec.size().contains(cell) && !is_kept_clear).then_some(cell)
    }

    fn swapped(&self, one: Cell, other: Cell) -> Board {
        let mut board = self.board.clone();
        board.set_mine(one, self.board.is_mine(other));
        board.set_mine(other, self.board.is_mine(one));
        board
    }

    fn pulled_move(&mut self, mines: &mut [Cell], pull: f64, target: &Target) {
        let u = self.rng.next_u64();
        let v = self.rng.next_u64();
        let pick = |x: u64, k: usize| (((x & 0xffff_ffff) * k as u64) >> 32) as i64;
        let size = self.spec.size();
        let mine = &mut mines[pick(u >> 32, mines.len()) as usize];
        let in_block = [0, 1, 2, 3, 5, 6, 7, 8][(u / 2 % 8) as usize];
        let to = match u % 2 {
            0 => {
                self.allowed(mine.row as i64 + in_block / 3 - 1, mine.col as i64 + in_block % 3 - 1)
            }
            _ => self.allowed(pick(u, size.rows()), pick(v, size.cols())),
        };
        let Some(to) = to.filter(|&to| !self.board.is_mine(to)) else { return };
        let moved = self.swapped(*mine, to);
        let rise =
            pull * distance(&moved, target) as f64 - pull * distance(&self.board, target) as f64;
        if ((v >> 32) as f64 + 0.5) / 2f64.powi(32) < (-rise).exp() {
            self.board = moved;
            *mine = to;
        }
    }

    fn roll(&mut self, k: usize) -> usize {
        ((u128::from(self.rng.next_u64()) * k as u128) >> 64) as usize
    }

    fn played(&self, board: &Board) -> Playthrough {
        Solver::new().solve(board, self.spec.first_click().unwrap().cell()).unwrap()
    }

    fn repair(&mut self) {
        let size = self.spec.size();
        let mut stall = 0;
        while let played = self.played(&self.board)
            && played.ending() != Ending::NoGuess
        {
            stall += 1;
            let is_known = |cell| played.known(cell) != Known::Closed;
            let frontier: Vec<_> = size
                .iter()
                .filter(|&cell| !is_known(cell) && size.neighbours(cell).any(is_known))
                .collect();
            let cell = frontier[self.roll(frontier.len())];
            let reach = self.roll((2 + stall / 50).min(4));
            let [row, col] = [cell.row, cell.col]
                .map(|at| (at + self.roll(2 * reach + 1)) as i64 - reach as i64);
            let Some(one) = self.allowed(row, col) else { continue };
            let other = loop {
                let other = size.cell_at(self.roll(size.cells()));
                let is_allowed = self.allowed(other.row as i64, other.col as i64).is_some();
                if is_allowed && self.board.is_mine(one) != self.board.is_mine(other) {
                    break other;
                }
            };
            let swapped = self.swapped(one, other);
            let opened = self.played(&swapped).opened();
            if opened >= played.opened() || stall >= 500 {
                self.board = swapped;
                stall = if opened == played.opened() { stall } else { 0 };
            }
        }
    }

    fn propose(&mut self, board: Board, target: &Target) -> bool {
        let is_taken = self.played(&board).ending() == Ending::NoGuess
            && distance(&board, target) <= distance(&self.board, target);
        if is_taken {
            self.board = board;
        }
        is_taken
    }

    fn round(&mut self, s: usize, target: &Target) {
        let size = self.spec.size();
        let windows =
            [(); 2].map(|()| (self.roll(size.rows() + s - 1), self.roll(size.cols() + s - 1)));
        let is_in_patch = |&Cell { row, col }: &Cell| {
            let holds = |last: &(usize, usize)| {
                (row..row + s).contains(&last.0) && (col..col + s).contains(&last.1)
            };
            windows.iter().any(holds) && self.allowed(row as i64, col as i64).is_some()
        };
        let mut patch: Vec<_> = size.iter().filter(is_in_patch).collect();
        let (mut mines, mut free): (Vec<Cell>, Vec<Cell>) =
            patch.iter().partition(|&&cell| self.board.is_mine(cell));
        let a = mines.len();
        let b = free.len();
        if a == 0 || b == 0 {
            return;
        }
        for _ in 0..2 * a.min(b) {
            let mine = self.roll(a);
            let cell = self.roll(b);
            if self.propose(self.swapped(mines[mine], free[cell]), target) {
                std::mem::swap(&mut mines[mine], &mut free[cell]);
            }
        }
        for j in 0..a {
            patch.swap(j, j + self.roll(a + b - j));
        }
        let mut shuffled = self.board.clone();
        for (at, &cell) in patch.iter().enumerate() {
            shuffled.set_mine(cell, at < a);
        }
        self.propose(shuffled, target);
    }
}

fn distance(board: &Board, target: &Target) -> u64 {
    let bbbv = board.bbbv();
    target.start().saturating_sub(bbbv) + bbbv.saturating_sub(*target.end())
}

pub fn to_bbbv(spec: Spec, seed: u64, index: u64, target: &Target) -> Board {
    let mut walk = Walk::new(spec, seed, index, 2);
    let mut mines: Vec<_> = walk.board.mines().collect();
    let mut settling = (1000 * mines.len().min(64).pow(2)).max(100 * mines.len());
    loop {
        let mut pull = 0.0;
        let rate = 4.0 / settling as f64;
        for _ in 0..settling {
            walk.pulled_move(&mut mines, pull, target);
            let is_there = distance(&walk.board, target) == 0;
            pull = if is_there { (pull - 3.0 * rate).max(0.0) } else { pull + rate };
        }
        for _ in 0..20 {
            for _ in 0..settling / 20 {
                walk.pulled_move(&mut mines, pull, target);
            }
            if distance(&walk.board, target) == 0 {
                return walk.board;
            }
        }
        settling *= 2;
    }
}

pub fn to_no_guess(spec: Spec, seed: u64, index: u64, bbbv: Option<Target>) -> Board {
    let mut walk = Walk::new(spec, seed, index, 3);
    let size = spec.size();
    let s = (3 * size.cells().isqrt().isqrt() / 4).max(5);
    let d = 100 * spec.mine_count().unwrap() / size.cells();
    let rounds = (d.pow(5) / 1_000_000).clamp(10, 1000)
        * ((size.rows() + s - 1) * (size.cols() + s - 1)).div_ceil(2 * s * s);
    let rounds = rounds.max(200);
    walk.repair();
    for _ in 0..rounds {
        walk.round(s, &(0..=u64::MAX));
    }
    if let Some(target) = bbbv {
        while distance(&walk.board, &target) > 0 {
            walk.round(s, &target);
        }
        for _ in 0..4 * rounds {
            walk.round(s, &target);
        }
    }
    walk.board
}
