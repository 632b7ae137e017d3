//! Plans: which cases a pack has, and what they are worth.

mod parse;
mod recipe;

use std::time::Duration;

use bbbv_generate::{Board, Runner, SearchError, Size};

use crate::{JudgeError, Limits, Problem};
pub use parse::PlanError;
pub(crate) use recipe::Recipe;

/// A checked test plan. It is read from TOML; [`Problem::plan_text`] shows and explains the form.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) problem: Problem,
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) license: String,
    pub(crate) time_limit_ms: u32,
    pub(crate) memory_limit_mb: u32,
    pub(crate) subtasks: Vec<Subtask>,
    /// The samples, and then each subtask's cases.
    pub(crate) cases: Vec<PlannedCase>,
}

#[derive(Clone, Debug)]
pub(crate) struct Subtask {
    pub(crate) name: String,
    pub(crate) score: u32,
    pub(crate) bounds: Bounds,
}

/// The largest boards that are allowed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) cells: usize,
}

impl Bounds {
    pub(crate) fn allow(self, size: Size) -> bool {
        size.rows() <= self.rows && size.cols() <= self.cols && size.cells() <= self.cells
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PlannedCase {
    pub(crate) name: String,
    pub(crate) purpose: String,
    pub(crate) line: usize,
    /// From 1, or 0 for a sample.
    pub(crate) subtask: usize,
    pub(crate) recipe: Recipe,
}

impl PlannedCase {
    /// Its board in a pack with `seed`.
    pub(crate) fn board(&self, seed: u64, runner: &Runner) -> Result<Board, JudgeError> {
        self.recipe.board(seed, &self.name, runner).map_err(|source| match source {
            SearchError::Interrupted(_) => JudgeError::Interrupted,
            source => JudgeError::Target {
                case: self.name.clone(),
                line: self.line,
                source: source.into(),
            },
        })
    }
}

impl Plan {
    /// The plan that fails every known wrong solution.
    pub fn builtin(problem: Problem) -> Self {
        problem.plan_text().parse().expect("the built-in plans are valid")
    }

    /// The problem that it is for.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The default limits, with the plan's time and memory.
    pub fn limits(&self) -> Limits {
        let time = Duration::from_millis(self.time_limit_ms.into());
        Limits { time, memory: u64::from(self.memory_limit_mb) << 20, ..Limits::default() }
    }

    /// The limits of a subtask, or with 0, of the whole problem.
    pub(crate) fn bounds(&self, subtask: usize) -> Bounds {
        let chosen =
            (1..).zip(&self.subtasks).filter(|&(number, _)| subtask == 0 || subtask == number);
        chosen.fold(Bounds::default(), |all, (_, Subtask { bounds, .. })| Bounds {
            rows: all.rows.max(bounds.rows),
            cols: all.cols.max(bounds.cols),
            cells: all.cells.max(bounds.cells),
        })
    }
}
