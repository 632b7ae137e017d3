//! Why a command ends early, and with which exit code.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use bbbv_formats::WriteError;

pub const INTERRUPTED: u8 = 130;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub struct Failure {
    code: u8,
    message: String,
}

impl Failure {
    /// Bad data, an I/O failure or a failed check.
    pub fn data(message: impl Display) -> Self {
        Self { code: 1, message: format!("error: {message}") }
    }

    /// Bad usage, or impossible parameters.
    pub fn usage(message: impl Display) -> Self {
        Self { code: 2, message: format!("error: {message}") }
    }

    /// A target that is unreachable, or was not met within the budget.
    pub fn target(message: impl Display) -> Self {
        Self { code: 3, message: format!("error: {message}") }
    }

    pub fn interrupted(message: impl Display) -> Self {
        Self { code: INTERRUPTED, message: message.to_string() }
    }

    /// An ending that has been explained already, or needs no words.
    pub fn silent(code: u8) -> Self {
        Self { code, message: String::new() }
    }

    pub fn report(self) -> ExitCode {
        if !self.message.is_empty() {
            note!("{}", self.message);
        }
        self.code.into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        // Whoever closed the pipe has all that they wanted.
        if error.kind() == io::ErrorKind::BrokenPipe { Self::silent(0) } else { Self::data(error) }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error.into(),
            other => Self::data(other),
        }
    }
}
