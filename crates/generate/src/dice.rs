//! The random numbers that belong to one board of a stream.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Stream;
use crate::stream::{Purpose, description_key};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(stream: &Stream, index: u64, purpose: Purpose) -> Self {
        let mut rng = ChaCha8Rng::from_seed(description_key(stream.spec(), stream.seed(), purpose));
        rng.set_stream(index);
        Self(rng)
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}
