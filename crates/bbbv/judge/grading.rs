//! Grades a class.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use bbbv_formats::{Columns, Field};
use bbbv_judge::{
    Class, Compiler, Complaint, Language, Program, Rules, Submission, Suite, Verdict,
};

use super::testing::{Judging, Report, decimal, text};
use crate::files::InUse;
use crate::{Context, Error, ErrorKind, Message, Result};

/// Of one student's programs, only the likeliest are tried.
const MOST_PROGRAMS: usize = 8;

/// Compiles what each student has sent, and runs it on a suite.
#[derive(Clone, Debug)]
pub struct Grade {
    judging: Judging,
    paths: Vec<PathBuf>,
    submissions: Vec<Submission>,
}

/// How one student did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The student's file or folder.
    pub path: PathBuf,
    /// The student's name.
    pub student: String,
    /// The first file of the program that counts, and its language.
    pub program: Option<(String, Language)>,
    /// How that did.
    pub outcome: Outcome,
}

/// How far a submission got.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It holds no program, but this.
    NoSource(String),
    /// It does not compile.
    NotCompiled(Complaint),
    /// It ran.
    Ran(Report),
}

impl Grade {
    /// Finds the students. Each of the `paths` is one source, or a [`Class`].
    ///
    /// # Errors
    /// If a path cannot be read, or there is nobody.
    pub fn open(paths: &[PathBuf], judging: Judging, context: &Context) -> Result<Self> {
        let mut submissions = Vec::new();
        for path in paths {
            let class = Class::open(path)?;
            for stray in class.strays {
                let cause = "is not graded: it is no source";
                context.warn(Message::new(format!("{} {cause}", stray.display())));
            }
            submissions.extend(class.submissions);
        }
        if submissions.is_empty() {
            return Err(Error::new(ErrorKind::Data, Message::new("there are no submissions")));
        }
        Ok(Self { judging, paths: paths.to_vec(), submissions })
    }

    /// What each student has sent, in the order of grading.
    pub fn submissions(&self) -> &[Submission] {
        &self.submissions
    }

    /// The files that no output may replace: all that was named, but for an earlier table or feedback.
    pub fn in_use(&self, suite: &Suite) -> InUse {
        let students = self.submissions.iter().map(Submission::path);
        let files = suite.files();
        let paths = files.iter().chain(&self.paths).map(PathBuf::as_path).chain(students);
        paths.fold(InUse::default(), |all, path| all.and(Some(path))).but_for(is_earlier_output)
    }

    /// Grades the students in turn, and hands each to `take`.
    ///
    /// # Errors
    /// That of `take`; or if programs cannot be confined, a compiler does not work, a case has no
    /// answer, or the runner stops.
    pub fn run(
        &self,
        suite: &Suite,
        context: &Context,
        mut take: impl FnMut(Graded) -> Result,
    ) -> Result {
        let rules = self.judging.rules(suite.rules())?;
        let secrets = [suite.files(), self.paths.clone()].concat();
        let mut compiler = self.judging.compiler(&rules, secrets, context)?;
        // Before anyone is graded, so that a missing compiler costs no time.
        let likeliest =
            self.submissions.iter().filter_map(|one| Some(one.programs().first()?.language()));
        for language in likeliest.collect::<BTreeSet<_>>() {
            compiler.check(language)?;
        }
        self.judging.announce(suite, &rules, context);
        let total = self.submissions.len() as u64;
        for (done, submission) in (1..).zip(&self.submissions) {
            take(self.best_of(submission, suite, &rules, &mut compiler, context)?)?;
            context.runner.report(done, total, done, "students");
        }
        Ok(())
    }

    fn best_of(
        &self,
        submission: &Submission,
        suite: &Suite,
        rules: &Rules,
        compiler: &mut Compiler,
        context: &Context,
    ) -> Result<Graded> {
        let mut best = Graded {
            path: submission.path().to_owned(),
            student: submission.student().to_owned(),
            program: None,
            outcome: Outcome::NoSource(submission.instead()),
        };
        let programs = submission.programs();
        for &program in programs.iter().take(MOST_PROGRAMS) {
            let outcome = self.outcome(program, suite, rules, compiler)?;
            if outcome.merit() > best.outcome.merit() {
                best.program = Some((program.path().to_owned(), program.language()));
                best.outcome = outcome;
            }
            if best.verdict() == Verdict::Accepted {
                break;
            }
        }
        if let Some((counted, _)) = best.program.as_ref().filter(|_| programs.len() > 1) {
            let path = best.path.display();
            let tried = programs.len().min(MOST_PROGRAMS);
            context.warn(Message::new(format!(
                "{path} holds {} programs, and {counted} counts as the best of {tried}; if they are \
                 several students', name their folder itself",
                programs.len()
            )));
        }
        Ok(best)
    }

    fn outcome(
        &self,
        program: Program,
        suite: &Suite,
        rules: &Rules,
        compiler: &mut Compiler,
    ) -> Result<Outcome> {
        Ok(match compiler.compile(program)? {
            Ok(solution) => {
                Outcome::Ran(self.judging.run(suite, solution, rules, |_, _| Ok(()))?)
            }
            Err(complaint) => Outcome::NotCompiled(complaint),
        })
    }
}

fn is_earlier_output(path: &Path) -> bool {
    let mut start = Vec::new();
    _ = std::fs::File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    let starts = ["submission,score,verdict,", "{\"submission\":", super::feedback::HEADING];
    starts.iter().any(|own| start.starts_with(own.as_bytes()))
}

impl Outcome {
    /// Orders outcomes from worst to best.
    fn merit(&self) -> (u8, f64, usize) {
        match self {
            Self::NoSource(_) => (0, 0.0, 0),
            Self::NotCompiled(_) => (1, 0.0, 0),
            Self::Ran(report) => (2, report.score.points, report.accepted()),
        }
    }
}

impl Graded {
    /// That of the first case that was not accepted, if there is one.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::NoSource(_) => Verdict::NoSource,
            Outcome::NotCompiled(_) => Verdict::CompileError,
            Outcome::Ran(report) => {
                report.first_failure().map_or(Verdict::Accepted, |(_, result)| result.verdict)
            }
        }
    }

    /// Its row in the table of a class.
    pub fn record(&self) -> Columns {
        let (report, detail) = match &self.outcome {
            Outcome::NoSource(instead) => (None, instead.clone()),
            Outcome::NotCompiled(complaint) => (None, complaint.summary()),
            Outcome::Ran(report) => {
                let detail = report.first_failure().map(|(_, result)| result.detail.clone());
                (Some(report), detail.unwrap_or_default())
            }
        };
        let path = |path: Option<&String>| {
            path.map_or(Field::Empty, |path| Field::Path(path.clone().into()))
        };
        let language = self.program.as_ref().map(|(_, language)| language.name());
        vec![
            ("submission", path(Some(&self.path.display().to_string()))),
            ("score", decimal(report.map_or(0.0, |report| report.score.points))),
            ("verdict", Field::Text(self.verdict().name().into())),
            ("language", text(language.unwrap_or_default())),
            ("accepted", Field::Count(report.map_or(0, Report::accepted) as u64)),
            (
                "first_failure",
                path(report.and_then(Report::first_failure).map(|(case, _)| &case.name)),
            ),
            ("detail", text(&detail.replace(char::is_control, " "))),
            ("student", text(&self.student)),
            ("program", path(self.program.as_ref().map(|(path, _)| path))),
        ]
    }
}
