//! The subcommands, one to a file.

mod calc;
mod completions;
mod convert;
mod dist;
mod generate;
mod judge;
mod merge;
mod numbers;
mod plot;
mod rank;
mod show;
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
    Rank(rank::Args),
    Show(show::Args),
    Convert(convert::Args),
    Judge(judge::Args),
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
            Self::Rank(args) => args.run(runner),
            Self::Show(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Judge(args) => args.run(runner),
            Self::Completions(args) => args.run(),
        }
    }
}
