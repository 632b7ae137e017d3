//! The subcommands, one to a file.

mod calc;
mod completions;
mod dist;
mod generate;
mod merge;
mod numbers;
mod plot;
mod sweep;

use bbbv_generate::Runner;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Calc(calc::Args),
    Numbers(numbers::Args),
    #[command(name = "gen")]
    Generate(generate::Args),
    Dist(dist::Args),
    Sweep(sweep::Args),
    Merge(merge::Args),
    Plot(plot::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, runner: Runner) -> Result {
        match self {
            Self::Calc(args) => args.run(),
            Self::Numbers(args) => args.run(),
            Self::Generate(args) => args.run(runner),
            Self::Dist(args) => args.run(runner),
            Self::Sweep(args) => args.run(runner),
            Self::Merge(args) => args.run(),
            Self::Plot(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
