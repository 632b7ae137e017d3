//! Runs a solution on a suite, as its judge would.

use std::ffi::OsString;
use std::time::Duration;

use bbbv_formats::{Columns, Field};
use bbbv_judge::{
    CaseResult, Comparison, Counterexample, Layout, Limits, Plan, Score, Solution, Suite, TestCase,
    Verdict,
};

use crate::{Context, Message, Notice, Result};

/// How solutions are judged. Whatever is not set here is as the suite or the plan says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Judging {
    /// CPU time for each case.
    pub time_limit: Option<Duration>,
    /// Resident memory, in bytes.
    pub memory_limit: Option<u64>,
    /// The stack, in bytes, or [`Limits::UNLIMITED`].
    pub stack_limit: Option<u64>,
    /// The output, in bytes.
    pub output_limit: Option<u64>,
    /// How output is compared.
    pub compare: Option<Comparison>,
    /// The solution reads `NAME.in` and writes `NAME.out`.
    pub file_io: Option<String>,
    /// Stops at the first case that is not accepted.
    pub fail_fast: bool,
}

/// How a solution did on a suite.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Each case that was run, in order.
    pub results: Vec<(TestCase, CaseResult)>,
    /// Its score. Cases that were not run count as failed.
    pub score: Score,
}

impl Judging {
    /// Runs `command` on every case of `suite`, and shows each result to `on_case` as it comes.
    ///
    /// # Errors
    /// That of `on_case`; or if a case has no answer, the command cannot start, or the runner stops.
    pub fn test(
        &self,
        suite: &Suite,
        command: &[OsString],
        context: &Context,
        on_case: impl FnMut(&TestCase, &CaseResult) -> Result,
    ) -> Result<Report> {
        self.announce(suite, context);
        let solution = Solution::new(command, Limits::default());
        self.run(suite, solution, 1.0, context, on_case)
    }

    /// Looks for an input of `plan`'s problem that `command` fails on, and shrinks it. It tries
    /// `count` random inputs among others.
    ///
    /// # Errors
    /// As for [`Solution::stress`].
    pub fn stress(
        &self,
        plan: &Plan,
        command: &[OsString],
        seed: Option<u64>,
        count: u64,
        context: &Context,
    ) -> Result<Option<Counterexample>> {
        let solution = Solution::new(command, self.over(plan.limits()));
        let solution = self.prepared(solution, plan.comparison(), None, context);
        Ok(solution.stress(plan, context.seed_or_fresh(seed), count)?)
    }

    /// Says by which rules the suite is judged, and what was not understood of them.
    pub(super) fn announce(&self, suite: &Suite, context: &Context) {
        for warning in suite.warnings() {
            context.warn(Message::new(warning));
        }
        let judge = match suite.layout() {
            Layout::Plain => "with no judge's configuration".to_owned(),
            layout => format!("as {}", layout.name()),
        };
        let stack =
            match (self.over(suite.limits()).stack, self.stack_limit.or(suite.layout().stack())) {
                (Limits::UNLIMITED, _) => "the stack is unlimited".to_owned(),
                (bytes, Some(_)) => format!("the stack is {} MiB", bytes >> 20),
                (bytes, None) => {
                    format!("the stack is {} MiB, as the judge's own is not known", bytes >> 20)
                }
            };
        let comparison = self.compare.unwrap_or(suite.comparison()).about();
        let files = self.file_io.as_deref().or(suite.file_io());
        let files = files.map_or(String::new(), |name| {
            format!("; solutions read {name}.in and write {name}.out")
        });
        context.tell(Notice::Account(Message::new(format!(
            "judging {judge}: {stack}; output is compared {comparison}{files}"
        ))));
    }

    pub(super) fn run(
        &self,
        suite: &Suite,
        solution: Solution,
        time_factor: f64,
        context: &Context,
        mut on_case: impl FnMut(&TestCase, &CaseResult) -> Result,
    ) -> Result<Report> {
        let (solution, mut results) =
            (self.prepared(solution, suite.comparison(), suite.file_io(), context), Vec::new());
        for case in suite.cases() {
            let mut limits = self.over(case.limits);
            limits.time = limits.time.mul_f64(time_factor);
            let result = solution.clone().limits(limits).test(case)?;
            on_case(case, &result)?;
            let is_last = self.fail_fast && result.verdict != Verdict::Accepted;
            results.push((case.clone(), result));
            if is_last {
                break;
            }
        }
        let accepted = results.iter().filter(|(_, result)| result.verdict == Verdict::Accepted);
        let score = suite.score_in_detail(&accepted.map(|(case, _)| case).collect::<Vec<_>>());
        Ok(Report { results, score })
    }

    fn prepared(
        &self,
        solution: Solution,
        comparison: Comparison,
        file_io: Option<&str>,
        context: &Context,
    ) -> Solution {
        let solution =
            solution.runner(context.runner.clone()).comparison(self.compare.unwrap_or(comparison));
        match self.file_io.as_deref().or(file_io) {
            Some(name) => solution.file_io(name),
            None => solution,
        }
    }

    fn over(&self, mut limits: Limits) -> Limits {
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.memory = self.memory_limit.unwrap_or(limits.memory);
        limits.stack = self.stack_limit.unwrap_or(limits.stack);
        limits.output = self.output_limit.unwrap_or(limits.output);
        limits
    }
}

impl Report {
    /// How many cases were accepted.
    pub fn accepted(&self) -> usize {
        self.results.iter().filter(|(_, result)| result.verdict == Verdict::Accepted).count()
    }

    /// The first case that was not.
    pub fn first_failure(&self) -> Option<&(TestCase, CaseResult)> {
        self.results.iter().find(|(_, result)| result.verdict != Verdict::Accepted)
    }

    /// A record for each case. Their scores add up to the whole one.
    pub fn records(&self) -> Vec<Columns> {
        let record = |(case, result): &(TestCase, CaseResult)| {
            vec![
                ("case", Field::Path(case.name.clone().into())),
                ("verdict", Field::Text(result.verdict.name().into())),
                ("score", decimal(self.score.of_case(&case.name))),
                ("subtask", text(case.subtask.as_deref().unwrap_or_default())),
                ("time_ms", Field::Count(result.time.as_millis() as u64)),
                ("memory_kib", Field::Count(result.memory >> 10)),
                ("name", text(&case.title)),
                ("purpose", text(&case.purpose)),
                ("detail", text(&result.detail)),
            ]
        };
        self.results.iter().map(record).collect()
    }
}

pub(super) fn decimal(points: f64) -> Field<'static> {
    Field::Decimal(((points * 1e6).round() / 1e6).to_string().into())
}

/// Words of the user's, or of a solution's.
pub(super) fn text(words: &str) -> Field<'static> {
    if words.is_empty() { Field::Empty } else { Field::Words(words.to_owned().into()) }
}
