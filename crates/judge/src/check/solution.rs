//! Runs a solution on one case, and gives the verdict.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bbbv_generate::Runner;

use super::compare;
use crate::error::at;
use crate::{Comparison, JudgeError, TestCase};

/// What a solution may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time. A run is also ended after twice this and a second more on the clock.
    pub time: Duration,
    /// Resident memory.
    pub memory: u64,
    /// The stack, or [`Limits::UNLIMITED`].
    pub stack: u64,
    /// Standard output, standard error and any other one file.
    pub output: u64,
}

impl Limits {
    /// For a stack that only the memory limit bounds.
    pub const UNLIMITED: u64 = u64::MAX;
}

/// 1 s, 256 MiB of memory, 8 MiB of stack and 64 MiB of output.
impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(1), memory: 256 << 20, stack: 8 << 20, output: 64 << 20 }
    }
}

/// How a run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The right output, within all limits.
    Accepted,
    /// Another output.
    WrongAnswer,
    /// Too slow, or it hung.
    TimeLimit,
    /// Too much memory.
    MemoryLimit,
    /// Too much output.
    OutputLimit,
    /// A crash, a failing exit code, or too many processes.
    RuntimeError,
    /// A source that does not compile.
    CompileError,
}

impl Verdict {
    /// The usual abbreviation, such as `AC` or `TLE`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }
}

/// A verdict with its evidence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaseResult {
    /// The verdict.
    pub verdict: Verdict,
    /// The CPU time.
    pub time: Duration,
    /// The peak resident memory in bytes. For a run of a few milliseconds it may read too low.
    pub memory: u64,
    /// The first difference, or what ended the run.
    pub detail: String,
}

/// A command that reads a case on standard input and answers on standard output.
///
/// **This is no sandbox.** The command runs with the caller's rights, and the limits only catch
/// honest mistakes. Running needs Unix, and following every process that it starts needs Linux,
/// where the calling process becomes a subreaper.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) command: Vec<OsString>,
    pub(super) limits: Limits,
    pub(super) runner: Runner,
    comparison: Comparison,
    pub(super) file_io: Option<String>,
    pub(super) folder: Option<PathBuf>,
}

/// One run, before its output is compared.
pub(super) struct Run {
    pub(super) result: CaseResult,
    pub(super) output: Vec<u8>,
    /// Its standard error, or the two ends of that if it is long.
    pub(super) errors: String,
}

impl Solution {
    /// A program and its arguments. No shell reads them.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>, limits: Limits) -> Self {
        Self {
            command: command.into_iter().map(Into::into).collect(),
            limits,
            runner: Runner::default(),
            comparison: Comparison::default(),
            file_io: None,
            folder: None,
        }
    }

    /// Lets `runner` interrupt a run.
    #[must_use]
    pub fn runner(self, runner: Runner) -> Self {
        Self { runner, ..self }
    }

    /// Gives it other limits, such as those of the next [`TestCase`].
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Compares its output in this way.
    #[must_use]
    pub fn comparison(self, comparison: Comparison) -> Self {
        Self { comparison, ..self }
    }

    /// Has it read `NAME.in` and write `NAME.out`. Each run then has a scratch folder, and arguments
    /// that name files are given to it as full paths.
    #[must_use]
    pub fn file_io(self, name: &str) -> Self {
        Self { file_io: Some(name.to_owned()), ..self }
    }

    pub(super) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    /// Runs it on a case of a [`Suite`](crate::Suite).
    ///
    /// # Errors
    /// If the case has no answer or cannot be read, the solution cannot start, or the runner stops.
    pub fn test(&self, case: &TestCase) -> Result<CaseResult, JudgeError> {
        let missing = || {
            JudgeError::Invalid(format!("{} has no answer beside it, as .out or .ans", case.name))
        };
        let answer = case.answer.as_ref().ok_or_else(missing)?;
        let input = File::open(&case.input).map_err(at(&case.input))?;
        self.judge(input, &fs::read(answer).map_err(at(answer))?)
    }

    pub(super) fn judge(&self, input: File, expected: &[u8]) -> Result<CaseResult, JudgeError> {
        let Run { mut result, output, .. } = self.run(input)?;
        if result.verdict == Verdict::Accepted
            && let Some(difference) = self.comparison.difference(expected, &output)
        {
            (result.verdict, result.detail) = (Verdict::WrongAnswer, difference);
        }
        Ok(result)
    }

    /// Its output for `input`, or why there is none.
    pub(crate) fn answer(&self, input: &[u8]) -> Result<Result<Vec<u8>, String>, JudgeError> {
        let Run { result, output, .. } = self.run(temporary(input)?)?;
        Ok(match (result.verdict, compare::normalised(&output)) {
            (Verdict::Accepted, answer) if answer.is_empty() => {
                Err("it printed nothing".to_owned())
            }
            (Verdict::Accepted, answer) => Ok(answer),
            (verdict, _) => Err(format!("{}, {}", verdict.name(), result.detail)),
        })
    }

    #[cfg(not(unix))]
    pub(super) fn run(&self, _: File) -> Result<Run, JudgeError> {
        Err(JudgeError::Invalid("running solutions needs a Unix system".to_owned()))
    }
}

/// A file that holds `content`, open at its start.
pub(super) fn temporary(content: &[u8]) -> Result<File, JudgeError> {
    let filled =
        |mut file: File| file.write_all(content).and_then(|()| file.rewind()).map(|()| file);
    tempfile::tempfile().and_then(filled).map_err(at(std::env::temp_dir()))
}
