use std::path::PathBuf;

use super::PlanArgs;
use crate::console::Console;
use crate::failure::Result;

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
    pub fn run(self, console: &Console) -> Result {
        Ok(bbbv::judge::validate(
            &self.plan.load()?,
            &self.paths,
            self.inputs_only,
            &console.context,
        )?)
    }
}
