use std::path::{Path, PathBuf};

use bbbv_generate::Runner;
use bbbv_judge::{JudgeError, Plan, Suite, TestCase};

use super::PlanArgs;
use crate::failure::Result;
use crate::input;

/// Check inputs as strictly as a judge does, and the answers that lie beside them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bbbv judge validate --problem 3bv data.zip extra/7.in")]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,

    /// Input files, or folders or zips of .in files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Leave the answers alone, as for a variant of the problem
    #[arg(long)]
    inputs_only: bool,
}

impl Args {
    pub fn run(self, runner: &Runner) -> Result {
        let plan = self.plan.load()?;
        let (mut good, mut bad) = (0, 0);
        let mut count = |checked: std::result::Result<(), String>| match checked {
            Ok(()) => good += 1,
            Err(fault) => {
                note!("error: {fault}");
                bad += 1;
            }
        };
        for path in &self.paths {
            let suite = Suite::open(path).inspect_err(|error| count(Err(error.to_string())));
            for case in suite.iter().flat_map(Suite::cases) {
                if runner.stopped() {
                    return Err(JudgeError::Interrupted.into());
                }
                let shown = if case.input == *path { path.clone() } else { path.join(&case.name) };
                count(self.check(&plan, case, &shown));
            }
        }
        note!("{good} valid, {bad} not");
        input::verdict(bad == 0)
    }

    fn check(&self, plan: &Plan, case: &TestCase, shown: &Path) -> std::result::Result<(), String> {
        let named =
            |path: &Path, cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
        let input = std::fs::read(&case.input).map_err(|error| named(shown, &error))?;
        let board = plan.validate_input(&input).map_err(|fault| named(shown, &fault))?;
        let Some(path) = case.answer.as_ref().filter(|_| !self.inputs_only) else { return Ok(()) };
        let shown = shown.with_extension(path.extension().unwrap_or_default());
        let answer = std::fs::read(path).map_err(|error| named(&shown, &error))?;
        plan.validate_answer(&board, &answer).map_err(|fault| named(&shown, &fault))
    }
}
