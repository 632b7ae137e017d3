//! `bbbv judge` and its subcommands.

mod pack;
mod stress;
mod test;
mod validate;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use bbbv_generate::Runner;
use bbbv_judge::{JudgeError, Limits, Plan, Problem};

use crate::failure::{Failure, Result};
use crate::output::Destination;
use crate::{interrupt, values};

/// Make and check test data for a programming judge
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  bbbv judge pack --problem 3bv --layout luogu --seed 1 -o data.zip
  bbbv judge test data.zip -- ./solution")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the built-in test plan as TOML, to edit and pass to `judge pack --plan`
    #[command(after_help = "Example:\n  bbbv judge plan --problem 3bv -o plan.toml")]
    Plan {
        /// The problem
        #[arg(long, value_parser = values::problem())]
        problem: Problem,

        /// Write here, not to standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    Pack(pack::Args),
    Validate(validate::Args),
    Test(test::Args),
    Stress(stress::Args),
}

impl Args {
    pub fn run(self, runner: Runner) -> Result {
        // These leave processes or temporary folders behind unless they end in good order.
        let orderly = || runner.stop_when(interrupt::defer_always());
        match self.command {
            Command::Plan { problem, output } => Destination::check(output.as_deref(), &[])?
                .write(true, |out| out.write_all(problem.plan_text().as_bytes())),
            Command::Pack(args) => args.run(&orderly()),
            Command::Validate(args) => args.run(&orderly()),
            Command::Test(args) => args.run(orderly()),
            Command::Stress(args) => args.run(orderly()),
        }
    }
}

#[derive(clap::Args)]
struct PlanArgs {
    /// The problem
    #[arg(long, value_parser = values::problem(), required_unless_present = "plan")]
    problem: Option<Problem>,

    /// Take the cases and limits from this plan [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
}

impl PlanArgs {
    fn load(&self) -> Result<Plan> {
        let Some(path) = &self.plan else {
            return Ok(Plan::builtin(self.problem.unwrap_or(Problem::Bbbv)));
        };
        let bad =
            |cause: &dyn std::fmt::Display| Failure::data(format!("{}: {cause}", path.display()));
        let text = std::fs::File::open(path).map_err(Into::into).and_then(bbbv_formats::read_text);
        let plan: Plan = text.map_err(|error| bad(&error))?.parse().map_err(|error| bad(&error))?;
        if self.problem.is_some_and(|problem| problem != plan.problem()) {
            let (path, name) = (path.display(), plan.problem().name());
            return Err(Failure::usage(format!("{path} is a plan for --problem {name}")));
        }
        Ok(plan)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// CPU seconds for each case [default: the pack's, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,

    /// Resident memory [default: the pack's, or 256]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,

    /// The stack [default: 8]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    stack_limit: Option<u64>,

    /// The output [default: 64]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    output_limit: Option<u64>,
}

impl LimitArgs {
    fn over(&self, mut limits: Limits) -> Limits {
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.memory = self.memory_limit.unwrap_or(limits.memory);
        limits.stack = self.stack_limit.unwrap_or(limits.stack);
        limits.output = self.output_limit.unwrap_or(limits.output);
        limits
    }
}

impl From<JudgeError> for Failure {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::Interrupted => Self::interrupted(error),
            JudgeError::Target { .. } => Self::target(error),
            JudgeError::Occupied { .. } => {
                Self::data(format!("{error}; choose another folder, or add --force"))
            }
            _ => Self::data(error),
        }
    }
}
