use bbbv::{Densities, Density, Sweep};

use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::flags::boards::ShapeArgs;
use crate::flags::results::ResultArgs;
use crate::flags::study::StudyArgs;

/// Write 3BV, or another metric, against density as CSV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv sweep expert --seed 1 -o expert.csv --plot expert.png
  bbbv sweep expert --histogram --seed 1 -o all.csv --plot all.png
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

    /// Write the whole distribution at each density, in the columns of dist; its plot is a heat map
    #[arg(long, help_heading = "Study")]
    histogram: bool,

    // Accepted only to be refused with a reason.
    #[arg(long, hide = true)]
    mines: Option<String>,

    #[command(flatten)]
    study: StudyArgs,

    #[command(flatten)]
    result: ResultArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        if self.mines.is_some() {
            return Err(Failure::usage("a sweep varies the mines; drop --mines, or use --density"));
        }
        let (study, None) = self.study.study()? else {
            return Err(Failure::usage("a sweep takes one metric; `bbbv dist` takes two"));
        };
        let mut request = Sweep::new(self.shape.description());
        request.study = study;
        request.densities = self.density.unwrap_or(request.densities);
        request.step = self.step;
        request.histogram = self.histogram;
        self.result.deliver(self.study.begin(), console, || request.run(&console.context))
    }
}
