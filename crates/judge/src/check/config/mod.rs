//! A judge's configuration, read as that judge reads it.

mod dmoj;
mod hydro;
mod luogu;
mod package;
mod value;

use std::fs;
use std::path::Path;
use std::time::Duration;

use yaml_rust2::{Yaml, YamlLoader};

use super::scoring::Group;
use crate::error::at;
use crate::{Comparison, JudgeError, Layout, Limits};
use value::Value;

/// The name of each judge's file, and how to read it.
const JUDGES: [(&str, Layout, Read); 4] = [
    ("config.yaml", Layout::Hydro, hydro::read),
    ("config.yml", Layout::Luogu, luogu::read),
    ("init.yml", Layout::Dmoj, dmoj::read),
    ("problem.yaml", Layout::Kattis, package::read),
];

type Read = fn(&Value, &mut Config) -> Result<(), String>;

/// The limits that one level of a configuration states.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stated {
    pub(super) time: Option<Duration>,
    pub(super) memory: Option<u64>,
}

impl Stated {
    /// These, and where they are silent, those of the level above.
    pub(super) fn or(self, above: Self) -> Self {
        Self { time: self.time.or(above.time), memory: self.memory.or(above.memory) }
    }

    pub(super) fn over(self, limits: Limits) -> Limits {
        Limits {
            time: self.time.unwrap_or(limits.time),
            memory: self.memory.unwrap_or(limits.memory),
            ..limits
        }
    }
}

#[derive(Debug)]
pub(super) struct Config {
    pub(super) layout: Layout,
    /// The configuration's folder within the suite, with a `/` at its end unless it is the top.
    pub(super) folder: String,
    /// If there are none, the cases share 100 points.
    pub(super) groups: Vec<Group>,
    pub(super) limits: Stated,
    /// The judge's own way to compare output, if it is known.
    pub(super) comparison: Option<Comparison>,
    /// The name of the files that a solution reads and writes, in place of its standard streams.
    pub(super) file_io: Option<String>,
    /// The zip that holds the cases, for DMOJ.
    pub(super) archive: Option<String>,
    /// The keys that were not understood.
    pub(super) unknown: Vec<String>,
    pub(super) warnings: Vec<String>,
}

impl Config {
    pub(super) fn plain() -> Self {
        Self {
            layout: Layout::Plain,
            folder: String::new(),
            groups: Vec::new(),
            limits: Stated::default(),
            comparison: None,
            file_io: None,
            archive: None,
            unknown: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Reads the configuration that lies nearest to the top among the `files` below `root`.
    pub(super) fn read(root: &Path, files: &[String], is_zipped: bool) -> Result<Self, JudgeError> {
        let found = JUDGES.iter().flat_map(|judge| {
            let is_its = |name: &&String| name.rsplit('/').next() == Some(judge.0);
            files.iter().filter(is_its).map(move |name| (name, judge))
        });
        // Hydro's own exports have a `problem.yaml` too, above the test data.
        let rank = |&(name, judge): &(&String, &(&str, Layout, Read))| {
            (judge.1 == Layout::Kattis, name.matches('/').count())
        };
        let Some((name, &(file, mut layout, mut read))) = found.min_by_key(rank) else {
            return Ok(Self::plain());
        };
        let (path, folder) = (root.join(name), &name[..name.len() - file.len()]);
        let invalid = |cause: String| JudgeError::Invalid(format!("{name}: {cause}"));

        let text = bbbv_formats::read_text(fs::File::open(&path).map_err(at(&path))?);
        let text = text.map_err(|error| invalid(error.to_string()))?;
        let documents =
            YamlLoader::load_from_str(&text).map_err(|error| invalid(error.to_string()))?;
        let top = Value::top(documents.first().unwrap_or(&Yaml::Null));
        // Hydro takes either spelling of the name.
        if layout == Layout::Luogu && hydro::is_its(&top) {
            (layout, read) = (Layout::Hydro, hydro::read);
        }
        let mut config = Self { layout, folder: folder.to_owned(), ..Self::plain() };
        read(&top, &mut config).map_err(invalid)?;
        if layout == Layout::Kattis {
            package::read_time_limit(
                &root.join(folder),
                is_zipped && folder.is_empty(),
                &mut config,
            )?;
        }
        config.unknown.sort();
        config.unknown.dedup();
        for key in &config.unknown {
            config.warnings.push(format!(
                "{name}: `{key}` is not understood, so the judge's verdicts and score may differ"
            ));
        }
        Ok(config)
    }
}

/// Gives those with no points of their own what is left of `total`, in whole points as Hydro does:
/// the last ones get one more.
fn share_out(total: f64, own: &[Option<f64>]) -> Vec<f64> {
    let left = (total - own.iter().flatten().sum::<f64>()).max(0.0);
    let (count, mut shared) = (own.iter().filter(|points| points.is_none()).count() as f64, 0.0);
    let mut next_share = || {
        shared += 1.0;
        if left.fract() > 0.0 { left / count } else { ((left + shared - 1.0) / count).floor() }
    };
    own.iter().map(|points| points.unwrap_or_else(&mut next_share)).collect()
}
