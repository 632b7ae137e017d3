//! Runs a solution on a suite, as its judge would.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bbbv_formats::{Columns, Field};
use bbbv_judge::{
    CaseResult, Comparison, Compiler, Counterexample, Language, Limits, Plan, Rules, Score,
    Solution, Submission, Suite, TestCase, Verdict,
};

use crate::{Context, Error, ErrorKind, Message, Notice, Result};

/// What is judged.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// A program and its arguments. It is the user's own, and is not confined.
    Command(Vec<OsString>),
    /// A source, or a folder or a zip of one program's sources. It is compiled and run as in grading.
    Source(PathBuf),
}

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
    /// The languages that get more time, and how many times as much.
    pub time_factors: Vec<(Language, f64)>,
    /// Compiles and runs sources with all the rights of this process.
    pub no_sandbox: bool,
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
    /// Runs `entrant` on every case of `suite`, and shows each result to `on_case` as it comes.
    ///
    /// # Errors
    /// That of `on_case`; or if a case has no answer, the entrant cannot start, or the runner stops.
    pub fn test(
        &self,
        suite: &Suite,
        entrant: &Entrant,
        context: &Context,
        on_case: impl FnMut(&TestCase, &CaseResult) -> Result,
    ) -> Result<Report> {
        let rules = self.rules(suite.rules())?;
        self.announce(suite, &rules, context);
        let solution = self.solution(entrant, &rules, suite.files(), context)?;
        self.run(suite, solution, &rules, on_case)
    }

    /// Looks for an input of `plan`'s problem that `entrant` fails on, and shrinks it. It tries
    /// `count` random inputs among others.
    ///
    /// # Errors
    /// As for [`Solution::stress`], and if a source does not compile.
    pub fn stress(
        &self,
        plan: &Plan,
        entrant: &Entrant,
        seed: Option<u64>,
        count: u64,
        context: &Context,
    ) -> Result<Option<Counterexample>> {
        let rules = self.rules(&plan.rules())?;
        let solution = self.solution(entrant, &rules, Vec::new(), context)?;
        let limits = self.limits(plan.limits(), &rules, &solution);
        Ok(solution.rules(rules).limits(limits).stress(plan, context.seed_or_fresh(seed), count)?)
    }

    /// The judge's rules, with whatever is set here.
    pub(super) fn rules(&self, judges: &Rules) -> Result<Rules> {
        if self.time_factors.iter().any(|(_, factor)| !Language::FACTORS.contains(factor)) {
            return Err(Error::usage("a <time_factor> must be from 0.01 to 1000"));
        }
        let mut rules = judges.clone();
        rules.comparison = self.compare.unwrap_or(rules.comparison);
        rules.file_io = self.file_io.clone().or(rules.file_io);
        // A limit that is given here is meant as it stands.
        rules.time_factors.retain(|_| self.time_limit.is_none());
        rules.memory_factors.retain(|_| self.memory_limit.is_none());
        rules.time_factors.extend(&self.time_factors);
        Ok(rules)
    }

    /// Its programs cannot read the `secrets`, nor the current folder.
    pub(super) fn compiler(
        &self,
        rules: &Rules,
        mut secrets: Vec<PathBuf>,
        context: &Context,
    ) -> Result<Compiler> {
        if self.no_sandbox {
            return Ok(Compiler::unconfined(rules, &context.runner));
        }
        secrets.extend([PathBuf::from("."), std::env::temp_dir()]);
        Ok(Compiler::confined(rules, &secrets, &context.runner)?)
    }

    fn solution(
        &self,
        entrant: &Entrant,
        rules: &Rules,
        secrets: Vec<PathBuf>,
        context: &Context,
    ) -> Result<Solution> {
        let path: &Path = match entrant {
            Entrant::Source(path) => path,
            Entrant::Command(command) => {
                return Ok(Solution::new(command, Limits::default()).runner(context.runner.clone()));
            }
        };
        let failure =
            |cause: String| Error::new(ErrorKind::Data, Message::new(cause).within(path.display()));
        let submission = Submission::open(path)?;
        let programs = submission.programs();
        let Some(&program) = programs.first() else {
            return Err(failure(submission.instead())
                .then("; a program that is ready to run goes after `--`"));
        };
        if programs.len() > 1 {
            context.note(Message::new(format!(
                "of {} programs, {} is judged",
                programs.len(),
                program.path()
            )));
        }
        let compiled = self.compiler(rules, secrets, context)?.compile(program)?;
        compiled.map_err(|complaint| {
            failure(format!("CE, it does not compile:\n{}", legible(&complaint.message).trim_end()))
        })
    }

    /// Says by which rules the suite is judged, and what is not known of them.
    pub(super) fn announce(&self, suite: &Suite, rules: &Rules, context: &Context) {
        for warning in suite.warnings() {
            context.warn(Message::new(warning));
        }
        let judge =
            rules.judge.map_or("with no judge's configuration".to_owned(), |it| format!("as {it}"));
        let mut facts = vec![match self.stack_limit.or(rules.stack) {
            Some(Limits::UNLIMITED) => "the stack is unlimited".to_owned(),
            Some(bytes) => format!("the stack is {} MiB", bytes >> 20),
            None => "the stack is unlimited, as the judge's own is not known".to_owned(),
        }];
        let generous = Limits::GENEROUS;
        if self.time_limit.is_none() && suite.unstated_limits().contains(&"time") {
            facts.push(format!("where no time limit is stated it is {:?}", generous.time));
        }
        if self.memory_limit.is_none() && suite.unstated_limits().contains(&"memory") {
            facts.push(format!(
                "where no memory limit is stated it is {} MiB",
                generous.memory >> 20
            ));
        }
        for &language in Language::ALL {
            let factor = factor(&rules.time_factors, Some(language));
            facts.extend(
                (factor != 1.0)
                    .then(|| format!("{} gets {factor} times the time", language.name())),
            );
        }
        facts.push(format!("output is compared {}", rules.comparison.about()));
        facts.extend(
            rules
                .file_io
                .iter()
                .map(|name| format!("solutions read {name}.in and write {name}.out")),
        );
        context
            .tell(Notice::Account(Message::new(format!("judging {judge}: {}", facts.join("; ")))));
    }

    pub(super) fn run(
        &self,
        suite: &Suite,
        solution: Solution,
        rules: &Rules,
        mut on_case: impl FnMut(&TestCase, &CaseResult) -> Result,
    ) -> Result<Report> {
        let solution = solution.rules(rules.clone());
        let mut results = Vec::new();
        for case in suite.cases() {
            let limits = self.limits(case.limits, rules, &solution);
            let result = solution.clone().limits(limits).test(case)?;
            on_case(case, &result)?;
            let is_last = self.fail_fast && result.verdict != Verdict::Accepted;
            results.push((case.clone(), result));
            if is_last {
                break;
            }
        }
        let accepted = results.iter().filter(|(_, result)| result.verdict == Verdict::Accepted);
        let score = suite.score(&accepted.map(|(case, _)| case).collect::<Vec<_>>());
        Ok(Report { results, score })
    }

    fn limits(&self, mut limits: Limits, rules: &Rules, solution: &Solution) -> Limits {
        let time = self.time_limit.unwrap_or(limits.time);
        let memory = self.memory_limit.unwrap_or(limits.memory);
        limits.time = time.mul_f64(factor(&rules.time_factors, solution.language()));
        limits.memory = (memory as f64 * factor(&rules.memory_factors, solution.language())) as u64;
        limits.stack = self.stack_limit.unwrap_or(limits.stack);
        limits.output = self.output_limit.unwrap_or(limits.output);
        limits
    }
}

/// The last that is given for `language`.
fn factor(factors: &[(Language, f64)], language: Option<Language>) -> f64 {
    factors.iter().rfind(|(own, _)| Some(*own) == language).map_or(1.0, |&(_, factor)| factor)
}

/// A program's text, without the characters that would steer a terminal.
pub(super) fn legible(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|c: char| c.is_control() && !"\n\t".contains(c), "\u{fffd}")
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
