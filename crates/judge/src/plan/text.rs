//! A plan's text, which turns the places of its values into lines.

use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

/// A mistake in a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct PlanError {
    /// Where it is, from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

pub(super) type Field<T> = Option<Spanned<T>>;

pub(super) struct Text<'a> {
    toml: &'a str,
    /// Where each line ends.
    newlines: Vec<usize>,
}

impl<'a> Text<'a> {
    pub(super) fn new(toml: &'a str) -> Self {
        let toml = toml.trim_start_matches('\u{feff}');
        Self { toml, newlines: toml.match_indices('\n').map(|(at, _)| at).collect() }
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, PlanError> {
        toml::from_str(self.toml).map_err(|error| PlanError {
            line: self.line(error.span().unwrap_or(0..0)),
            cause: error.message().to_owned(),
        })
    }

    pub(super) fn line(&self, span: Range<usize>) -> usize {
        self.newlines.partition_point(|&newline| newline < span.start) + 1
    }

    pub(super) fn error<T>(&self, at: &Spanned<T>, cause: impl Display) -> PlanError {
        PlanError { line: self.line(at.span()), cause: cause.to_string() }
    }

    pub(super) fn choice<T: Copy>(
        &self,
        field: &Spanned<String>,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, PlanError> {
        all.iter().copied().find(|&choice| name(choice) == field.get_ref()).ok_or_else(|| {
            let names: Vec<_> = all.iter().copied().map(name).collect();
            self.error(field, format!("{:?} is none of {}", field.get_ref(), names.join(", ")))
        })
    }

    /// A string, or a number by its own digits, so that 0.58 stays exact.
    pub(super) fn figure<T: FromStr<Err: Display>>(
        &self,
        field: &Spanned<Value>,
    ) -> Result<T, PlanError> {
        let digits = self.toml[field.span()].replace('_', "");
        field
            .get_ref()
            .as_str()
            .unwrap_or(&digits)
            .parse()
            .map_err(|error| self.error(field, error))
    }

    pub(super) fn limit(
        &self,
        field: Option<&Spanned<u32>>,
        default: u32,
    ) -> Result<u32, PlanError> {
        match field {
            Some(field) if !(1..=1_000_000).contains(field.get_ref()) => {
                Err(self.error(field, "this must be from 1 to 1,000,000"))
            }
            field => Ok(field.map_or(default, |field| *field.get_ref())),
        }
    }
}
