//! Luogu's `config.yml`, which has an entry for each case, by the name of either of its files.

use super::value::Value;
use super::{Config, Folder, Stated, hydro, share_out, yaml};
use crate::Layout;
use crate::check::scoring::{Group, Listed, Rule};

pub(super) fn read(text: &str, folder: &Folder) -> Result<Config, String> {
    let yaml = yaml(text)?;
    let top = Value::top(&yaml);
    // Hydro takes either spelling of the name.
    if hydro::is_its(&top) {
        return hydro::read(text, folder);
    }
    let mut config = Config::of(Layout::Luogu);
    let mut cases = Vec::new();
    for key in top.keys() {
        match key.rsplit_once('.') {
            Some((stem, "in" | "out" | "ans")) => cases.push((format!("{stem}.in"), top.get(key))),
            _ => config.unknown.push(key.to_owned()),
        }
    }
    let own: Vec<_> =
        cases.iter().map(|(_, case)| case.get("score").number()).collect::<Result<_, _>>()?;
    for ((input, case), points) in cases.into_iter().zip(share_out(100.0, &own)) {
        config.unknown.extend(case.other_keys(&[
            "timeLimit",
            "memoryLimit",
            "score",
            "subtaskId",
            "isPretest",
        ]));
        let limits = Stated {
            time: case.get("timeLimit").time()?,
            memory: case.get("memoryLimit").memory(1024.0)?,
        };
        // Whether a subtask is all or nothing is set on the site, so here each case counts alone.
        let name = case.get("subtaskId").text().unwrap_or_else(|| "0".to_owned());
        let at = config.groups.iter().position(|group| group.name == name).unwrap_or_else(|| {
            config.groups.push(Group::new(name, Rule::Sum));
            config.groups.len() - 1
        });
        config.groups[at].cases.push(Listed { input, answer: None, points, limits });
    }
    Ok(config)
}
