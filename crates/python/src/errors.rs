//! The library's errors and messages, in Python's terms.

use std::io;

use bbbv::formats::ReadError;
use bbbv::{Error, ErrorKind, Message, Setting};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::{PyErr, import_exception};

import_exception!(bbbv._errors, UsageError);
import_exception!(bbbv._errors, DataError);
import_exception!(bbbv._errors, TargetError);
import_exception!(bbbv._errors, InputWarning);

/// `message` with its settings as keywords. Some functions have `metrics` in place of `metric`.
pub fn worded(message: &Message, has_metrics: bool) -> String {
    message.worded(|Setting { name, value, .. }| {
        let is_placeholder = |value: &str| value.contains(char::is_uppercase);
        match (name, value) {
            ("metric", Some(value)) if has_metrics => format!("metrics=[{value:?}]"),
            ("metric", None) if has_metrics => "`metrics`".to_owned(),
            ("from", Some(value)) => format!("from_={value:?}"),
            ("from", None) => "`from_`".to_owned(),
            (_, Some("yes")) => format!("{name}=True"),
            (_, Some("no")) => format!("{name}=False"),
            (_, Some(value)) if value.parse::<f64>().is_ok() => format!("{name}={value}"),
            (_, Some(value)) if !is_placeholder(value) => format!("{name}={value:?}"),
            _ => format!("`{name}`"),
        }
    })
}

pub fn exception(error: &Error, has_metrics: bool) -> PyErr {
    let text = worded(error.message(), has_metrics);
    match (error.kind(), io_kind(error)) {
        (ErrorKind::Usage, _) => UsageError::new_err(text),
        (ErrorKind::Target, _) => TargetError::new_err(text),
        (ErrorKind::Interrupted, _) => PyKeyboardInterrupt::new_err(text),
        (_, Some(kind)) => io::Error::new(kind, text).into(),
        _ => DataError::new_err(text),
    }
}

/// What the operating system refused, if that is the cause.
fn io_kind(error: &Error) -> Option<io::ErrorKind> {
    let source = std::error::Error::source(error)?;
    match source.downcast_ref() {
        Some(ReadError::Io(error)) => Some(error.kind()),
        _ => source.downcast_ref().map(io::Error::kind),
    }
}
