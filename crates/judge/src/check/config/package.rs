//! The `problem.yaml` of a package for Kattis or DOMjudge, and DOMjudge's `.timelimit`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::Config;
use super::value::{MIB, Value};
use crate::error::at;
use crate::{Comparison, JudgeError, Layout};

/// What DOMjudge allows a package that states no limit.
const DOMJUDGE_TIME: Duration = Duration::from_secs(10);

pub(super) fn read(top: &Value, config: &mut Config) -> Result<(), String> {
    const ABOUT: [&str; 9] = [
        "name",
        "uuid",
        "author",
        "source",
        "source_url",
        "license",
        "rights_owner",
        "keywords",
        "problem_format_version",
    ];
    config
        .unknown
        .extend(top.other_keys(&[&ABOUT[..], &["limits", "type", "validation"]].concat()));
    config.unknown.extend(top.get("type").other_than(&["pass-fail"]));
    config.unknown.extend(top.get("validation").other_than(&["default"]));
    config.unknown.extend(top.get("limits").other_keys(&[
        "memory",
        "time_multiplier",
        "time_safety_margin",
    ]));
    config.comparison = Some(Comparison::Tokens);
    config.limits.memory = top.get("limits").get("memory").memory(MIB)?;
    Ok(())
}

/// A package is DOMjudge's if it has this file, or lies at the top of a zip.
pub(super) fn read_time_limit(
    folder: &Path,
    is_top_of_zip: bool,
    config: &mut Config,
) -> Result<(), JudgeError> {
    let path = folder.join(".timelimit");
    if path.is_file() {
        let text = fs::read_to_string(&path).map_err(at(&path))?;
        let seconds = text.trim().parse().ok().filter(|seconds| (1e-3..1e6).contains(seconds));
        let wrong = || {
            JudgeError::Invalid(format!(
                ".timelimit must hold a number of seconds, not {:?}",
                text.trim()
            ))
        };
        config.limits.time = Some(Duration::from_secs_f64(seconds.ok_or_else(wrong)?));
    } else if is_top_of_zip {
        config.limits.time = Some(DOMJUDGE_TIME);
    } else {
        return Ok(());
    }
    config.layout = Layout::Domjudge;
    Ok(())
}
