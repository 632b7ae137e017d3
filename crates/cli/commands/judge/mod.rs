//! `bbbv judge` and its subcommands.

mod grade;
mod pack;
mod stress;
mod test;
mod validate;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use bbbv::files::InUse;
use bbbv::judge::{Comparison, Entrant, Judging, Language, Limits, Plan, Problem};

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

        #[command(flatten)]
        length: LengthArgs,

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
            Command::Plan { problem, length, output } => {
                let text = if length.long { problem.long_plan_text() } else { problem.plan_text() };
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["compact", "long"])]
    plan: Option<PathBuf>,

    #[command(flatten)]
    length: LengthArgs,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct LengthArgs {
    /// Take the built-in plan of at most 45 cases, on which no constant answer earns more than 10 [default]
    #[arg(long)]
    compact: bool,

    /// Take the built-in plan of 3bv with more tiny cases, which pays a constant answer too well for a contest
    #[arg(long)]
    long: bool,
}

#[derive(clap::Args)]
struct EntrantArgs {
    /// A source to compile and run in a sandbox, or a folder or zip of one program's sources
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,

    /// Or your own program and its arguments, which run with your rights
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl EntrantArgs {
    fn entrant(self) -> Entrant {
        self.source.map_or(Entrant::Command(self.command), Entrant::Source)
    }
}

impl PlanArgs {
    fn load(&self) -> Result<Plan> {
        Ok(bbbv::judge::load_plan(self.problem, self.plan.as_deref(), self.length.long)?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
struct JudgingArgs {
    /// CPU seconds for each case [default: the pack's, or 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,

    /// Give c, cpp, rust, java or python this many times the time limit; may be repeated [default: the pack's]
    #[arg(long, value_name = "LANGUAGE=N", value_parser = time_factor)]
    time_factor: Vec<(Language, f64)>,

    /// Resident memory [default: the pack's, or 1024]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,

    /// The stack, or `unlimited` [default: the judge's, or unlimited]
    #[arg(long, value_name = "MIB", value_parser = stack)]
    stack_limit: Option<u64>,

    /// The output [default: the judge's, or 64]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    output_limit: Option<u64>,

    /// How to compare output [default: as the judge does, or lines]
    #[arg(long, value_name = "WAY", value_parser = values::choice(Comparison::ALL, Comparison::name))]
    compare: Option<Comparison>,

    /// The solution reads NAME.in and writes NAME.out, in a scratch folder
    #[arg(long, value_name = "NAME")]
    file_io: Option<String>,

    /// Compile and run sources with your own rights, where they cannot be confined
    #[arg(long)]
    no_sandbox: bool,
}

fn time_factor(text: &str) -> std::result::Result<(Language, f64), String> {
    let parts = text.split_once('=');
    let read = parts.and_then(|(name, factor)| Language::named(name).zip(factor.parse().ok()));
    read.ok_or_else(|| {
        "expected c, cpp, rust, java or python, and a number, as in python=5".to_owned()
    })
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
        judging.time_factors = self.time_factor;
        judging.no_sandbox = self.no_sandbox;
        judging
    }
}
