//! The seeded stream of boards. `docs/stream.md` is its specification.

mod chacha;
mod coins;
mod draws;
mod place;
mod rounds;
mod toggle;

use bbbv_core::lanes::{self, LANES, Plane};
use bbbv_core::vector::{self, Level};
use rand::distr::Distribution;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::{Board, FirstClick, Mines, Spec};
use chacha::Keystream;
use place::Placement;

/// The two independent sources that one block of boards is made from.
struct Sources {
    coins: Keystream,
    draws: Keystream,
}

/// An endless, numbered sequence of independent random boards.
///
/// Board `i` depends on the description, the seed and `i` alone: not on the platform, the vector
/// instructions, the threads or the release.
#[derive(Clone, Debug)]
pub struct Stream {
    spec: Spec,
    seed: u64,
    /// What the keys of all blocks start with.
    root: [u8; 23],
    placement: Placement,
    level: Level,
}

impl Stream {
    /// The version of the rules that turn a seed into boards. Result files carry it.
    pub const VERSION: u8 = 1;

    /// The stream of boards that fit `spec`.
    pub fn new(spec: Spec, seed: u64) -> Self {
        let mut root = [0; 23];
        ChaCha8Rng::from_seed(description_key(spec, seed, Purpose::Stream)).fill_bytes(&mut root);
        Self { spec, seed, root, placement: Placement::new(spec), level: vector::level() }
    }

    /// The same stream, computed with other vector instructions.
    #[doc(hidden)]
    #[must_use]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// What the boards look like.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The board at `index`. Small boards are made 256 at a time, so prefer [`Stream::boards`] for
    /// a run of them.
    pub fn board(&self, index: u64) -> Board {
        self.cursor().board(index)
    }

    /// The boards from index 0 on.
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        self.boards_from(0)
    }

    /// The boards from index `start` on.
    pub fn boards_from(&self, start: u64) -> impl Iterator<Item = Board> + use<> {
        let mut cursor = self.cursor();
        (start..=u64::MAX).map(move |index| cursor.board(index))
    }

    /// For boards whose indices are near one another, but not in a run.
    #[doc(hidden)]
    pub fn cursor(&self) -> Cursor {
        Cursor { stream: self.clone(), block: None, planes: Vec::new() }
    }

    /// Whether the boards come in blocks of 256, one to a vector lane, or one by one.
    pub(crate) fn in_lanes(&self) -> bool {
        self.spec.size().cells() <= lanes::MAX_CELLS
    }

    pub(crate) fn fill_lanes(&self, block: u64, planes: &mut Vec<Plane>) {
        self.placement.fill_lanes(self.level, self.sources(block), planes);
    }

    fn sources(&self, block: u64) -> Sources {
        Sources { coins: self.source(block, 0), draws: self.source(block, 1) }
    }

    /// Its key is the root, a byte for the `purpose`, and the block's number.
    fn source(&self, block: u64, purpose: u8) -> Keystream {
        let mut key = [0; 32];
        key[..23].copy_from_slice(&self.root);
        key[23] = purpose;
        key[24..].copy_from_slice(&block.to_le_bytes());
        Keystream::new(self.level, key)
    }
}

/// Gives boards of a [`Stream`], and keeps the block of the last.
#[derive(Debug)]
#[doc(hidden)]
pub struct Cursor {
    stream: Stream,
    block: Option<u64>,
    planes: Vec<Plane>,
}

impl Cursor {
    pub(crate) fn stream(&self) -> &Stream {
        &self.stream
    }

    /// The board at `index`.
    pub fn board(&mut self, index: u64) -> Board {
        let Self { stream, planes, .. } = self;
        if !stream.in_lanes() {
            return stream.placement.board(stream.level, stream.sources(index));
        }
        let block = index / LANES as u64;
        if self.block.replace(block) != Some(block) {
            stream.fill_lanes(block, planes);
            lanes::turn(stream.level, stream.spec.size(), planes);
        }
        lanes::extract_turned(stream.spec.size(), planes, (index % LANES as u64) as usize)
    }
}

/// What a seed is used for. Each use has random numbers of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Stream = 0,
    Exact = 1,
    Walk = 2,
    NoGuessWalk = 3,
    Position = 4,
}

/// The random numbers that belong to board `index` alone.
pub(crate) fn rng_of_board(spec: Spec, seed: u64, purpose: Purpose, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(description_key(spec, seed, purpose));
    rng.set_stream(index);
    rng
}

fn description_key(spec: Spec, seed: u64, purpose: Purpose) -> [u8; 32] {
    let size = spec.size();
    let (mine_rule, amount) = match spec.mines() {
        Mines::Count(mines) => (0, mines as u64),
        Mines::Bernoulli(density) => (1, density.units()),
    };
    let (click_rule, click) = match spec.first_click() {
        None => (0, 0),
        Some(FirstClick::Safe(cell)) => (1, size.index_of(cell)),
        Some(FirstClick::Opening(cell)) => (2, size.index_of(cell)),
        Some(rule) => unreachable!("the stream has no key for {rule}"),
    };
    let mut key = [0; 32];
    key[0..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&(size.rows() as u32).to_le_bytes());
    key[12..16].copy_from_slice(&(size.cols() as u32).to_le_bytes());
    key[16..24].copy_from_slice(&amount.to_le_bytes());
    key[24..28].copy_from_slice(&(click as u32).to_le_bytes());
    key[28..].copy_from_slice(&[mine_rule, click_rule, purpose as u8, Stream::VERSION]);
    key
}

/// Draws a board with the caller's own generator, as in `rng.sample(Spec::EXPERT)`.
impl Distribution<Board> for Spec {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Board {
        let sources = Sources { coins: random_source(rng), draws: random_source(rng) };
        Placement::new(*self).board(vector::level(), sources)
    }
}

fn random_source<R: Rng + ?Sized>(rng: &mut R) -> Keystream {
    let mut key = [0; 32];
    rng.fill_bytes(&mut key);
    Keystream::new(vector::level(), key)
}
