//! The `bbbv` command line. It parses and prints; the library crates do the work.

/// Prints a line on standard error, and unlike `eprintln!` does not panic if that is closed.
macro_rules! note {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

mod boards;
mod commands;
mod failure;
mod input;
mod interrupt;
mod output;
mod progress;
mod results;
mod solving;
mod study;
mod values;

use std::process::ExitCode;

use clap::Parser;

/// Scores, generates and studies Minesweeper boards by their 3BV: the fewest left clicks that
/// clear them.
#[derive(Parser)]
#[command(name = "bbbv", version, long_version = long_version(), max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// Threads to use, which never changes a result [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = values::positive, display_order = 900)]
    threads: Option<u64>,
}

const EXAMPLES: &str = "\
Examples:
  bbbv gen expert --3bv 100..120 --seed 1 | bbbv calc
  bbbv sweep expert --seed 1 -o expert.csv --plot expert.png

Exit codes: 0 done, 1 bad data or a failed check, 2 bad usage, 3 target not met, 130 interrupted.";

fn long_version() -> &'static str {
    let (stream, level) = (bbbv_generate::Stream::VERSION, bbbv_core::vector::level_name());
    format!("{}\nstream version {stream}\nvector level {level}", env!("CARGO_PKG_VERSION")).leak()
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    interrupt::install();
    let threads = cli.threads.map_or(0, |threads| threads.try_into().unwrap_or(usize::MAX));
    match cli.command.run(bbbv_generate::Runner::default().threads(threads)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
