//! What goes wrong in building or running a pack.

use std::io;
use std::path::{Path, PathBuf};

use bbbv_generate::SearchError;

/// Why a pack could not be built, saved, read or run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// A file could not be read or written, or a program could not be started.
    #[error("{}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or the program.
        path: PathBuf,
        /// What happened.
        source: io::Error,
    },
    /// A case's target 3BV was not met.
    #[error("case `{case}` on line {line}: {source}")]
    #[non_exhaustive]
    Target {
        /// The case's name.
        case: String,
        /// Its line in the plan.
        line: usize,
        /// Why.
        source: Box<SearchError>,
    },
    /// The destination holds files that saving would put at risk.
    #[error("{} holds {file}, which is not from an earlier pack", folder.display())]
    #[non_exhaustive]
    Occupied {
        /// The destination.
        folder: PathBuf,
        /// One such file.
        file: String,
    },
    /// This machine cannot confine programs, for this reason.
    #[error("submissions cannot be confined here: {0}")]
    NoSandbox(String),
    /// A compiler is missing, or fails on a right program.
    #[error("`{compiler}` does not work on this machine: {cause}")]
    #[non_exhaustive]
    Compiler {
        /// Its name.
        compiler: &'static str,
        /// What is wrong.
        cause: String,
    },
    /// The data is not what it must be.
    #[error("{0}")]
    Invalid(String),
    /// The runner was stopped.
    #[error("interrupted")]
    Interrupted,
}

/// Names the `path` of an I/O error.
pub(crate) fn at<E: Into<io::Error>>(path: impl AsRef<Path>) -> impl FnOnce(E) -> JudgeError {
    move |source| JudgeError::Io { path: path.as_ref().to_owned(), source: source.into() }
}
