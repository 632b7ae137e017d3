//! Hydro's `config.yaml`.

use std::collections::BTreeMap;
use std::time::Duration;

use super::value::{MIB, Value};
use super::{Config, Folder, Stated, share_out, yaml};
use crate::check::scoring::{Group, Listed, Rule};
use crate::compile::source::pattern;
use crate::{Language, Layout};

/// Hydro itself does nothing with a `score` at the top.
const KEYS: [&str; 13] = [
    "type",
    "time",
    "memory",
    "time_limit_rate",
    "memory_limit_rate",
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

/// A subtask before its points are shared out.
struct Subtask {
    group: Group,
    points: Option<f64>,
    /// The points that its cases state.
    case_points: Vec<Option<f64>>,
    needs: Vec<String>,
    limits: Stated,
}

impl Subtask {
    fn new(id: String, rule: Rule) -> Self {
        let group = Group::new(id, rule);
        Self {
            group,
            points: None,
            case_points: Vec::new(),
            needs: Vec::new(),
            limits: Stated::default(),
        }
    }

    fn push(&mut self, input: String, answer: Option<String>, points: Option<f64>, own: Stated) {
        self.group.cases.push(Listed { input, answer, points: 0.0, limits: own.or(self.limits) });
        self.case_points.push(points);
    }
}

pub(super) fn read(text: &str, folder: &Folder) -> Result<Config, String> {
    let yaml = yaml(text)?;
    let top = Value::top(&yaml);
    if top.get("type").other_than(&["default"]).is_some() {
        return Err(top.get("type").wrong("`default` for bbbv to judge it"));
    }
    let mut config = Config::of(Layout::Hydro);
    config.unknown.extend(top.other_keys(&KEYS));
    config.unknown.extend(top.get("checker_type").other_than(&["default"]));
    config.limits = limits(&top)?;
    config.rules.file_io = top.get("filename").text();
    config.rules.time_factors.extend(rates(&top.get("time_limit_rate"))?);
    config.rules.memory_factors.extend(rates(&top.get("memory_limit_rate"))?);

    let mut subtasks = Vec::new();
    if top.get("cases").items()?.is_empty() {
        for (at, subtask) in top.get("subtasks").items()?.iter().enumerate() {
            subtasks.push(read_subtask(subtask, at, &mut config)?);
        }
    } else {
        subtasks.push(Subtask::new("1".to_owned(), Rule::Sum));
        read_cases(&top, &mut subtasks[0], &mut config)?;
    }
    if subtasks.iter().all(|subtask| subtask.group.cases.is_empty()) {
        add_by_names(&folder.files, &mut subtasks);
    }
    config.groups = scored(subtasks);
    Ok(config)
}

/// The older form: the number of cases, and for each `input|answer|seconds|points|KiB`.
pub(super) fn read_ini(text: &str, _: &Folder) -> Result<Config, String> {
    let mut lines = text.lines();
    let Some(count) = lines.next().and_then(|line| line.trim().parse::<usize>().ok()) else {
        return Ok(Config::of(Layout::Plain));
    };
    let mut subtasks = Vec::new();
    for id in 1..=count {
        let fields: Vec<&str> =
            lines.next().unwrap_or_default().split('|').map(str::trim).collect();
        let number =
            |at: usize| fields.get(at)?.parse::<f64>().ok().filter(|it| (1e-3..1e9).contains(it));
        let wrong = || format!("line {} must be INPUT|ANSWER|SECONDS|POINTS|KIB", id + 1);
        let time = Some(Duration::from_secs_f64(number(2).ok_or_else(wrong)?));
        let limits = Stated { time, memory: number(4).map(|kib| kib as u64 * 1024) };
        let mut subtask = Subtask { points: number(3), ..Subtask::new(format!("{id}"), Rule::Min) };
        subtask.push(fields[0].to_owned(), Some(fields[1].to_owned()), None, limits);
        subtasks.push(subtask);
    }
    Ok(Config { groups: scored(subtasks), ..Config::of(Layout::Hydro) })
}

fn limits(level: &Value) -> Result<Stated, String> {
    Ok(Stated { time: level.get("time").time()?, memory: level.get("memory").memory(MIB)? })
}

/// Hydro takes a score of 0 for none.
fn points(level: &Value) -> Result<Option<f64>, String> {
    Ok(level.get("score").number()?.filter(|&points| points > 0.0))
}

/// The rates by Hydro's names for languages, such as `py.py3`. Of several for one, the highest counts.
fn rates(rates: &Value) -> Result<BTreeMap<Language, f64>, String> {
    let mut highest = BTreeMap::new();
    for key in rates.keys() {
        let language =
            Language::of(format!("main.{}", key.split('.').next().unwrap_or(key)).as_ref());
        let rate = rates.get(key).number()?.filter(|rate| Language::FACTORS.contains(rate));
        if let Some((language, rate)) = language.zip(rate) {
            highest
                .entry(language)
                .and_modify(|other: &mut f64| *other = other.max(rate))
                .or_insert(rate);
        }
    }
    Ok(highest)
}

fn read_subtask(value: &Value, at: usize, config: &mut Config) -> Result<Subtask, String> {
    config
        .unknown
        .extend(value.other_keys(&["id", "score", "type", "if", "time", "memory", "cases"]));
    let rule = match value.get("type").text().as_deref() {
        None | Some("min") => Rule::Min,
        Some("max") => Rule::Max,
        Some("sum") => Rule::Sum,
        Some(_) => return Err(value.get("type").wrong("min, max or sum")),
    };
    let mut subtask = Subtask::new(value.get("id").text().unwrap_or((at + 1).to_string()), rule);
    subtask.points = points(value)?;
    subtask.limits = limits(value)?;
    subtask.needs = value.get("if").items()?.iter().filter_map(Value::text).collect();
    read_cases(value, &mut subtask, config)?;
    Ok(subtask)
}

fn read_cases(level: &Value, subtask: &mut Subtask, config: &mut Config) -> Result<(), String> {
    for case in level.get("cases").items()? {
        config
            .unknown
            .extend(case.other_keys(&["id", "input", "output", "score", "time", "memory"]));
        let input = case.get("input").file_name()?;
        subtask.push(input, case.get("output").text(), points(&case)?, limits(&case)?);
    }
    Ok(())
}

/// With no list of cases, `2-1.in` is in subtask 2, which is all or nothing. Others add up in subtask 1.
fn add_by_names(files: &[&str], subtasks: &mut Vec<Subtask>) {
    let numbered = pattern(r"^(.*?(?:(\d*)[-_])?\d+|\d+[-_].*)\.(?i:in|txt|in\.txt)$");
    let ends_in_a_number = pattern(r"^(\D*)\.(?i:in)(\d+)$");
    for &file in files.iter().filter(|file| !file.contains('/')) {
        let (answers, id) = if let Some(parts) = numbered.captures(file) {
            let answers = ["out", "ans", "out.txt", "ans.txt", "txt"]
                .map(|end| format!("{}.{end}", &parts[1]));
            (answers.to_vec(), parts.get(2).and_then(|id| id.as_str().parse::<u64>().ok()))
        } else if let Some(parts) = ends_in_a_number.captures(file) {
            (["ou", "out"].map(|end| format!("{}.{end}{}", &parts[1], &parts[2])).to_vec(), None)
        } else {
            continue;
        };
        let is_an_answer = |other: &&&str| {
            let other = other.to_lowercase();
            let mut answers = answers.iter().map(|answer| answer.to_lowercase());
            other != file.to_lowercase()
                && answers.any(|it| it == other || it.replace("input", "output") == other)
        };
        let Some(answer) = files.iter().find(is_an_answer) else { continue };
        let name = id.unwrap_or(1).to_string();
        let at =
            subtasks.iter().position(|subtask| subtask.group.name == name).unwrap_or_else(|| {
                subtasks.push(Subtask::new(name, if id.is_some() { Rule::Min } else { Rule::Sum }));
                subtasks.len() - 1
            });
        subtasks[at].push(file.to_owned(), Some((*answer).to_owned()), None, Stated::default());
    }
}

fn scored(mut subtasks: Vec<Subtask>) -> Vec<Group> {
    subtasks.sort_by_key(|subtask| subtask.group.name.parse::<u64>().ok());
    let ids: Vec<String> = subtasks.iter().map(|subtask| subtask.group.name.clone()).collect();
    let stated: Vec<_> = subtasks.iter().map(|subtask| subtask.points).collect();
    let score = |(Subtask { mut group, case_points, needs, .. }, total): (Subtask, f64)| {
        let each = case_points.iter().map(|own| own.unwrap_or(total));
        let points = match group.rule {
            Rule::Sum => share_out(total, &case_points),
            Rule::Min => each.map(|own| own.min(total)).collect(),
            Rule::Max => each.collect(),
        };
        group.cases.iter_mut().zip(points).for_each(|(case, points)| case.points = points);
        group.needs =
            needs.iter().filter_map(|needed| ids.iter().position(|id| id == needed)).collect();
        group
    };
    subtasks.into_iter().zip(share_out(100.0, &stated)).map(score).collect()
}
