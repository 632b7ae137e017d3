//! `docs/stream.md` as plain code, a bit at a time, on `rand_chacha`.

pub mod walks;

use bbbv_generate::{Board, FirstClick, Mines, Spec};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ONE: u128 = 10u128.pow(18);

/// A source's bits.
struct Bits {
    rng: ChaCha8Rng,
    page: [u32; 128],
    used: usize,
}

impl Bits {
    fn new(root: &[u8], purpose: u8, block: u64) -> Self {
        let key = [root, &[purpose], &block.to_le_bytes()].concat();
        Self { rng: ChaCha8Rng::from_seed(key.try_into().unwrap()), page: [0; 128], used: 4096 }
    }

    fn bit(&mut self) -> bool {
        if self.used == 4096 {
            (0..128).for_each(|at| self.page[at % 16 * 8 + at / 16] = self.rng.next_u32());
            self.used = 0;
        }
        self.used += 1;
        self.page[(self.used - 1) / 32] >> ((self.used - 1) % 32) & 1 == 1
    }

    fn take(&mut self, count: usize) -> Vec<bool> {
        (0..count).map(|_| self.bit()).collect()
    }

    fn draw(&mut self, width: usize, cells: usize) -> Option<usize> {
        let x: u64 = (0..width).map(|place| u64::from(self.bit()) << place).sum();
        let product = x * cells as u64;
        let modulus = 1 << width;
        (product % modulus >= modulus % cells as u64).then_some((product / modulus) as usize)
    }
}

fn density_units(spec: Spec) -> Option<u128> {
    let Mines::Bernoulli(density) = spec.mines() else { return None };
    Some(density.of(ONE as usize) as u128)
}

/// The ordinary output of the description's key, with `purpose` as its byte 30.
fn output(spec: Spec, seed: u64, purpose: u8) -> ChaCha8Rng {
    let size = spec.size();
    let click = spec.first_click();
    let amount =
        density_units(spec).map_or_else(|| spec.mine_count().unwrap() as u64, |d| d as u64);
    let rule = click.map_or(0, |click| if matches!(click, FirstClick::Safe(_)) { 1 } else { 2 });
    let key = [
        &seed.to_le_bytes()[..],
        &(size.rows() as u32).to_le_bytes(),
        &(size.cols() as u32).to_le_bytes(),
        &amount.to_le_bytes(),
        &(click.map_or(0, |click| size.index_of(click.cell())) as u32).to_le_bytes(),
        &[u8::from(spec.mine_count().is_none()), rule, purpose, 1],
    ];
    ChaCha8Rng::from_seed(key.concat().try_into().unwrap())
}

fn root(spec: Spec, seed: u64) -> [u8; 23] {
    let mut root = [0; 23];
    output(spec, seed, 0).fill_bytes(&mut root);
    root
}

/// The digits k and the numerator a.
fn coin(m: i128, r: i128, cells: usize) -> (u32, i128) {
    let w = if cells <= 1 << 14 {
        96
    } else if cells <= 1 << 22 {
        192
    } else {
        1024
    };
    let cost = |&(k, a): &(u32, i128)| {
        let c = a * 256 / (1 << k);
        let s = 256 * m - c * r;
        let e = (s * s + r * c * (256 - c) * 5 / 8).isqrt();
        256 * r * i128::from(k) + w * ((e + s) / 2 * r / (r - m / 2) + (e - s) / 2 * r / m)
    };
    let coins = (1..=8).flat_map(|k| (1..=1 << (k - 1)).step_by(2).map(move |a| (k, a)));
    if m == 0 { (0, 0) } else { [(0, 0)].into_iter().chain(coins).min_by_key(cost).unwrap() }
}

fn independent(coins: &mut Bits, density: u128, len: usize) -> Vec<bool> {
    let mut table = Vec::new();
    while table.len() < len {
        let mut group = [None; 256];
        let mut remainder = density;
        while remainder != 0 && group.contains(&None) {
            let digit = 2 * remainder >= ONE;
            remainder = 2 * remainder - if digit { ONE } else { 0 };
            for (entry, bit) in group.iter_mut().zip(coins.take(256)) {
                *entry = entry.or((bit != digit).then_some(digit));
            }
        }
        table.extend(group.map(|entry| entry == Some(true)));
    }
    table
}

fn counted(
    coins: &mut Bits,
    draws: &mut Bits,
    m: usize,
    allowed: &[bool],
    lanes: usize,
) -> Vec<bool> {
    let n = allowed.len();
    let (k, a) = coin(m as i128, allowed.iter().filter(|&&is| is).count() as i128, n);
    let mut table = Vec::new();
    while table.len() < n * lanes {
        let mut part = [false; 4096];
        for j in 0..k {
            for (entry, bit) in part.iter_mut().zip(coins.take(4096)) {
                *entry = if a >> j & 1 == 1 { *entry | bit } else { *entry & bit };
            }
        }
        table.extend(part);
    }
    let marks = |lane| (0..n).filter(|&c| allowed[c] && table[c * lanes + lane]).count();
    let mut counts: Vec<usize> = (0..lanes).map(marks).collect();
    let mut change = |counts: &mut [usize], lane: usize, cell: usize, mark: bool| {
        if allowed.get(cell) == Some(&true) && table[cell * lanes + lane] != mark {
            table[cell * lanes + lane] = mark;
            counts[lane] = if mark { counts[lane] + 1 } else { counts[lane] - 1 };
        }
    };

    let d = n.next_power_of_two().ilog2().max(4) as usize;
    while n <= 256 && counts.iter().filter(|&&count| count < m).count() >= (1 << d) / 4 + 8 {
        let bits = coins.take(2048);
        for lane in 0..256 {
            if counts[lane] < m {
                let cell = (0..d).map(|j| usize::from(bits[256 * j + lane]) << j).sum();
                change(&mut counts, lane, cell, true);
            }
        }
    }
    for mark in [true, false] {
        for lane in 0..lanes {
            while if mark { counts[lane] < m } else { counts[lane] > m } {
                if let Some(cell) = draws.draw(if lanes == 256 { 16 } else { 32 }, n) {
                    change(&mut counts, lane, cell, mark);
                }
            }
        }
    }
    table
}

pub fn block(spec: Spec, seed: u64, block: u64) -> Vec<Board> {
    let size = spec.size();
    let lanes = if size.cells() <= 16_384 { 256 } else { 1 };
    let mut allowed = vec![true; size.cells()];
    if let Some(click) = spec.first_click() {
        let around =
            size.neighbours(click.cell()).filter(|_| matches!(click, FirstClick::Opening(_)));
        around.chain([click.cell()]).for_each(|cell| allowed[size.index_of(cell)] = false);
    }
    let [mut coins, mut draws] = [0, 1].map(|purpose| Bits::new(&root(spec, seed), purpose, block));
    let (table, inverted) = match density_units(spec) {
        Some(density) => (independent(&mut coins, density, size.cells() * lanes), false),
        None => {
            let mines = spec.mine_count().unwrap();
            let m = mines.min(allowed.iter().filter(|&&is| is).count() - mines);
            (counted(&mut coins, &mut draws, m, &allowed, lanes), m < mines)
        }
    };
    let is_mine = |c: usize, lane| allowed[c] && table[c * lanes + lane] != inverted;
    (0..lanes).map(|lane| Board::from_fn(size, |cell| is_mine(size.index_of(cell), lane))).collect()
}
