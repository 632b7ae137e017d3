//! The files that each judge expects.

use std::borrow::Cow;
use std::path::Path;

use super::files::{Files, zip};
use super::{Pack, package, save};
use crate::{JudgeError, Limits};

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
    /// The same with `.timelimit`, and at the top of its zip, for DOMjudge.
    Domjudge,
    /// `1.in`, `1.out` and so on, with no padding, for QDUOJ.
    Qduoj,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Luogu,
        Self::Hydro,
        Self::Dmoj,
        Self::Kattis,
        Self::Domjudge,
        Self::Qduoj,
    ];

    /// The name in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Luogu => "luogu",
            Self::Hydro => "hydro",
            Self::Dmoj => "dmoj",
            Self::Kattis => "kattis",
            Self::Domjudge => "domjudge",
            Self::Qduoj => "qduoj",
        }
    }

    /// The stack that its judge gives a solution, if that is known.
    pub fn stack(self) -> Option<u64> {
        match self {
            Self::Hydro | Self::Dmoj | Self::Kattis | Self::Domjudge => Some(Limits::UNLIMITED),
            Self::Plain | Self::Luogu | Self::Qduoj => None,
        }
    }

    /// The stem of the files of the case at `index`.
    pub fn stem(self, pack: &Pack, index: usize) -> String {
        if self == Self::Qduoj { (index + 1).to_string() } else { pack.stem(index) }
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
            files.push((format!("{}.in", self.stem(pack, at)), (&case.input).into()));
            files.push((format!("{}.out", self.stem(pack, at)), (&case.answer).into()));
        }
        let text = |name: &str, text: String| (name.to_owned(), Cow::from(text.into_bytes()));
        match self {
            Self::Plain | Self::Qduoj => {}
            Self::Luogu => files.push(text("config.yml", luogu(pack))),
            Self::Hydro => files.push(text("config.yaml", hydro(pack))),
            Self::Dmoj => {
                files = vec![
                    ("data.zip".into(), zip(&files, "", "").into()),
                    text("init.yml", dmoj(pack)),
                ]
            }
            Self::Kattis => files = package::files(pack)?,
            Self::Domjudge => {
                files = package::files(pack)?;
                files.push(text(
                    ".timelimit",
                    format!("{}\n", f64::from(pack.plan.time_limit_ms) / 1000.0),
                ));
            }
        }
        Ok(files)
    }

    /// Each of its judge's limits that the pack breaks, with the remedy.
    pub(super) fn warnings(self, pack: &Pack, files: usize, saved: &Path) -> Vec<String> {
        let bytes: usize = pack.cases.iter().map(|case| case.input.len() + case.answer.len()).sum();
        let zipped = saved.metadata().map_or(0, |file| file.len());
        let seconds = pack.cases.len() as f64 * f64::from(pack.plan.time_limit_ms) / 1000.0;
        let memory = pack.plan.memory_limit_mb;
        let checks = match self {
            Self::Luogu => vec![(
                bytes > 100_000_000 || zipped > 50_000_000,
                "Luogu takes at most 100 MB unzipped and 50 MB zipped; remove some of the largest cases".to_owned(),
            )],
            Self::Hydro => vec![
                (files > 99, format!("Hydro takes at most 99 files, and this pack has {files}; keep at most 49 cases")),
                (seconds > 60.0, format!("by default Hydro allows 60 s for all the cases, and these have {seconds} s; remove cases, or lower `time_limit_ms`")),
                (memory > 512, format!("by default Hydro gives at most 512 MiB, not {memory}; lower `memory_limit_mb`")),
            ],
            Self::Kattis | Self::Domjudge => vec![(
                !pack.is_standard,
                match pack.plan.statements.is_empty() {
                    true => "the statement is the standard problem's, and there are no submissions; name your variant's in the plan's [statement], and add your solution",
                    false => "there are no submissions; add your variant's",
                }
                .to_owned(),
            )],
            Self::Plain | Self::Dmoj | Self::Qduoj => Vec::new(),
        };
        checks.into_iter().filter_map(|(is_broken, warning)| is_broken.then_some(warning)).collect()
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
