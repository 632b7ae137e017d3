//! Checking data, and checking solutions on it.

mod compare;
mod config;
#[cfg(unix)]
mod process;
mod rules;
mod scoring;
mod shrink;
mod solution;
mod stress;
mod suite;
#[cfg(unix)]
mod tree;
pub(crate) mod validate;

pub use compare::Comparison;
pub use rules::Rules;
pub use scoring::{Score, SubtaskScore};
pub(crate) use solution::temporary;
pub use solution::{CaseResult, Limits, Solution, Verdict};
pub use stress::Counterexample;
pub use suite::{Suite, TestCase};
pub use validate::ValidationError;
