//! Reads a plan from TOML, and checks it.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use bbbv_generate::{Board, Orientation, Pattern, Size, Spec, ValueRange};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::recipe::{self, Recipe, Source};
use super::{Bounds, Plan, PlannedCase, Subtask};
use crate::Problem;

/// A pack is built in memory, at two to four bytes a cell.
const MAX_TOTAL_CELLS: usize = 250_000_000;

/// A mistake in a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct PlanError {
    /// Where it is, from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

type Field<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPlan {
    version: Field<u32>,
    problem: Spanned<String>,
    title: Option<String>,
    author: Option<String>,
    license: Option<String>,
    time_limit_ms: Field<u32>,
    memory_limit_mb: Field<u32>,
    #[serde(default)]
    samples: Vec<Spanned<RawCase>>,
    subtask: Vec<Spanned<RawSubtask>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawSubtask {
    name: String,
    score: Spanned<u32>,
    max_rows: usize,
    max_cols: usize,
    max_cells: Option<usize>,
    cases: Vec<Spanned<RawCase>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCase {
    name: Spanned<String>,
    purpose: Option<String>,
    rows: Option<usize>,
    cols: Option<usize>,
    board: Field<String>,
    embed: Field<String>,
    pattern: Field<String>,
    density: Field<Value>,
    mines: Field<usize>,
    #[serde(alias = "3bv")]
    bbbv: Field<Value>,
    orientation: Field<String>,
}

/// The plan's text, for turning spans into lines.
#[derive(Clone, Copy)]
struct Text<'a> {
    toml: &'a str,
    /// Where each line ends.
    newlines: &'a [usize],
}

impl Text<'_> {
    fn line(self, span: Range<usize>) -> usize {
        self.newlines.partition_point(|&newline| newline < span.start) + 1
    }

    fn error<T>(self, at: &Spanned<T>, cause: impl Display) -> PlanError {
        PlanError { line: self.line(at.span()), cause: cause.to_string() }
    }

    fn choice<T: Copy>(
        self,
        field: &Spanned<String>,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, PlanError> {
        all.iter().copied().find(|&choice| name(choice) == field.get_ref()).ok_or_else(|| {
            let names: Vec<_> = all.iter().copied().map(name).collect();
            self.error(field, format!("{:?} is none of {}", field.get_ref(), names.join(", ")))
        })
    }

    /// A string, or a number by its own digits, so that 0.58 stays exact.
    fn figure<T: FromStr<Err: Display>>(self, field: &Spanned<Value>) -> Result<T, PlanError> {
        let digits = self.toml[field.span()].replace('_', "");
        field
            .get_ref()
            .as_str()
            .unwrap_or(&digits)
            .parse()
            .map_err(|error| self.error(field, error))
    }

    fn limit(self, field: Field<u32>, default: u32) -> Result<u32, PlanError> {
        match field {
            Some(field) if !(1..=1_000_000).contains(field.get_ref()) => {
                Err(self.error(&field, "a limit must be from 1 to 1,000,000"))
            }
            field => Ok(field.map_or(default, Spanned::into_inner)),
        }
    }

    fn recipe(self, spanned: &Spanned<RawCase>) -> Result<Recipe, PlanError> {
        let case = spanned.get_ref();
        let wrong =
            |cause: &dyn Display| self.error(&case.name, format!("case `{}` {cause}", case.name));
        let chosen =
            case.orientation.as_ref().map(|o| self.choice(o, &Orientation::ALL, Orientation::name));
        let orientation = chosen.unwrap_or(Ok(Orientation::ALL[0]))?;
        let size = || {
            let (rows, cols) =
                case.rows.zip(case.cols).ok_or_else(|| wrong(&"needs `rows` and `cols`"))?;
            let size = Size::new(rows, cols).map_err(|error| self.error(&case.name, error))?;
            Ok(if orientation.transposes() { size.transposed() } else { size })
        };
        let picture = |field: &Spanned<String>| {
            let cells =
                field.get_ref().replace('1', "*").replace('0', ".").replace([' ', '\t'], "");
            cells.parse::<Board>().map_err(|error| self.error(field, error))
        };
        let target = || -> Result<Option<RangeInclusive<u64>>, PlanError> {
            case.bbbv.as_ref().map(|field| self.figure(field).map(ValueRange::values)).transpose()
        };
        let source = match (&case.board, &case.embed, &case.pattern, &case.density, &case.mines) {
            (Some(board), None, None, None, None) => Source::Fixed(picture(board)?),
            (None, Some(killer), None, None, None) => match picture(killer)? {
                board if board.size().rows().max(board.size().cols()) > recipe::MAX_EMBEDDED => {
                    return Err(
                        self.error(killer, "an embedded board has at most 100 rows and columns")
                    );
                }
                board => Source::Fixed(recipe::embedded(&board)),
            },
            (None, None, Some(name), None, None) => {
                Source::Pattern(self.choice(name, Pattern::ALL, Pattern::name)?, size()?)
            }
            (None, None, None, Some(density), None) => {
                Source::Random(Spec::from_density(size()?, self.figure(density)?), target()?)
            }
            (None, None, None, None, Some(mines)) => {
                let spec = Spec::new(size()?, *mines.get_ref())
                    .map_err(|error| self.error(mines, error))?;
                Source::Random(spec, target()?)
            }
            _ => {
                return Err(wrong(
                    &"needs just one of `board`, `embed`, `pattern`, `density` and `mines`",
                ));
            }
        };
        if case.bbbv.is_some() && !matches!(source, Source::Random(..)) {
            return Err(wrong(&"has a target 3BV, which needs `density` or `mines`"));
        }
        let recipe = Recipe { source, orientation };
        let made = recipe.size();
        if case.rows.is_some_and(|rows| rows != made.rows())
            || case.cols.is_some_and(|cols| cols != made.cols())
        {
            return Err(wrong(&format!("is {made}, which is not what `rows` and `cols` say")));
        }
        Ok(recipe)
    }
}

impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(toml: &str) -> Result<Self, PlanError> {
        let toml = toml.trim_start_matches('\u{feff}');
        let newlines: Vec<usize> = toml.match_indices('\n').map(|(at, _)| at).collect();
        let text = Text { toml, newlines: &newlines };
        let raw: RawPlan = toml::from_str(toml).map_err(|error| PlanError {
            line: text.line(error.span().unwrap_or(0..0)),
            cause: error.message().to_owned(),
        })?;
        if let Some(version) = raw.version.filter(|version| *version.get_ref() != 1) {
            return Err(text.error(&version, "this release reads plans of version 1"));
        }
        let problem = text.choice(&raw.problem, Problem::ALL, Problem::name)?;
        let mut plan = Self {
            problem,
            title: raw.title.unwrap_or_else(|| problem.name().to_owned()),
            author: raw.author.unwrap_or_else(|| "Unknown".to_owned()),
            license: raw.license.unwrap_or_else(|| "unknown".to_owned()),
            time_limit_ms: text.limit(raw.time_limit_ms, 1000)?,
            memory_limit_mb: text.limit(raw.memory_limit_mb, 256)?,
            subtasks: Vec::new(),
            cases: Vec::new(),
        };
        for spanned in &raw.subtask {
            let RawSubtask { name, score, max_rows, max_cols, max_cells, cases } =
                spanned.get_ref();
            if cases.is_empty() || *score.get_ref() == 0 {
                return Err(text
                    .error(spanned, format!("subtask `{name}` needs a case and a score above 0")));
            }
            let bounds =
                Bounds { rows: *max_rows, cols: *max_cols, cells: max_cells.unwrap_or(usize::MAX) };
            plan.subtasks.push(Subtask { name: name.clone(), score: *score.get_ref(), bounds });
        }
        let total: u64 = plan.subtasks.iter().map(|subtask| u64::from(subtask.score)).sum();
        if total != 100 {
            let line = raw.subtask.last().map_or(1, |last| text.line(last.get_ref().score.span()));
            return Err(PlanError {
                line,
                cause: format!("the scores add up to {total}, not 100"),
            });
        }

        let groups =
            [&raw.samples].into_iter().chain(raw.subtask.iter().map(|s| &s.get_ref().cases));
        let (mut total_cells, mut lines_by_name) = (0, HashMap::new());
        for (subtask, case) in
            groups.enumerate().flat_map(|(at, cases)| cases.iter().map(move |c| (at, c)))
        {
            let (recipe, RawCase { name, purpose, .. }) = (text.recipe(case)?, case.get_ref());
            let (size, bounds) = (recipe.size(), plan.bounds(subtask));
            total_cells += size.cells();
            let line = text.line(name.span());
            let cause = if let Some(twin) = lines_by_name.insert(name.get_ref(), line) {
                format!("has the same name as the one on line {twin}")
            } else if size.cells() > bounds.cells {
                format!("is {size}, but its subtask allows {} cells", bounds.cells)
            } else if !bounds.allow(size) {
                format!("is {size}, but its subtask allows {}×{}", bounds.rows, bounds.cols)
            } else if total_cells > MAX_TOTAL_CELLS {
                "takes the plan over the limit of 250 million cells".to_owned()
            } else {
                let purpose = purpose.clone().unwrap_or_default();
                plan.cases.push(PlannedCase {
                    name: name.get_ref().clone(),
                    purpose,
                    line,
                    subtask,
                    recipe,
                });
                continue;
            };
            return Err(text.error(name, format!("case `{name}` {cause}")));
        }
        Ok(plan)
    }
}
