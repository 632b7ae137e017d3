use std::path::PathBuf;

use bbbv::Format;
use bbbv::formats::TableWriter;
use bbbv::judge::{Feedback, Grade, Suite};

use super::JudgingArgs;
use crate::console::Console;
use crate::failure::Result;
use crate::flags::{output, values};

/// Run the C, C++, Rust, Java and Python of a class in a sandbox, and write a row for each student
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  bbbv judge grade data.zip submissions --feedback feedback -o scores.csv"
)]
pub struct Args {
    /// The cases, as for `judge test`
    path: PathBuf,

    /// A folder or zip from Moodle, Canvas or GitHub Classroom, or any with a file, folder or zip for each student; or single sources
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<PathBuf>,

    /// Write a text file for each student here, with the compiler's message or the smallest failing case
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,

    /// The table's format [default: by the output's extension, or else csv]
    #[arg(long, value_name = "FORMAT", value_parser = values::format(Format::is_record))]
    to: Option<Format>,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    judging: JudgingArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        let context = &console.context;
        let suite = Suite::open(&self.path)?;
        let request = Grade::open(&self.sources, self.judging.judging(), context)?;
        let path = self.output.as_deref();
        let format = self
            .to
            .or(path.and_then(Format::from_path).filter(|format| format.is_record()))
            .unwrap_or(Format::Csv);
        let in_use = request.in_use(&suite);
        let prepare = |folder| {
            Feedback::prepare(
                folder,
                request.submissions(),
                &self.sources,
                &in_use.clone().and(path),
            )
        };
        output::write_to(path, format.name(), &in_use, console, |out| {
            let mut feedback = self.feedback.as_deref().map(prepare).transpose()?;
            let mut table = TableWriter::new(out, format)?;
            request.run(&suite, context, |graded| {
                feedback.iter_mut().try_for_each(|feedback| feedback.write(&graded, context))?;
                table.write(&graded.record())?;
                Ok(table.flush()?)
            })
        })
    }
}
