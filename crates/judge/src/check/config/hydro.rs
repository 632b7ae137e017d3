//! Hydro's `config.yaml`.

use super::value::{MIB, Value};
use super::{Config, Stated, share_out};
use crate::Comparison;
use crate::check::scoring::{Group, Listed, Rule};

const KEYS: [&str; 11] = [
    "type",
    "time",
    "memory",
    "subtasks",
    "cases",
    "score",
    "filename",
    "checker_type",
    "langs",
    "detail",
    "validator",
];

pub(super) fn is_its(top: &Value) -> bool {
    top.keys().any(|key| KEYS.contains(&key))
}

pub(super) fn read(top: &Value, config: &mut Config) -> Result<(), String> {
    if top.get("type").other_than(&["default"]).is_some() {
        return Err(top.get("type").wrong("`default` for bbbv to judge it"));
    }
    config.unknown.extend(top.other_keys(&KEYS));
    config.unknown.extend(top.get("checker_type").other_than(&["default"]));
    config.comparison = Some(Comparison::Lines);
    config.limits = limits(top)?;
    config.file_io = top.get("filename").text();

    let subtasks = top.get("subtasks").items()?;
    if subtasks.is_empty() && !top.get("cases").is_absent() {
        let points = top.get("score").number()?.unwrap_or(100.0);
        let cases = cases(top, Rule::Sum, points, config)?;
        config.groups.push(Group { cases, ..Group::new("1".to_owned(), Rule::Sum) });
    } else {
        config.unknown.extend(top.get("score").other_than(&[]));
    }
    let own_points: Result<Vec<_>, _> =
        subtasks.iter().map(|subtask| subtask.get("score").number()).collect();
    let id =
        |(at, subtask): (usize, &Value)| subtask.get("id").text().unwrap_or((at + 1).to_string());
    let ids: Vec<String> = subtasks.iter().enumerate().map(id).collect();
    for ((subtask, points), id) in subtasks.iter().zip(share_out(100.0, &own_points?)).zip(&ids) {
        config
            .unknown
            .extend(subtask.other_keys(&["id", "score", "type", "if", "time", "memory", "cases"]));
        let rule = match subtask.get("type").text().as_deref() {
            None | Some("min") => Rule::Min,
            Some("max") => Rule::Max,
            Some("sum") => Rule::Sum,
            Some(_) => return Err(subtask.get("type").wrong("min, max or sum")),
        };
        let mut group = Group::new(id.clone(), rule);
        for needed in subtask.get("if").items()? {
            let at = ids.iter().position(|id| needed.text().as_ref() == Some(id));
            group.needs.push(at.ok_or_else(|| needed.wrong("the id of a subtask"))?);
        }
        group.cases = cases(subtask, rule, points, config)?;
        config.groups.push(group);
    }
    Ok(())
}

fn limits(level: &Value) -> Result<Stated, String> {
    Ok(Stated { time: level.get("time").time()?, memory: level.get("memory").memory(MIB)? })
}

fn cases(
    subtask: &Value,
    rule: Rule,
    points: f64,
    config: &mut Config,
) -> Result<Vec<Listed>, String> {
    let cases = subtask.get("cases").items()?;
    let own: Vec<_> =
        cases.iter().map(|case| case.get("score").number()).collect::<Result<_, _>>()?;
    let points = match rule {
        Rule::Sum => share_out(points, &own),
        Rule::Min | Rule::Max => own.iter().map(|own| own.unwrap_or(points)).collect(),
    };
    let mut listed = Vec::new();
    for (case, points) in cases.iter().zip(points) {
        config
            .unknown
            .extend(case.other_keys(&["id", "input", "output", "score", "time", "memory"]));
        listed.push(Listed {
            input: case.get("input").file_name()?,
            answer: case.get("output").text(),
            points,
            limits: limits(case)?.or(limits(subtask)?),
        });
    }
    Ok(listed)
}
