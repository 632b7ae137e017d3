//! DMOJ's `init.yml`.

use super::value::Value;
use super::{Config, Stated};
use crate::Comparison;
use crate::check::scoring::{Group, Listed, Rule};

pub(super) fn read(top: &Value, config: &mut Config) -> Result<(), String> {
    config.unknown.extend(top.other_keys(&[
        "archive",
        "test_cases",
        "points",
        "checker",
        "output_prefix_length",
    ]));
    config.unknown.extend(top.get("checker").other_than(&["standard"]));
    config.comparison = Some(Comparison::Lines);
    config.archive = top.get("archive").text();
    let Ok(entries) = top.get("test_cases").items() else {
        // This is the form that finds the cases by patterns.
        config.unknown.push("test_cases".to_owned());
        return Ok(());
    };
    // The place of each batch among the groups.
    let mut batches = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let points = match entry.get("points").number()? {
            Some(points) => points,
            None => {
                top.get("points").number()?.ok_or_else(|| entry.get("points").wrong("given"))?
            }
        };
        let mut group = Group {
            ends_run_on_failure: points == 0.0,
            ..Group::new((at + 1).to_string(), Rule::Min)
        };
        for needed in entry.get("dependencies").items()? {
            let batch =
                needed.number()?.and_then(|number| batches.get((number as usize).checked_sub(1)?));
            group.needs.push(*batch.ok_or_else(|| needed.wrong("the number of an earlier batch"))?);
        }
        let mut cases = entry.get("batched").items()?;
        if cases.is_empty() {
            cases.push(*entry);
        } else {
            batches.push(at);
            config.unknown.extend(entry.other_keys(&["points", "batched", "dependencies"]));
        }
        for case in cases {
            config.unknown.extend(case.other_keys(&["in", "out", "points", "dependencies"]));
            let (input, answer) = (case.get("in").file_name()?, case.get("out").text());
            group.cases.push(Listed { input, answer, points, limits: Stated::default() });
        }
        config.groups.push(group);
    }
    Ok(())
}
