//! `bbbv judge` and its subcommands.

mod grade;
mod pack;
mod stress;
mod test;
mod validate;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use bbbv::files::InUse;
use bbbv::judge::{Comparison, Judging, Limits, Plan, Problem};

use crate::console::Console;
use crate::failure::Result;
use crate::flags::{output, values};
use crate::signals;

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

        /// A plan of at most 45 cases, on which no constant answer earns more than 10
        #[arg(long)]
        compact: bool,

        /// Write here, not to standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    Pack(pack::Args),
    Validate(validate::Args),
    Test(test::Args),
    Stress(stress::Args),
    Grade(grade::Args),
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        // These leave processes or temporary folders behind unless they end in good order.
        signals::always_wait();
        match self.command {
            Command::Plan { problem, compact, output } => {
                let text = if compact { problem.compact_plan_text() } else { problem.plan_text() };
                output::write_to(output.as_deref(), "toml", &InUse::default(), console, |out| {
                    Ok(out.write_all(text.as_bytes())?)
                })
            }
            Command::Pack(args) => args.run(console),
            Command::Validate(args) => args.run(console),
            Command::Test(args) => args.run(console),
            Command::Grade(args) => args.run(console),
            Command::Stress(args) => args.run(console),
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

    /// Take the built-in plan of at most 45 cases, on which no constant answer earns more than 10
    #[arg(long, conflicts_with = "plan")]
    compact: bool,
}

impl PlanArgs {
    fn load(&self) -> Result<Plan> {
        Ok(bbbv::judge::load_plan(self.problem, self.plan.as_deref(), self.compact)?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
struct JudgingArgs {
    /// CPU seconds for each case [default: the pack's, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,

    /// Resident memory [default: the pack's, or 256]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,

    /// The stack, or `unlimited` [default: the judge's, or 8]
    #[arg(long, value_name = "MIB", value_parser = stack)]
    stack_limit: Option<u64>,

    /// The output [default: 64]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    output_limit: Option<u64>,

    /// How to compare output [default: as the judge does, or lines]
    #[arg(long, value_name = "WAY", value_parser = values::choice(Comparison::ALL, Comparison::name))]
    compare: Option<Comparison>,

    /// The solution reads NAME.in and writes NAME.out, in a scratch folder
    #[arg(long, value_name = "NAME")]
    file_io: Option<String>,
}

fn stack(text: &str) -> std::result::Result<u64, String> {
    if text == "unlimited" { Ok(Limits::UNLIMITED) } else { values::mebibytes(text) }
}

impl JudgingArgs {
    fn judging(self) -> Judging {
        let mut judging = Judging::default();
        judging.time_limit = self.time_limit;
        judging.memory_limit = self.memory_limit;
        judging.stack_limit = self.stack_limit;
        judging.output_limit = self.output_limit;
        judging.compare = self.compare;
        judging.file_io = self.file_io;
        judging
    }
}
