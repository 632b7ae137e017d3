//! Opening and flagging, and what one number proves: it has all its mines, or it has just as many
//! unknown neighbours. This is most of the solver's time, so it avoids branches.

use bbbv_core::bits;
use bbbv_run::Stop;
use fearless_simd::{i32x4, prelude::*, u32x4};

use super::Known;
use super::hidden::{HiddenBoard, Screen};
use super::spot::{RESTING, Spot, Waiting, loss, opening};
use super::spots::{Spots, Stack};

/// What the three lines around a cell lose when it is opened, and when it is flagged.
const LOSSES: [[[u32; 4]; 3]; 2] = [losses(false), losses(true)];

/// A line is one vector. Its first three lanes are the cell's 3×3 block, and the fourth is left alone.
const fn losses(is_mine: bool) -> [[u32; 4]; 3] {
    [
        [loss(0, is_mine), loss(1, is_mine), loss(2, is_mine), 0],
        [loss(3, is_mine), 0, loss(4, is_mine), 0],
        [loss(5, is_mine), loss(6, is_mine), loss(7, is_mine), 0],
    ]
}

/// The lane of the cell itself, in the middle line.
const OWN_LANE: [u32; 4] = [0, !0, 0, 0];
/// A bit for each lane of a line that is in the block.
const BLOCK_LANES: usize = 0b0111;
/// Clears [`RESTING`] in those lanes.
const WAKE: [u32; 4] = [!RESTING, !RESTING, !RESTING, !0];

/// For each set of those lanes, their numbers, moved to the front: 0b101 has lanes 0 and 2. The zeros
/// after them are only padding.
const PICKS: [[u32; 4]; 8] = [
    [0; 4],
    [0; 4],
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [2, 0, 0, 0],
    [0, 2, 0, 0],
    [1, 2, 0, 0],
    [0, 1, 2, 0],
];

/// The most changed numbers that are looked at together. Taking only the newest keeps play in one
/// part of a large board; a front that spreads all round would outgrow the processor's caches.
const BATCH: usize = 128;

/// Plays what is proved, and then whatever single numbers prove, until they prove no more. With
/// `blanks_only`, that is just what a click reveals. If `stop` ends it, the position is unfinished.
#[inline(always)]
pub(super) fn follow<S: Simd>(
    simd: S,
    position: &mut Spots,
    hidden: &HiddenBoard,
    blanks_only: bool,
    stop: &Stop,
) {
    let mut play = Play {
        screen: hidden.screen(),
        stride: position.layout.stride,
        steps: &position.steps,
        spots: &mut position.spots,
        proved: position.proved.lend(),
        changed: position.changed.lend(),
        pairs: position.waiting[Waiting::Pairs as usize].lend(),
        opened: 0,
        flagged: 0,
    };
    loop {
        while let Some(at) = play.proved.pop() {
            play.settle(simd, at);
            if blanks_only && play.spots[at].mines() == 0 {
                play.prove_around(at);
            }
        }
        if blanks_only || play.changed.len == 0 || stop.poll() {
            break;
        }
        let older = play.changed.len.saturating_sub(BATCH);
        play.keep_deciding(older);
        while play.changed.len > older
            && let Some(at) = play.changed.pop()
        {
            play.prove_around(at);
        }
    }
    position.safe_left -= play.opened;
    position.mines_left -= play.flagged;
    // Both lengths are read before either is written, because `play` borrows the stacks.
    let changed = play.changed.len;
    let pairs = play.pairs.len;
    position.changed.len = changed;
    position.waiting[Waiting::Pairs as usize].len = pairs;
    position.proved.len = 0;
}

/// The parts of a position that this rule needs, taken out so that they can stay in registers.
struct Play<'a> {
    screen: Screen<'a>,
    stride: usize,
    steps: &'a [usize; 8],
    spots: &'a mut [Spot],
    proved: Stack<&'a mut [u32]>,
    changed: Stack<&'a mut [u32]>,
    pairs: Stack<&'a mut [u32]>,
    opened: usize,
    flagged: usize,
}

impl Play<'_> {
    /// Opens or flags a proved cell, tells its neighbours, and lists the open ones as changed.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, at: usize) {
        let is_mine = self.spots[at].known() == Known::Mine;
        // It opens as resting, so that it is listed as changed along with its neighbours.
        let if_opened = RESTING + opening(self.screen.play(at, is_mine));
        let own = std::hint::select_unpredictable(is_mine, 0, if_opened);
        let own = u32x4::splat(simd, own);
        self.opened += usize::from(!is_mine);
        self.flagged += usize::from(is_mine);

        // Each line stores four places, and the next overwrites those that were only padding.
        let woken = &mut self.changed.places[self.changed.len..][..16];
        let mut count = 0;
        for (line, losses) in LOSSES[usize::from(is_mine)].iter().enumerate() {
            let first = at + line * self.stride - self.stride - 1;
            let spots: &mut [u32] = bytemuck::cast_slice_mut(&mut self.spots[first..first + 4]);
            let mut after = u32x4::from_slice(simd, spots) - u32x4::load_array_ref(simd, losses);
            if line == 1 {
                after += own & u32x4::load_array_ref(simd, &OWN_LANE);
            }
            // An open cell that is not resting is on the list already.
            let resting =
                after.bitcast::<i32x4<S>>().simd_lt(0).to_bitmask() as usize & BLOCK_LANES;
            after &= u32x4::load_array_ref(simd, &WAKE);
            after.store_slice(spots);
            let places = u32x4::load_array_ref(simd, &PICKS[resting]) + first as u32;
            places.store_slice(&mut woken[count..][..4]);
            count += resting.count_ones() as usize;
        }
        self.changed.len += count;
    }

    /// Of the changed numbers from `first` on, leaves only those that decide their neighbours. The
    /// rest wait for a partner.
    #[inline(always)]
    fn keep_deciding(&mut self, first: usize) {
        // The stack is cut back, and those that stay are pushed again, over entries already read.
        let end = self.changed.len;
        self.changed.len = first;
        for index in first..end {
            let at = self.changed.places[index] as usize;
            let mut spot = Spot(self.spots[at].0 | RESTING);
            let decides = spot.decides();
            self.changed.push_if(at, decides & (spot.unknown() > 0));
            self.pairs.push_if(at, spot.enlist_if(Waiting::Pairs, !decides));
            self.spots[at] = spot;
        }
    }

    /// Proves the unknown neighbours of a number that decides them.
    #[inline(always)]
    fn prove_around(&mut self, at: usize) {
        let spot = self.spots[at];
        for bit in bits::ones(spot.unknown().into()) {
            // The mask spares a bounds check.
            let other = at.wrapping_add(self.steps[bit & 7]);
            self.proved.push_if(other, self.spots[other].prove(spot.mines() > 0));
        }
    }
}
