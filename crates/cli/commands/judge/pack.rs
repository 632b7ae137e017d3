use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use bbbv::Board;
use bbbv::files::Destination;
use bbbv::judge::{Layout, MakePack, Pack};
use bbbv::report::wording::counted;

use super::PlanArgs;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::flags::values;

/// Write test data that is ready to upload
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv judge pack --problem 3bv --layout luogu --seed 1 -o data.zip
  bbbv judge pack --plan plan.toml --layout kattis -o sweeper")]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,

    /// A folder, or a file that ends in .zip
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// The judge's layout
    #[arg(long, default_value = "plain", value_parser = values::choice(Layout::ALL, Layout::name))]
    #[arg(ignore_case = true)]
    layout: Layout,

    /// The same seed gives the same bytes [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::count)]
    seed: Option<u64>,

    /// Take the answers from this program, for a variant of the problem; it gets a minute a case
    #[arg(long, value_name = "COMMAND")]
    solution: Option<String>,

    /// Pass each input through this program before it is stored, for a shape that plans do not have
    #[arg(long, value_name = "COMMAND", requires = "solution")]
    rewrite: Option<String>,

    /// Write into a folder that holds other files: those named like cases go, and the rest stay, an edited statement too
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, console: &Console) -> Result {
        let mut request = MakePack::new(self.plan.load()?);
        request.layout = self.layout;
        request.seed = self.seed;
        request.force = self.force;
        request.solution = self.solution.map(|text| words("--solution", &text)).transpose()?;
        request.rewrite = self.rewrite.map(|text| words("--rewrite", &text)).transpose()?;
        let pack = request.save(&self.output, &console.context)?;

        Destination::STDOUT
            .write(&console.context, |out| Ok(print_table(out, &pack, self.layout)?))?;
        let bytes: usize =
            pack.cases().iter().map(|case| case.input.len() + case.answer.len()).sum();
        let cases = counted(pack.cases().len(), "case");
        note!("wrote {cases}, {:.1} MB unzipped, to {}", bytes as f64 / 1e6, self.output.display());
        Ok(())
    }
}

fn words(flag: &str, command: &str) -> Result<Vec<OsString>> {
    let unclosed = || Failure::usage(format!("{flag} has a quotation mark that is never closed"));
    Ok(shlex::split(command).ok_or_else(unclosed)?.into_iter().map(Into::into).collect())
}

fn print_table(out: &mut impl Write, pack: &Pack, layout: Layout) -> std::io::Result<()> {
    let mut rows =
        vec![["case", "subtask", "name", "size", "mines", "3BV", "purpose"].map(String::from)];
    for (index, case) in pack.cases().iter().enumerate() {
        let subtask = pack.subtask(case.subtask).map(|(name, score)| format!("{name} ({score})"));
        rows.push([
            layout.stem(pack, index),
            subtask.unwrap_or("sample".to_owned()),
            case.name.clone(),
            match &case.boards[..] {
                [board] => board.size().to_string(),
                boards => counted(boards.len(), "board"),
            },
            case.boards.iter().map(Board::mine_count).sum::<usize>().to_string(),
            case.boards.iter().map(Board::bbbv).sum::<u64>().to_string(),
            case.purpose.clone(),
        ]);
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; 7] = std::array::from_fn(width);
    for row in &rows {
        let line: String =
            row.iter().zip(widths).map(|(text, width)| format!("{text:width$}  ")).collect();
        writeln!(out, "{}", line.trim_end().replace(char::is_control, " "))?;
    }
    Ok(())
}
