use bbbv::files::InUse;
use bbbv::{Generate, Metric, Pattern, SearchMethod};

use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::flags::boards::BoardArgs;
use crate::flags::conditions::ConditionArgs;
use crate::flags::output::{BoardOutputArgs, Shape};
use crate::flags::values;
use crate::signals;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Rejection where it is practical, then exact where that is, and otherwise walk
    Auto,
    /// Keep the boards of the stream that meet the conditions; exactly uniform
    Rejection,
    /// Count all boards and draw from those with the 3BV; exactly uniform, for narrow boards
    Exact,
    /// Move mines about; approximately uniform. For --3bv alone, or for --no-guess with any conditions
    Walk,
}

/// Generate seeded boards: by mine count or density, and with conditions on any metric
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv gen expert --seed 1
  bbbv gen --rows 20 --cols 20 --density 15% --opening 10,10 --count 100 --to jsonl
  bbbv gen intermediate --3bv 30..40 --count 5 --to stars
  bbbv gen expert --no-guess --where logic=enumeration.. --count 10 --to mbf --output-dir hard
  bbbv gen expert --mines 170 --no-guess --to tatham
  bbbv gen expert --opening centre --count 1e5 --metric zini,no_guess --no-board -o data.csv
  bbbv gen --rows 1000 --cols 1000 --pattern spiral -o spiral.txt")]
pub struct Args {
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::positive)]
    #[arg(allow_negative_numbers = true)]
    count: u64,

    /// The same seed gives the same boards [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Start at this board of the stream. With a condition it counts attempts, not boards found; a run prints the index that continues it
    #[arg(long, value_name = "I", default_value = "0", value_parser = values::count)]
    start_index: u64,

    /// Add these metrics to the records. Those of the solver need --safe, --opening or a condition that uses it
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = values::metric(), ignore_case = true)]
    metric: Vec<Metric>,

    /// Leave the board out of the records; convert makes it again from their seed and index
    #[arg(long, conflicts_with = "output_dir")]
    no_board: bool,

    /// Draw this pattern at the given size, in place of random mines
    #[arg(long, value_name = "NAME", value_parser = values::pattern())]
    #[arg(conflicts_with_all = ["mines", "density", "bernoulli", "safe", "opening"])]
    #[arg(conflicts_with_all = ["conditions", "bbbv", "zini", "no_guess", "count", "start_index"])]
    #[arg(conflicts_with_all = ["method", "max_attempts", "memory_limit"])]
    pattern: Option<Pattern>,

    #[command(flatten)]
    boards: BoardArgs,

    #[command(flatten)]
    output: BoardOutputArgs,

    #[command(flatten)]
    conditions: ConditionArgs,

    /// How to meet the conditions
    #[arg(long, default_value = "auto")]
    method: Method,

    /// Give up when one board takes more attempts or moves than this [default: about a minute's worth]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    max_attempts: Option<u64>,

    /// Refuse an exact count that would need more memory [default: 4096]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        let shape =
            Shape { format: self.output.format().unwrap_or_default(), with_board: !self.no_board };
        if self.no_board && !shape.format.is_record() {
            return Err(Failure::usage("--no-board needs records; add --to csv or --to jsonl"));
        }
        let mut request = Generate::new(self.boards.description());
        request.count = self.count;
        request.seed = self.seed;
        request.start_index = self.start_index;
        request.conditions = self.conditions.conditions();
        request.method = match self.method {
            Method::Auto => None,
            Method::Rejection => Some(SearchMethod::Rejection),
            Method::Exact => Some(SearchMethod::Exact),
            Method::Walk => Some(SearchMethod::Walk),
        };
        request.metrics = self.metric;
        request.pattern = self.pattern;
        request.max_attempts = self.max_attempts;
        request.memory_limit = self.memory_limit;
        request.solver_limit = self.conditions.solver_limit;
        request.player = self.conditions.player;
        if self.pattern.is_none() {
            signals::keep_work();
        }
        self.output
            .write(shape, &InUse::default(), console, |sink| request.write(sink, &console.context))
    }
}
