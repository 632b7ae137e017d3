//! The files that each judge expects.

use std::borrow::Cow;
use std::path::Path;

use super::files::{Files, zip};
use super::{Pack, kattis, save};
use crate::JudgeError;

/// An arrangement of a pack's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// `01.in`, `01.out` and so on, in one folder.
    Plain,
    /// The same with `config.yml`, for Luogu.
    Luogu,
    /// The same with `config.yaml`, for Hydro.
    Hydro,
    /// `init.yml` and `data.zip`, for DMOJ.
    Dmoj,
    /// A whole problem package in the legacy ICPC format.
    Kattis,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Plain, Self::Luogu, Self::Hydro, Self::Dmoj, Self::Kattis];

    /// The name in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Luogu => "luogu",
            Self::Hydro => "hydro",
            Self::Dmoj => "dmoj",
            Self::Kattis => "kattis",
        }
    }

    pub(super) fn check_name(self, path: &Path) -> Result<(), JudgeError> {
        let name = save::pack_name(path);
        if self == Self::Kattis
            && !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        {
            return Err(JudgeError::Invalid(format!(
                "a Kattis package is named in a-z and 0-9 alone, not {name:?}"
            )));
        }
        Ok(())
    }

    pub(super) fn files(self, pack: &Pack) -> Result<Files<'_>, JudgeError> {
        let mut files = Files::new();
        for (at, case) in pack.cases.iter().enumerate() {
            files.push((format!("{}.in", pack.stem(at)), (&case.input).into()));
            files.push((format!("{}.out", pack.stem(at)), (&case.answer).into()));
        }
        let text = |name: &str, text: String| (name.to_owned(), Cow::from(text.into_bytes()));
        match self {
            Self::Plain => {}
            Self::Luogu => files.push(text("config.yml", luogu(pack))),
            Self::Hydro => files.push(text("config.yaml", hydro(pack))),
            Self::Dmoj => {
                files =
                    vec![("data.zip".into(), zip(&files, "").into()), text("init.yml", dmoj(pack))]
            }
            Self::Kattis => files = kattis::files(pack)?,
        }
        Ok(files)
    }

    pub(super) fn warnings(self, pack: &Pack, saved: &Path) -> Vec<String> {
        let bytes: usize = pack.cases.iter().map(|case| case.input.len() + case.answer.len()).sum();
        let zipped = saved.metadata().map_or(0, |file| file.len());
        let (cases, time) = (pack.cases.len(), pack.plan.time_limit_ms as usize);
        let warning = match self {
            Self::Luogu if bytes > 100_000_000 || zipped > 50_000_000 => {
                "Luogu takes at most 100 MB unzipped and 50 MB zipped"
            }
            Self::Hydro if cases > 100 || cases * time > 60_000 => {
                "by default Hydro takes at most 100 cases and 60 s in all"
            }
            Self::Kattis if !pack.is_standard => {
                "the statement is the standard problem's, and there are no submissions; add your variant's"
            }
            _ => return Vec::new(),
        };
        vec![warning.to_owned()]
    }
}

/// The stems of the cases whose subtask passes `test`.
fn stems(pack: &Pack, test: impl Fn(usize) -> bool) -> Vec<String> {
    (0..pack.cases.len())
        .filter(|&at| test(pack.cases[at].subtask))
        .map(|at| pack.stem(at))
        .collect()
}

/// Luogu scores case by case, so each subtask's score is shared out.
fn luogu(pack: &Pack) -> String {
    let (time, memory) = (pack.plan.time_limit_ms, pack.plan.memory_limit_mb * 1024);
    let mut yaml = String::new();
    for subtask in 0..=pack.plan.subtasks.len() {
        let total = pack.subtask(subtask).map_or(0, |(_, score)| score as usize);
        let stems = stems(pack, |own| own == subtask);
        for (at, stem) in stems.iter().enumerate() {
            let score = (total + at) / stems.len();
            yaml += &format!("{stem}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n");
            yaml += &format!("  score: {score}\n  subtaskId: {subtask}\n");
        }
    }
    yaml
}

/// Hydro takes a score of 0 for none, so the samples join the first subtask.
fn hydro(pack: &Pack) -> String {
    let time = match pack.plan.time_limit_ms {
        ms if ms % 1000 == 0 => format!("{}s", ms / 1000),
        ms => format!("{ms}ms"),
    };
    let mut yaml =
        format!("type: default\ntime: {time}\nmemory: {}m\nsubtasks:\n", pack.plan.memory_limit_mb);
    for (id, subtask) in (1..).zip(&pack.plan.subtasks) {
        yaml += &format!("  - id: {id}\n    score: {}\n    type: min\n    cases:\n", subtask.score);
        for stem in stems(pack, |own| own.max(1) == id) {
            yaml += &format!("      - input: {stem}.in\n        output: {stem}.out\n");
        }
    }
    yaml
}

/// A failed sample, worth 0, makes DMOJ skip the rest.
fn dmoj(pack: &Pack) -> String {
    let mut yaml = "archive: data.zip\ntest_cases:\n".to_owned();
    for stem in stems(pack, |own| own == 0) {
        yaml += &format!("  - {{in: {stem}.in, out: {stem}.out, points: 0}}\n");
    }
    for (id, subtask) in (1..).zip(&pack.plan.subtasks) {
        yaml += &format!("  - points: {}\n    batched:\n", subtask.score);
        for stem in stems(pack, |own| own == id) {
            yaml += &format!("      - {{in: {stem}.in, out: {stem}.out}}\n");
        }
    }
    yaml
}
