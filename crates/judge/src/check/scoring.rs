//! The scores and limits in a judge's configuration file.

use std::fs;
use std::path::Path;
use std::time::Duration;

use yaml_rust2::{Yaml, YamlLoader};

use crate::error::at;
use crate::{JudgeError, Limits};

#[derive(Debug)]
struct Group {
    points: f64,
    inputs: Vec<String>,
    /// Hydro's names: `min` needs every case, `max` any, and `sum` pays for each.
    rule: String,
}

#[derive(Debug, Default)]
pub(super) struct Scoring {
    groups: Vec<Group>,
    pub(super) limits: Limits,
    /// The zip that holds the cases, for DMOJ.
    pub(super) archive: Option<String>,
}

impl Scoring {
    pub(super) fn read(folder: &Path) -> Result<Self, JudgeError> {
        let mut scoring = Self::default();
        let names = ["config.yml", "config.yaml", "init.yml"];
        let Some(path) =
            names.map(|name| folder.join(name)).into_iter().find(|path| path.is_file())
        else {
            return Ok(scoring);
        };
        let text = fs::read_to_string(&path).map_err(at(&path))?;
        let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'));
        let documents = documents
            .map_err(|error| JudgeError::Invalid(format!("{}: {error}", path.display())))?;
        let Some(root) = documents.first() else { return Ok(scoring) };

        // The three judges use different keys, so all can be looked for.
        for (name, case) in root.as_hash().into_iter().flatten() {
            if let Some(name) = name.as_str().filter(|name| name.ends_with(".in")) {
                scoring.add(&case["score"], vec![name.to_owned()], None);
                scoring.limit(
                    number(&case["timeLimit"]),
                    number(&case["memoryLimit"]).map(|kb| kb * 1024.0),
                );
            }
        }
        for subtask in items(&root["subtasks"]) {
            scoring.add(
                &subtask["score"],
                inputs(items(&subtask["cases"]), "input"),
                subtask["type"].as_str(),
            );
        }
        let time = quantity(&root["time"], &[("ms", 1.0), ("s", 1e3)]);
        scoring.limit(
            time,
            quantity(&root["memory"], &[("k", 1024.0), ("m", 1_048_576.0), ("g", 1_073_741_824.0)]),
        );
        for case in items(&root["test_cases"]) {
            let batch = case["batched"].as_vec().map_or(std::slice::from_ref(case), Vec::as_slice);
            scoring.add(&case["points"], inputs(batch, "in"), None);
        }
        scoring.archive = root["archive"].as_str().map(str::to_owned);
        Ok(scoring)
    }

    fn add(&mut self, points: &Yaml, inputs: Vec<String>, rule: Option<&str>) {
        let (points, rule) = (number(points).unwrap_or(0.0), rule.unwrap_or("min").to_owned());
        self.groups.extend((!inputs.is_empty()).then_some(Group { points, inputs, rule }));
    }

    fn limit(&mut self, milliseconds: Option<f64>, bytes: Option<f64>) {
        let time = milliseconds
            .filter(|ms| (1.0..1e9).contains(ms))
            .map(|ms| Duration::from_millis(ms as u64));
        self.limits.time = time.unwrap_or(self.limits.time);
        self.limits.memory = bytes.map_or(self.limits.memory, |bytes| bytes as u64);
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = &String> {
        self.groups.iter().flat_map(|group| &group.inputs)
    }

    /// The points won and the points there are, if the configuration gives any.
    pub(super) fn score(&self, passed: impl Fn(&str) -> bool) -> Option<(f64, f64)> {
        let won = |group: &Group| {
            let count = group.inputs.iter().filter(|input| passed(input)).count();
            let share = count as f64 / group.inputs.len() as f64;
            match &*group.rule {
                "sum" => group.points * share,
                "max" => group.points * share.ceil(),
                _ => group.points * share.floor(),
            }
        };
        let total: f64 = self.groups.iter().map(|group| group.points).sum();
        (total > 0.0).then(|| (self.groups.iter().map(won).sum(), total))
    }
}

fn items(list: &Yaml) -> &[Yaml] {
    list.as_vec().map_or(&[], Vec::as_slice)
}

fn inputs(cases: &[Yaml], key: &str) -> Vec<String> {
    cases.iter().filter_map(|case| Some(case[key].as_str()?.to_owned())).collect()
}

fn number(value: &Yaml) -> Option<f64> {
    value.as_f64().or(value.as_i64().map(|whole| whole as f64))
}

/// A text such as `256m`, by the scale of its unit.
fn quantity(value: &Yaml, units: &[(&str, f64)]) -> Option<f64> {
    let text = value.as_str()?.to_ascii_lowercase();
    let text = text.trim_end_matches('b');
    units
        .iter()
        .find_map(|(unit, scale)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * scale))
}
