//! Checking data, and checking solutions on it.

mod compare;
#[cfg(unix)]
mod process;
mod scoring;
mod solution;
mod stress;
pub(crate) mod suite;
#[cfg(unix)]
mod tree;
pub(crate) mod validate;

pub use solution::{CaseResult, Limits, Solution, Verdict};
pub use stress::Counterexample;
pub use suite::{Suite, TestCase};
pub use validate::ValidationError;
