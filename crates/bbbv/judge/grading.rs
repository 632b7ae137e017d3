//! Compiles and judges many sources.

use std::fs;
use std::path::{Path, PathBuf};

use bbbv_formats::{Columns, Field};
use bbbv_judge::{Language, Limits, Submission, Suite, Verdict};

use super::testing::{Judging, Report, decimal, text};
use crate::{Context, Error, ErrorKind, Message, Result};

/// Compiles sources, each in a scratch folder, and runs them on a suite.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Grade {
    /// How they are judged.
    pub judging: Judging,
    /// The languages that get more time, and how many times as much.
    pub time_factors: Vec<(Language, f64)>,
}

/// How one source did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The source.
    pub path: PathBuf,
    /// Its language.
    pub language: Language,
    /// Its results, or else the compiler's first complaint.
    pub report: std::result::Result<Report, String>,
}

impl Grade {
    /// Grades `sources` in turn, and hands each to `take`. A folder stands for all the sources in it.
    ///
    /// # Errors
    /// That of `take`; or if a file is no source, a compiler is missing, a case has no answer, or the
    /// runner stops.
    pub fn run(
        &self,
        suite: &Suite,
        sources: &[PathBuf],
        context: &Context,
        mut take: impl FnMut(Graded) -> Result,
    ) -> Result {
        if self.time_factors.iter().any(|(_, factor)| !(0.01..=1000.0).contains(factor)) {
            return Err(Error::usage("a <time_factor> must be from 0.01 to 1000"));
        }
        let mut found = Vec::new();
        for path in sources {
            find_sources(path, &mut found, context)?;
        }
        if found.is_empty() {
            return Err(Error::new(
                ErrorKind::Data,
                Message::new(format!("there are no sources; {}", known_extensions())),
            ));
        }
        self.judging.announce(suite, context);
        let total = found.len() as u64;
        for (done, (path, language)) in (1..).zip(found) {
            let factor = self
                .time_factors
                .iter()
                .rfind(|(own, _)| *own == language)
                .map_or(1.0, |&(_, factor)| factor);
            let report = match Submission::compile(&path, language, &context.runner)? {
                Ok(compiled) => Ok(self.judging.run(
                    suite,
                    compiled.solution(Limits::default()),
                    factor,
                    context,
                    |_, _| Ok(()),
                )?),
                Err(complaint) => Err(complaint),
            };
            take(Graded { path, language, report })?;
            context.runner.report(done, total, done, "sources");
        }
        Ok(())
    }
}

impl Graded {
    /// That of the first case that was not accepted, if there is one.
    pub fn verdict(&self) -> Verdict {
        match &self.report {
            Ok(report) => {
                report.first_failure().map_or(Verdict::Accepted, |(_, result)| result.verdict)
            }
            Err(_) => Verdict::CompileError,
        }
    }

    /// Its row in the table of a class.
    pub fn record(&self) -> Columns {
        let report = self.report.as_ref().ok();
        let failure = report.and_then(Report::first_failure);
        let detail = self.report.as_ref().err().or(failure.map(|(_, result)| &result.detail));
        vec![
            ("submission", Field::Path(self.path.display().to_string().into())),
            ("score", decimal(report.map_or(0.0, |report| report.score.points))),
            ("verdict", Field::Text(self.verdict().name().into())),
            ("language", Field::Text(self.language.name().into())),
            ("accepted", Field::Count(report.map_or(0, Report::accepted) as u64)),
            (
                "first_failure",
                failure.map_or(Field::Empty, |(case, _)| Field::Path(case.name.clone().into())),
            ),
            ("detail", text(detail.map_or("", String::as_str))),
        ]
    }
}

fn known_extensions() -> String {
    let all: Vec<&str> =
        Language::ALL.iter().flat_map(|language| language.extensions()).copied().collect();
    format!("a source ends in .{}", all.join(", ."))
}

/// Adds the source at `path`, or those at any depth below it, in the order of their names.
fn find_sources(path: &Path, found: &mut Vec<(PathBuf, Language)>, context: &Context) -> Result {
    let failed = |error| Error::at(ErrorKind::Data, path.display(), error);
    if !path.metadata().map_err(failed)?.is_dir() {
        match Language::of(path) {
            Some(language) => found.push((path.to_owned(), language)),
            None if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) => {
                context.warn(Message::new(format!(
                    "{} is not graded: unpack it first",
                    path.display()
                )));
            }
            None => context.warn(Message::new(format!(
                "{} is not graded: {}",
                path.display(),
                known_extensions()
            ))),
        }
        return Ok(());
    }
    let mut entries = fs::read_dir(path)
        .and_then(Iterator::collect::<std::io::Result<Vec<_>>>)
        .map_err(failed)?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let is_hidden =
            entry.file_name().to_string_lossy().starts_with('.') || entry.file_name() == "__MACOSX";
        // A link to a folder could lead round in a circle.
        if !(is_hidden || entry.path().is_symlink() && entry.path().is_dir()) {
            find_sources(&entry.path(), found, context)?;
        }
    }
    Ok(())
}
