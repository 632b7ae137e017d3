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
mod class;
mod click;
mod compile;
mod error;
mod folders;
mod notes;
mod pack;
mod plan;
mod problem;
#[cfg_attr(not(target_os = "linux"), path = "sandbox/elsewhere.rs")]
mod sandbox;
mod shape;

pub use check::{
    CaseResult, Comparison, Counterexample, Limits, Rules, Score, Solution, SubtaskScore, Suite,
    TestCase, ValidationError, Verdict,
};
pub use class::{Class, Submission};
pub use compile::{Compiler, Complaint, Language, Program};
pub use error::JudgeError;
pub use pack::{Case, Layout, Pack};
pub use plan::{Plan, PlanError};
pub use problem::Problem;
pub use shape::Input;
