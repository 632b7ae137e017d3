//! One cell of 256 boards.

use fearless_simd::{prelude::*, u64x4};

use crate::bits;

/// The number of boards that the kernel scores at once.
pub const LANES: usize = 256;

/// A bit per board: bit `lane % 64` of word `lane / 64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Plane(pub [u64; 4]);

impl Plane {
    /// Clear in every lane.
    pub const ZERO: Self = Self([0; 4]);
    /// Set in every lane.
    pub const FULL: Self = Self([!0; 4]);

    /// The plane in a vector register.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }

    /// Overwrites the plane from a vector register.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: u64x4<S>) {
        vector.store_array(&mut self.0);
    }

    /// How many lanes are set.
    #[inline(always)]
    pub fn count(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// The lanes that are set, ascending.
    #[inline(always)]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |at| bits::ones(self.0[at]).map(move |bit| at * 64 + bit))
    }
}

/// Whether any lane is set.
#[inline(always)]
pub fn any<S: Simd>(vector: u64x4<S>) -> bool {
    !vector.simd_eq(0).all_true()
}
