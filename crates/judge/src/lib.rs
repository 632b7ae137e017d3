//! Test data for two judge problems on Minesweeper boards, and the tools to check solutions on it.
//!
//! ```
//! use bbbv_judge::{Layout, Pack, Plan, Problem};
//!
//! let pack = Pack::build(Plan::builtin(Problem::Numbers), 1, &Default::default())?;
//! let folder = tempfile::tempdir()?;
//! pack.save(Layout::Luogu, &folder.path().join("numbers.zip"), false)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod error;
mod pack;
mod plan;
mod problem;

pub use check::{
    CaseResult, Counterexample, Limits, Solution, Suite, TestCase, ValidationError, Verdict,
};
pub use error::JudgeError;
pub use pack::{Case, Layout, Pack};
pub use plan::{Plan, PlanError};
pub use problem::Problem;
