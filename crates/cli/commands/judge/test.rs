use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use bbbv::judge::{Solution, Suite, Verdict};

use super::LimitArgs;
use crate::console::Console;
use crate::failure::{Failure, Result};

/// Run a solution on a pack. This is no sandbox: run only code that you trust
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv judge test data.zip -- ./solution
  bbbv judge test my-cases --time-limit 5 -- python3 solution.py")]
pub struct Args {
    /// A pack in any layout, or a folder or zip of .in files with .out or .ans files
    path: PathBuf,

    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,

    /// Stop at the first case that is not accepted
    #[arg(long)]
    fail_fast: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        let suite = Suite::open(&self.path)?;
        let solution = Solution::new(self.command, self.limits.over(suite.limits()))
            .runner(console.runner.clone());
        let width = suite.cases().iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        // The exit code is the verdict, so a closed pipe must not end the run as a success.
        let print = |line: String| match writeln!(std::io::stdout(), "{}", line.trim_end()) {
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            written => written,
        };
        let mut accepted = Vec::new();
        for case in suite.cases() {
            let result = solution.test(case)?;
            let (time, memory) =
                (result.time.as_millis(), result.memory as f64 / f64::from(1 << 20));
            let (name, verdict, detail) = (&case.name, result.verdict.name(), &result.detail);
            print(format!("{name:width$}  {verdict:3}  {time:5} ms  {memory:6.1} MiB  {detail}"))?;
            if result.verdict == Verdict::Accepted {
                accepted.push(case);
            } else if self.fail_fast {
                return Err(Failure::Verdict);
            }
        }
        let ((score, most), cases) = (suite.score(&accepted), suite.cases().len());
        let score = (score * 10.0).floor() / 10.0;
        print(format!("{} of {cases} accepted, score {score}/{most}", accepted.len()))?;
        if accepted.len() == cases { Ok(()) } else { Err(Failure::Verdict) }
    }
}
