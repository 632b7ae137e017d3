//! Test data for judge problems on Minesweeper boards, and the tools to check solutions on it.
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
mod folders;
mod notes;
mod pack;
mod plan;
mod problem;
mod shape;

pub use check::{
    CaseResult, Comparison, Counterexample, Language, Limits, Score, Solution, Submission,
    SubtaskScore, Suite, TestCase, ValidationError, Verdict,
};
pub use error::JudgeError;
pub use pack::{Case, Layout, Pack};
pub use plan::{Plan, PlanError};
pub use problem::Problem;
