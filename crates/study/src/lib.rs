//! Distributions and density sweeps of Minesweeper boards, with their uncertainty.
//!
//! ```
//! use bbbv_generate::Spec;
//! use bbbv_study::Sampler;
//!
//! let expert = Sampler::new(1).samples(100_000).distribution(Spec::EXPERT);
//! assert!((expert.mean().unwrap() - 173.57).abs() < 0.3);
//! ```
//!
//! A [`Question`] asks for one [`Distribution`], or for a [`Sweep`] over a [`DensityGrid`]. A
//! [`Sampler`] answers it with a [`Sample`], perhaps in [`Shard`]s that [`merge`] joins. [`exact()`]
//! counts every board of a narrow size, and a [`Walk`] estimates the rarest values of any other.

mod distribution;
mod exact;
mod grid;
pub mod interval;
mod merge;
mod question;
mod rank;
mod sample;
mod sampler;
mod sweep;
mod walk;

pub use bbbv_generate::ValueRange;
pub use distribution::{Boards, Distribution, InputTally, Share};
pub use exact::exact;
pub use grid::{DensityGrid, GridError};
pub use merge::{MergeError, merge};
pub use question::{Method, Outcome, Question};
pub use rank::{Rank, Ranker};
pub use sample::{Sample, Shard, ShardError, Tally};
pub use sampler::Sampler;
pub use sweep::{Sweep, SweepPoint};
pub use walk::{Walk, WalkError, Walked};
