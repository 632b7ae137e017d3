//! ZiNi: a greedy estimate of the fewest clicks when flags and chords are allowed.
//!
//! A chord saves its premium against clearing the same cells by left clicks, so ZiNi is the 3BV
//! less the premiums of the chords that are played. A premium is a sum over a cell's 3×3 block, and
//! a chord changes only those nearby. `tests/suite/zini.rs` has the definition, played click by click.

mod maxima;
mod openings;
mod small_openings;

use bbbv_core::{Board, bits, vector};
use fearless_simd::{prelude::*, u8x32};

use crate::layout::{Layout, Order, load, reset, store};
use bbbv_run::Stop;
use maxima::Maxima;
use openings::Openings;
use small_openings::SmallOpenings;

/// The clicks that a greedy player with perfect knowledge needs. It always plays the chord that
/// saves most, and of equal ones the first by columns from the left, each from the top.
pub fn zini(board: &Board) -> u64 {
    Zini::default().greedy(board)
}

/// The least [`zini`] over the eight scan orders, so the same however the board is turned.
pub fn zini8(board: &Board) -> u64 {
    Zini::default().eight_way(board)
}

// The bits of a cell's state. Playing a cell clears them all.
const LONE: u8 = 1;
const MINE: u8 = 2;
const SAFE: u8 = 4;
const BLANK: u8 = 8;

/// How a premium of 0 is stored. Blanks, mines and margins start from half of it, and so never
/// come near.
const ZERO: u8 = 128;
/// What being closed costs a cell that may not be chorded on until it is open.
const BARRED: u8 = 32;

/// Cells of a 3×3 block, as a mask for each line with a byte for each cell.
const WHOLE_BLOCK: [u64; 3] = [0xff_ff_ff; 3];
const ONLY_CENTRE: [u64; 3] = [0, 0x00_ff_00, 0];
/// A 1 in each of the three bytes of such a line.
const EACH: u64 = 0x01_01_01;

const BY_COLUMNS: Order = Order { by_columns: true, from_bottom: false, from_right: false };

/// Working memory, which grows in step with the cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Zini {
    /// Once it is set, results are of no use.
    pub(crate) stop: Stop,
    layout: Layout,
    states: Vec<u8>,
    premiums: Vec<u8>,
    scratch: Vec<u8>,
    maxima: Maxima,
    openings: Openings,
    /// These take the place of `openings` where they can.
    small_openings: SmallOpenings,
    /// What being closed takes from a premium.
    closed_cost: u8,
}

impl Zini {
    pub(crate) fn greedy(&mut self, board: &Board) -> u64 {
        self.clicks(board, BY_COLUMNS, false)
    }

    pub(crate) fn human(&mut self, board: &Board) -> u64 {
        self.clicks(board, BY_COLUMNS, true)
    }

    pub(crate) fn eight_way(&mut self, board: &Board) -> u64 {
        let mut least = u64::MAX;
        for from_right in [false, true] {
            for from_bottom in [false, true] {
                for by_columns in [false, true] {
                    let order = Order { by_columns, from_bottom, from_right };
                    least = least.min(self.clicks(board, order, false));
                }
            }
        }
        least
    }

    fn clicks(&mut self, board: &Board, order: Order, is_human: bool) -> u64 {
        if self.stop.poll() {
            return 0;
        }
        self.layout = Layout::new(board.size(), order, 1);
        self.closed_cost = if is_human { BARRED } else { 1 };
        fearless_simd::dispatch!(vector::level(), simd => self.play(simd, board, is_human))
    }

    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, board: &Board, is_human: bool) -> u64 {
        let mut clicks = self.prepare(simd, board, is_human);
        let start = self.layout.start;
        let span = self.layout.span();
        self.maxima.rebuild(simd, &self.premiums[start..][..span]);
        let mut next_lone = start;
        loop {
            if self.stop.poll() {
                return clicks;
            }
            let (premium, at) = self.maxima.best(simd, &self.premiums[start..][..span]);
            if premium >= ZERO {
                clicks -= u64::from(premium - ZERO);
                self.settle(simd, start + at, WHOLE_BLOCK);
                continue;
            }
            // A left click raises no premium, unless it makes a cell a candidate.
            let states = if is_human { &self.states[next_lone..] } else { &[] };
            let Some(skipped) = states.iter().position(|state| state & LONE > 0) else {
                return clicks;
            };
            next_lone += skipped;
            self.settle(simd, next_lone, ONLY_CENTRE);
        }
    }

    /// Sets up the states and premiums, and returns the 3BV.
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, board: &Board, is_human: bool) -> u64 {
        let Self { layout, states, premiums, scratch, .. } = self;
        layout.mark_mines(simd, board, scratch);
        reset(states, layout.len(), 0);
        reset(premiums, layout.len(), 0);
        for line in states[layout.start..].chunks_mut(layout.stride).take(layout.lines) {
            line[..layout.line_len].fill(SAFE);
        }
        let of = |byte: u8| u8x32::splat(simd, byte);

        // The premiums' array first holds the blanks.
        let mines = &mut scratch[..];
        let blanks = &mut premiums[..];
        for at in layout.chunks() {
            let on_board = load(simd, states, at).simd_eq(SAFE);
            let is_blank = on_board & layout.block_sums(simd, mines, at).simd_eq(0);
            store(blanks, at, is_blank.select(of(1), of(0)));
        }
        let is_small = SmallOpenings::serves::<S>(layout);
        if is_small {
            self.small_openings.find(simd, layout, blanks);
        } else {
            self.openings.find(simd, layout, blanks);
        }

        // Then the mines give way to what each cell adds to the premiums around it. A lone cell adds
        // 1 for the click that a chord saves, and a mine takes 1 for its flag. As a byte, −1 is 255.
        let weights = mines;
        let mut lone = 0;
        for at in layout.chunks() {
            let state = load(simd, states, at);
            let is_mine = load(simd, weights, at).simd_eq(1);
            let is_apart = layout.block_sums(simd, blanks, at).simd_eq(0);
            let is_lone = state.simd_eq(SAFE) & !is_mine & is_apart;
            lone += u64::from(is_lone.to_bitmask().count_ones());
            let state = load(simd, blanks, at).simd_eq(1).select(of(SAFE | BLANK), state);
            store(states, at, is_mine.select(of(MINE), is_lone.select(of(SAFE | LONE), state)));
            store(weights, at, is_mine.select(of(u8::MAX), is_lone.select(of(1), of(0))));
        }
        premiums.fill(ZERO / 2);
        for at in layout.chunks() {
            let mut state = load(simd, states, at);
            let is_number = (state & (SAFE | BLANK)).simd_eq(SAFE);
            if is_human {
                // This player has clicked every opening, so only lone cells and mines are closed.
                state = (state & (LONE | MINE)).simd_eq(0).select(of(0), state);
                store(states, at, state);
            }
            // The chord is a click itself, and a closed cell costs more.
            let cost = (state & SAFE).simd_eq(0).select(of(1), of(1 + self.closed_cost));
            let base = is_number.select(of(ZERO), of(ZERO / 2));
            store(premiums, at, base + layout.block_sums(simd, weights, at) - cost);
        }
        // A chord also saves the click on each closed opening that it borders.
        match (is_human, is_small) {
            (true, _) => {}
            (false, true) => {
                self.small_openings.credit(simd, &mut premiums[layout.start..][..layout.span()])
            }
            (false, false) => {
                self.openings.all_covers().iter().for_each(|&at| premiums[at as usize] += 1)
            }
        }
        lone + if is_small { self.small_openings.count() } else { self.openings.count() } as u64
    }

    /// Opens or flags the cells of the 3×3 block at `centre` that `lines` has bytes for.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, centre: usize, lines: [u64; 3]) {
        let stride = self.layout.stride;
        let corner = centre - stride - 1;
        for (line, mask) in lines.into_iter().enumerate() {
            let first = corner + line * stride;
            for bit in bits::ones(read(&self.states, first) & mask & (EACH * u64::from(BLANK))) {
                self.reveal(simd, first + bit / 8);
            }
        }
        // Changes to premiums, with a byte for each of five places from the one before the block.
        // A line changes those `around` it on three lines, and the `own` premiums of its cells.
        let mut around = [0; 3];
        let mut own = [0; 3];
        for (line, mask) in lines.into_iter().enumerate() {
            let first = corner + line * stride;
            let states = read(&self.states, first) & mask;
            // Taking the states from themselves clears them.
            add(&mut self.states, first, states.wrapping_neg());
            // A mine no longer costs a flag, and a lone cell no longer saves a click. Bytes may go
            // below 0 here: the borrows cancel once these are added to premiums.
            let gains = ones_where(states, MINE).wrapping_sub(ones_where(states, LONE));
            // The product adds each byte to three places: its cell's, and those on both sides.
            around[line] = gains.wrapping_mul(EACH);
            // A cell that opens gets back what being closed cost. The block starts at the second byte.
            own[line] = (ones_where(states, SAFE) * u64::from(self.closed_cost)) << 8;
        }
        let [top, middle, bottom] = around;
        // The five lines from the one above the block to the one below it.
        let changes = [
            top,
            top.wrapping_add(middle).wrapping_add(own[0]),
            top.wrapping_add(middle).wrapping_add(bottom).wrapping_add(own[1]),
            middle.wrapping_add(bottom).wrapping_add(own[2]),
            bottom,
        ];
        for (line, change) in changes.into_iter().enumerate() {
            let first = corner - stride - 1 + line * stride;
            add(&mut self.premiums, first, change);
            if self.maxima.is_in_use() {
                // The first and the last of the five places may lie under different maxima.
                self.refresh(simd, first);
                self.refresh(simd, first + 4);
            }
        }
    }

    /// Opens the opening of `blank`, unless it is open.
    #[inline(always)]
    fn reveal<S: Simd>(&mut self, simd: S, blank: usize) {
        if self.states[blank] == 0 {
            return;
        }
        if SmallOpenings::serves::<S>(&self.layout) {
            let start = self.layout.start;
            let span = self.layout.span();
            let states = &mut self.states[start..][..span];
            let premiums = &mut self.premiums[start..][..span];
            self.small_openings.reveal(simd, blank - start, states, premiums);
            return;
        }
        for &at in self.openings.cover(blank) {
            // The cell loses an opening to gain, but no longer costs a click to open.
            let was_open = std::mem::take(&mut self.states[at as usize]) == 0;
            self.premiums[at as usize] -= u8::from(was_open);
        }
        if self.maxima.is_in_use() {
            for index in 0..self.openings.cover(blank).len() {
                self.refresh(simd, self.openings.cover(blank)[index] as usize);
            }
        }
    }

    #[inline(always)]
    fn refresh<S: Simd>(&mut self, simd: S, at: usize) {
        let values = &self.premiums[self.layout.start..][..self.layout.span()];
        self.maxima.refresh(simd, values, at.wrapping_sub(self.layout.start));
    }
}

/// A 1 in each byte of a line of `states` that has `bit`.
#[inline(always)]
fn ones_where(states: u64, bit: u8) -> u64 {
    states >> bit.trailing_zeros() & EACH
}

/// Eight bytes as one number.
#[inline(always)]
fn read(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..][..8].try_into().expect("eight bytes"))
}

/// Adds `change` to eight bytes as one number.
#[inline(always)]
fn add(bytes: &mut [u8], at: usize, change: u64) {
    let sum = read(bytes, at).wrapping_add(change);
    bytes[at..][..8].copy_from_slice(&sum.to_le_bytes());
}
