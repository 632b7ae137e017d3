use std::str::FromStr;

use bbbv_generate::{Density, DensityError, Runner};
use bbbv_study::{DensityGrid, Question};

use crate::boards::ShapeArgs;
use crate::failure::{Failure, Result};
use crate::results::ResultArgs;
use crate::study::StudyArgs;

/// Write 3BV, or another metric, against density as CSV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv sweep expert --seed 1 -o expert.csv --plot expert.png
  bbbv sweep --rows 50 --cols 50 --density 30%..45% --step 0.5% --samples 1e4
  bbbv sweep expert --metric no_guess --density ..0.3 --samples 1e4 --plot no-guess.png")]
pub struct Args {
    #[command(flatten)]
    shape: ShapeArgs,

    /// A range such as 0.1..0.3, or a list such as 10%,15%,20% [default: 0..1]
    #[arg(long, value_name = "DENSITIES", allow_hyphen_values = true, help_heading = "Boards")]
    density: Option<Densities>,

    /// The step through a range [default: 0.01]
    #[arg(long, value_name = "D", allow_hyphen_values = true, help_heading = "Boards")]
    step: Option<Density>,

    // Accepted only to be refused with a reason.
    #[arg(long, hide = true)]
    mines: Option<String>,

    #[command(flatten)]
    study: StudyArgs,

    #[command(flatten)]
    result: ResultArgs,
}

#[derive(Clone)]
enum Densities {
    Range(Density, Density),
    List(Vec<Density>),
}

impl FromStr for Densities {
    type Err = DensityError;

    fn from_str(text: &str) -> std::result::Result<Self, DensityError> {
        let end = |end: &str, open| if end.is_empty() { Ok(open) } else { end.parse() };
        Ok(match text.split_once("..") {
            Some((low, high)) => Self::Range(end(low, Density::ZERO)?, end(high, Density::ONE)?),
            None => {
                Self::List(text.split(',').map(str::parse).collect::<std::result::Result<_, _>>()?)
            }
        })
    }
}

impl Args {
    pub fn run(mut self, runner: Runner) -> Result {
        if self.mines.is_some() {
            return Err(Failure::usage("a sweep varies the mines; drop --mines, or use --density"));
        }
        if self.study.metrics()?.1.is_some() {
            return Err(Failure::usage("a sweep takes one metric; `bbbv dist` takes two"));
        }
        if self.study.solves() {
            self.shape.ensure_start()?;
        }
        let like = self.shape.at_density(Density::ZERO)?;
        let grid = match self.density.unwrap_or(Densities::Range(Density::ZERO, Density::ONE)) {
            Densities::Range(low, high) => DensityGrid::range(
                like,
                low..=high,
                self.step.or(Density::percent(1)).unwrap_or_default(),
            ),
            Densities::List(_) if self.step.is_some() => {
                return Err(Failure::usage("--step needs a range, such as --density 0.1..0.3"));
            }
            Densities::List(densities) => DensityGrid::list(like, &densities),
        };
        let grid = grid.map_err(Failure::usage)?;
        for (dropped, reason) in [
            (grid.impossible(), "the first-click rule leaves no room for so many mines"),
            (grid.repeated(), "another one gives the same number of mines"),
        ] {
            if dropped > 0 {
                note!("note: dropped {dropped} of the densities, because {reason}");
            }
        }
        self.study.run(Question::Sweep(grid), &self.result, runner)
    }
}
