//! The flags of every command that reads boards.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use bbbv::{CellSymbol, Format, Gaps, Inputs};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// Read this format, whatever the file looks like
    #[arg(long, value_name = "FORMAT", value_parser = values::format(|_| true))]
    from: Option<Format>,

    #[command(flatten)]
    layout: LayoutArgs,

    /// In grids this symbol is a mine, and any other cell is safe
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    mine: Option<CellSymbol>,
}

/// Those that serve positions too.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct LayoutArgs {
    /// Whether grids start with a `rows cols` line, for the few that read both ways
    #[arg(long, value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes"))]
    header: Option<bool>,

    /// What spaces and empty fields are, for the few grids with no written zero that read both ways
    #[arg(long, value_parser = values::choice(Gaps::ALL, Gaps::name))]
    gaps: Option<Gaps>,
}

impl LayoutArgs {
    pub fn inputs(&self, files: &[PathBuf]) -> Inputs {
        let mut inputs = or_stdin(files);
        inputs.header = self.header;
        inputs.gaps = self.gaps;
        inputs
    }
}

impl ReadArgs {
    pub fn is_given(&self) -> bool {
        let LayoutArgs { header, gaps } = self.layout;
        self.from.is_some() || header.is_some() || gaps.is_some() || self.mine.is_some()
    }

    pub fn inputs(&self, files: &[PathBuf]) -> Inputs {
        let mut inputs = self.layout.inputs(files);
        inputs.from = self.from;
        inputs.mine = self.mine.clone();
        inputs
    }
}

/// These files, or with none, standard input.
pub fn or_stdin(files: &[PathBuf]) -> Inputs {
    let inputs = if files.is_empty() { Inputs::files(["-"]) } else { Inputs::files(files) };
    if inputs.has_stdin() && io::stdin().is_terminal() {
        note!("reading standard input; end it with Ctrl-D, or name a file");
    }
    inputs
}
