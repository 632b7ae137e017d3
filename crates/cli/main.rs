//! The `bbbv` command line. Each command parses its flags, makes one call to the `bbbv` library,
//! and prints.

/// Prints a line on standard error, and unlike `eprintln!` does not panic if that is closed.
macro_rules! note {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

mod commands;
mod console;
mod failure;
mod flags;
mod signals;

use std::process::ExitCode;

use clap::Parser;

use console::Console;

/// Scores, generates and studies Minesweeper boards by their 3BV: the fewest left clicks that
/// clear them.
#[derive(Parser)]
#[command(name = "bbbv", version, long_version = bbbv::long_version())]
#[command(max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// Threads to use, which never changes a result [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = flags::values::positive, display_order = 900)]
    threads: Option<u64>,
}

const EXAMPLES: &str = "\
Examples:
  bbbv gen expert --3bv 100..120 --seed 1 | bbbv calc
  bbbv sweep expert --seed 1 -o expert.csv --plot expert.png

Exit codes: 0 done, 1 bad data or a failed check, 2 bad usage, 3 target not met, and 128 plus the
signal if interrupted.";

fn main() -> ExitCode {
    let cli = Cli::parse();
    let threads = cli.threads.map_or(0, |threads| threads.try_into().unwrap_or(usize::MAX));
    let console =
        Console::new(bbbv::Runner::default().threads(threads).stop_when(signals::install()));
    let result = cli.command.run(&console);
    console.clear_progress();
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
