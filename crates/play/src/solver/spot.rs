//! What is known of one place, in a word.

use super::Known;

/// | Bits | Hold |
/// |---|---|
/// | 0–7 | The neighbours that are still unknown, in reading order |
/// | 8–11 | The mines among those. Until the cell is open, they count down from 8 |
/// | 12–14 | [`UNKNOWN`], [`OPEN`] and [`FLAGGED`] |
/// | 16–17 | [`Waiting::listed`], for each list |
/// | 18–19 | [`Waiting::due`], for each list |
/// | 31 | [`RESTING`] |
///
/// So one subtraction, of a [`loss`], tells a cell that a neighbour is decided.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct Spot(pub(crate) u32);

// The neighbours on each side, as in `Spot::unknown`. Their bits are:
//
//     0 1 2
//     3 . 4
//     5 6 7
pub(crate) const ABOVE: u8 = 0b0000_0111;
pub(crate) const BELOW: u8 = 0b1110_0000;
pub(crate) const LEFT: u8 = 0b0010_1001;
pub(crate) const RIGHT: u8 = 0b1001_0100;
const ALL_NEIGHBOURS: u32 = 0xff;

const MINES_SHIFT: u32 = 8;
const MINES_MASK: u32 = 0b1111;
pub(crate) const ONE_MINE: u32 = 1 << MINES_SHIFT;
/// Where a closed cell's count starts, so that eight flags around it cannot take it below 0.
const MINES_WHILE_CLOSED: u32 = 8 * ONE_MINE;

/// A cell that is proved neither safe nor a mine.
pub(crate) const UNKNOWN: u32 = 1 << 12;
pub(crate) const OPEN: u32 = 1 << 13;
/// A cell that is proved to be a mine.
pub(crate) const FLAGGED: u32 = 1 << 14;
/// The bits of [`Waiting`].
const LISTS: u32 = 0b1111 << 16;
/// An open cell that the one-number rule has seen since it last changed. As the sign bit, it can be
/// read from a whole vector at once.
pub(crate) const RESTING: u32 = 1 << 31;
/// A place off the board. It can take a [`loss`] from every side, so the edges need no test.
pub(crate) const MARGIN: u32 = ALL_NEIGHBOURS | MINES_WHILE_CLOSED;

/// The mask for a cell among the neighbours of its own neighbour `bit`. Seen from there it lies the
/// opposite way, which is bit `7 - bit`.
#[inline(always)]
pub(crate) const fn seen_from(bit: usize) -> u8 {
    0b1000_0000 >> bit
}

/// What to subtract from a cell's neighbour `bit` once the cell is decided: an unknown neighbour, and
/// perhaps a mine.
#[inline(always)]
pub(crate) const fn loss(bit: usize, is_mine: bool) -> u32 {
    seen_from(bit) as u32 + is_mine as u32 * ONE_MINE
}

/// The bits of all eight of those.
#[inline(always)]
pub(crate) const fn loss_on_every_side(is_mine: bool) -> u32 {
    ALL_NEIGHBOURS + is_mine as u32 * ONE_MINE
}

/// What to add to a closed cell to open it. Its count was 8 less the flags around it, and becomes
/// `number` less those flags.
#[inline(always)]
pub(crate) const fn opening(number: u32) -> u32 {
    OPEN - MINES_WHILE_CLOSED + number * ONE_MINE
}

impl Spot {
    #[inline(always)]
    pub(crate) fn unknown(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub(crate) fn mines(self) -> u32 {
        self.0 >> MINES_SHIFT & MINES_MASK
    }

    #[inline(always)]
    pub(crate) fn is_open(self) -> bool {
        self.0 & OPEN > 0
    }

    #[inline(always)]
    pub(crate) fn is_unknown(self) -> bool {
        self.0 & UNKNOWN > 0
    }

    /// Whether it is a *clue*: a number that still has unknown neighbours.
    #[inline(always)]
    pub(crate) fn is_clue(self) -> bool {
        self.is_open() & (self.unknown() > 0)
    }

    /// Whether a number's unknown neighbours must all be safe, or all be mines.
    #[inline(always)]
    pub(crate) fn decides(self) -> bool {
        (self.mines() == 0) | (self.mines() == self.unknown().count_ones())
    }

    pub(crate) fn known(self) -> Known {
        match self.0 & (OPEN | FLAGGED) {
            OPEN => Known::Open,
            FLAGGED => Known::Mine,
            _ => Known::Closed,
        }
    }

    /// A number with so many `mines` among these `unknown` neighbours, which is on the lists that this is on.
    #[inline(always)]
    pub(crate) fn as_clue(self, unknown: u8, mines: u32) -> Self {
        Self(self.0 & LISTS | OPEN | mines << MINES_SHIFT | u32::from(unknown))
    }

    /// Notes that it is a mine, or is safe, and tells whether that is news.
    #[inline(always)]
    pub(crate) fn prove(&mut self, is_mine: bool) -> bool {
        let is_news = self.is_unknown();
        self.0 = (self.0 & !UNKNOWN) | (u32::from(is_mine) * FLAGGED);
        is_news
    }

    /// Marks it as due on a list if it is `wanted` there, and tells whether it must be added.
    #[inline(always)]
    pub(crate) fn enlist_if(&mut self, list: Waiting, wanted: bool) -> bool {
        let is_new = wanted & (self.0 & list.listed() == 0);
        self.0 |= u32::from(wanted) * (list.listed() | list.due());
        is_new
    }
}

/// The lists of clues that the costlier rules have not seen since they changed.
#[derive(Clone, Copy)]
pub(crate) enum Waiting {
    Pairs,
    Enumeration,
}

impl Waiting {
    /// The bit of a clue that is on this list.
    #[inline(always)]
    pub(crate) fn listed(self) -> u32 {
        1 << (16 + self as u32)
    }

    /// The bit of a clue that is on it, and has not been dealt with along with another.
    #[inline(always)]
    pub(crate) fn due(self) -> u32 {
        1 << (18 + self as u32)
    }
}
