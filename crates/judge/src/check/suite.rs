//! Test data on disk: any of our layouts, or a setter's own files.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::scoring::Scoring;
use crate::error::at;
use crate::{JudgeError, Limits};

/// The most that an archive may unpack to.
const MAX_UNZIPPED: u64 = 2 << 30;

/// An input, and the answer that lies beside it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestCase {
    /// The input's path within the suite.
    pub name: String,
    /// The input.
    pub input: PathBuf,
    /// The file of the same name that ends in `.out` or `.ans`.
    pub answer: Option<PathBuf>,
}

/// The cases of a folder, a zip or a single input file.
#[derive(Debug)]
pub struct Suite {
    cases: Vec<TestCase>,
    scoring: Scoring,
    /// Keeps unpacked archives alive.
    _unpacked: Vec<tempfile::TempDir>,
}

impl Suite {
    /// Finds the `.in` files at any depth, in numeric order, and reads the scores and limits of a
    /// Luogu, Hydro or DMOJ configuration beside them.
    ///
    /// # Errors
    /// If `path` cannot be read, holds no cases, or has a bad configuration.
    pub fn open(path: &Path) -> Result<Self, JudgeError> {
        let mut unpacked = Vec::new();
        let mut unpack = |archive: &Path| {
            unpacked.push(unzip(archive).map_err(at(archive))?);
            Ok::<_, JudgeError>(unpacked[unpacked.len() - 1].path().to_owned())
        };
        let root = match path.metadata().map_err(at(path))?.is_dir() {
            true => path.to_owned(),
            false if is_zip(path) => unpack(path)?,
            false => {
                let cases = vec![case(path.display().to_string(), path.to_owned())];
                return Ok(Self { cases, scoring: Scoring::default(), _unpacked: Vec::new() });
            }
        };
        let scoring = Scoring::read(&root)?;
        let data =
            scoring.archive.as_ref().map_or(Ok(root.clone()), |name| unpack(&root.join(name)))?;

        let is_input = |name: &String| {
            name.ends_with(".in")
                && !name.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
        };
        let mut names: Vec<_> = files_below(&data)?.into_iter().filter(is_input).collect();
        names.sort_by_cached_key(|name| natural_key(name));
        if names.is_empty() {
            return Err(JudgeError::Invalid(format!("{} holds no .in files", path.display())));
        }
        let present: HashSet<&String> = names.iter().collect();
        if let Some(absent) = scoring.inputs().find(|listed| !present.contains(listed)) {
            return Err(JudgeError::Invalid(format!(
                "{} lists {absent}, but has no such file",
                path.display()
            )));
        }
        let cases = names.into_iter().map(|name| case(name.clone(), data.join(name))).collect();
        Ok(Self { cases, scoring, _unpacked: unpacked })
    }

    /// The cases.
    pub fn cases(&self) -> &[TestCase] {
        &self.cases
    }

    /// The default limits, with those that the configuration states.
    pub fn limits(&self) -> Limits {
        self.scoring.limits
    }

    /// The points for passing the `accepted` cases, and the most there are. Without a
    /// configuration, the cases share 100 equally.
    pub fn score(&self, accepted: &[&TestCase]) -> (f64, f64) {
        let names: HashSet<&str> = accepted.iter().map(|case| case.name.as_str()).collect();
        let passed = |name: &str| names.contains(name);
        self.scoring
            .score(passed)
            .unwrap_or((100.0 * accepted.len() as f64 / self.cases.len() as f64, 100.0))
    }
}

fn case(name: String, input: PathBuf) -> TestCase {
    let mut answers = ["out", "ans"].into_iter().map(|extension| input.with_extension(extension));
    TestCase { name, answer: answers.find(|answer| *answer != input && answer.is_file()), input }
}

/// Sorts 2 before 10.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec()))
        .collect()
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The paths of all that is not a folder below `root`, sorted. Links are not followed.
pub(crate) fn files_below(root: &Path) -> Result<Vec<String>, JudgeError> {
    let (mut files, mut pending) = (Vec::new(), vec![(root.to_owned(), String::new())]);
    while let Some((folder, prefix)) = pending.pop() {
        for entry in fs::read_dir(&folder).map_err(at(&folder))? {
            let entry = entry.map_err(at(&folder))?;
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push((entry.path(), name + "/"));
            } else {
                files.push(name);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Unpacks plain files only, and only below the new folder.
fn unzip(path: &Path) -> io::Result<tempfile::TempDir> {
    let (mut archive, folder) = (zip::ZipArchive::new(File::open(path)?)?, tempfile::tempdir()?);
    let mut room = MAX_UNZIPPED;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) else { continue };
        let target = folder.path().join(name);
        fs::create_dir_all(target.parent().unwrap_or(folder.path()))?;
        room -= io::copy(&mut entry.take(room), &mut File::create(target)?)?;
        if room == 0 {
            return Err(io::Error::other("it unpacks to over the limit of 2 GiB"));
        }
    }
    Ok(folder)
}
