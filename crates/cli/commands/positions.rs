use std::path::PathBuf;

use bbbv::files::InUse;
use bbbv::play::Logic;
use bbbv::{Condition, PositionKind, Positions};

use super::analyse::LimitArgs;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::flags::boards::BoardArgs;
use crate::flags::{output, values};
use crate::signals;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Logic has a move
    Safe,
    /// It has none
    Guess,
    /// Either
    Any,
}

/// Generate seeded half-played positions with their answers, as JSON Lines
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv positions expert --count 1000 --kind guess --seed 1 -o guesses.jsonl
  bbbv positions intermediate --logic enumeration.. --seed 1 | bbbv analyse")]
pub struct Args {
    /// How many positions
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::positive)]
    count: u64,

    /// The same seed gives the same positions [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::count)]
    seed: Option<u64>,

    /// Start at this board of the stream; a run prints the index that continues it
    #[arg(long, value_name = "I", default_value = "0", value_parser = values::count)]
    start_index: u64,

    /// Which positions
    #[arg(long, default_value = "any")]
    kind: Kind,

    /// Only safe ones whose easiest move takes this step, as in two_numbers or enumeration..
    #[arg(long, value_name = "RANGE", value_parser = steps)]
    logic: Option<PositionKind>,

    /// Give up after this many boards in a row without one [default: about a minute's worth]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    max_attempts: Option<u64>,

    #[command(flatten)]
    limits: LimitArgs,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    boards: BoardArgs,
}

fn steps(text: &str) -> std::result::Result<PositionKind, String> {
    let values =
        format!("logic={text}").parse::<Condition>().map_err(|error| error.to_string())?.values();
    PositionKind::safe_within(values).map_err(|error| error.to_string())
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        let mut request = Positions::new(self.boards.description());
        request.count = self.count;
        request.seed = self.seed;
        request.start_index = self.start_index;
        request.kind = match (self.kind, self.logic) {
            (Kind::Guess, Some(_)) => {
                return Err(Failure::usage(
                    "--logic is for safe positions, and not for --kind guess",
                ));
            }
            (_, Some(kind)) => kind,
            (Kind::Safe, None) => PositionKind::Safe(Logic::OneNumber..=Logic::MineCount),
            (Kind::Guess, None) => PositionKind::Guess,
            (Kind::Any, None) => PositionKind::Any,
        };
        request.max_attempts = self.max_attempts;
        request.endgame_limit = self.limits.endgame_limit;
        request.solver_limit = self.limits.solver_limit;
        signals::keep_work();
        output::write_to(self.output.as_deref(), "jsonl", &InUse::default(), console, |out| {
            request.write(out, &console.context)
        })
    }
}
