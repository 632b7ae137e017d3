//! A package for Kattis or DOMjudge: `problem.yaml`, and DOMjudge's `.timelimit` and `domjudge-problem.ini`.

use std::time::Duration;

use super::value::{MIB, Value};
use super::{Config, Folder, yaml};
use crate::Layout;

/// These do not bear on a verdict.
const ABOUT: [&str; 11] = [
    "name",
    "uuid",
    "author",
    "credits",
    "source",
    "source_url",
    "license",
    "rights_owner",
    "keywords",
    "version",
    "problem_format_version",
];

const USED_LIMITS: [&str; 6] =
    ["time_limit", "memory", "output", "code", "compilation_time", "compilation_memory"];

/// These are for a package's own solutions and validators.
const OTHER_LIMITS: [&str; 7] = [
    "time_multiplier",
    "time_multipliers",
    "time_safety_margin",
    "time_resolution",
    "validation_time",
    "validation_memory",
    "validation_output",
];

/// A package is DOMjudge's if it has one of its files, or lies at the top of a zip.
pub(super) fn read(_: &str, folder: &Folder) -> Result<Config, String> {
    let ini = folder.text("domjudge-problem.ini")?;
    let own_file = folder.text(".timelimit")?;
    let is_domjudge = ini.is_some() || own_file.is_some() || folder.is_top_of_a_zip;
    let mut config = Config::of(if is_domjudge { Layout::Domjudge } else { Layout::Kattis });

    let yaml = yaml(&folder.text("problem.yaml")?.unwrap_or_default())?;
    let top = Value::top(&yaml);
    config
        .unknown
        .extend(top.other_keys(&[&ABOUT[..], &["limits", "type", "validation"]].concat()));
    config.unknown.extend(top.get("type").other_than(&["pass-fail"]));
    config.unknown.extend(top.get("validation").other_than(&["default"]));
    let limits = top.get("limits");
    if let Some(key) = limits.other_keys(&[&USED_LIMITS[..], &OTHER_LIMITS].concat()).first() {
        return Err(format!("bbbv cannot keep the limit `{key}`"));
    }
    let seconds_in = |key| limits.get(key).text().map(|text| seconds(key, &text)).transpose();
    let rules = &mut config.rules;
    config.limits.memory = limits.get("memory").memory(MIB)?;
    rules.output = limits.get("output").memory(MIB)?.unwrap_or(rules.output);
    rules.code = limits.get("code").memory(1024.0)?;
    rules.compiling.time = seconds_in("compilation_time")?.unwrap_or(rules.compiling.time);
    let compiling = limits.get("compilation_memory").memory(MIB)?;
    rules.compiling.memory = compiling.unwrap_or(rules.compiling.memory);

    let in_ini = ini.iter().flat_map(|ini| ini.lines()).find_map(|line| {
        let (key, value) = line.split(';').next()?.split_once('=')?;
        (key.trim() == "timelimit")
            .then(|| seconds("timelimit", value.trim().trim_matches(['"', '\''])))
    });
    let stated = seconds_in("time_limit")?.or(in_ini.transpose()?);
    let own = own_file.map(|text| seconds(".timelimit", text.trim())).transpose()?;
    if let Some((stated, own)) = stated.zip(own).filter(|(stated, own)| stated != own) {
        return Err(format!("the time limit is {stated:?}, but .timelimit says {own:?}"));
    }
    config.limits.time = stated.or(own);
    Ok(config)
}

fn seconds(key: &str, text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (1e-3..1e6).contains(seconds));
    let seconds =
        seconds.ok_or_else(|| format!("`{key}` must be a number of seconds, not {text:?}"))?;
    Ok(Duration::from_secs_f64(seconds))
}
