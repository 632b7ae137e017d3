use std::path::PathBuf;

use bbbv::Format;
use bbbv::files::InUse;
use bbbv::formats::TableWriter;
use bbbv::judge::{Grade, Language, Suite};

use super::JudgingArgs;
use crate::console::Console;
use crate::failure::Result;
use crate::flags::{output, values};

/// Compile and run C, C++, Rust, Java and Python sources, and write their scores. This is no sandbox
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  bbbv judge grade data.zip submissions --time-factor python=5 -o scores.csv"
)]
pub struct Args {
    /// The cases, as for `judge test`
    path: PathBuf,

    /// Source files, or folders of them
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<PathBuf>,

    /// Give c, cpp, rust, java or python this many times the time limit; may be repeated
    #[arg(long, value_name = "LANGUAGE=N", value_parser = time_factor)]
    time_factor: Vec<(Language, f64)>,

    /// The table's format [default: by the output's extension, or else csv]
    #[arg(long, value_name = "FORMAT", value_parser = values::format(Format::is_record))]
    to: Option<Format>,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    judging: JudgingArgs,
}

fn time_factor(text: &str) -> std::result::Result<(Language, f64), String> {
    let read = || {
        let (name, factor) = text.split_once('=')?;
        let language =
            Language::ALL.iter().find(|language| language.name().eq_ignore_ascii_case(name))?;
        Some((*language, factor.parse().ok()?))
    };
    read().ok_or_else(|| {
        "expected c, cpp, rust, java or python, and a number, as in python=5".to_owned()
    })
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        let (suite, mut request) = (Suite::open(&self.path)?, Grade::default());
        request.judging = self.judging.judging();
        request.time_factors = self.time_factor;
        let path = self.output.as_deref();
        let format = self
            .to
            .or(path.and_then(Format::from_path).filter(|format| format.is_record()))
            .unwrap_or(Format::Csv);
        let mut in_use = InUse::default().and(Some(&self.path));
        for source in &self.sources {
            in_use = in_use.and(Some(source));
        }
        output::write_to(path, format.name(), &in_use, console, |out| {
            let mut table = TableWriter::new(out, format)?;
            request.run(&suite, &self.sources, &console.context, |graded| {
                table.write(&graded.record())?;
                Ok(table.flush()?)
            })
        })
    }
}
