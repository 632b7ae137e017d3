use std::io::Write;
use std::path::PathBuf;

use bbbv_core::{Board, Cell};
use bbbv_play::Solver;
use bbbv_report::{Picture, PictureError};
use clap::ColorChoice;

use crate::failure::{Failure, Result};
use crate::input::{self, ReadArgs};
use crate::output::Destination;
use crate::solving::SolverArgs;
use crate::values;

/// Draw a board so that its 3BV can be seen, or where logic gets stuck on it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bbbv gen beginner --seed 1 | bbbv show
  bbbv show game.avf -o game.png
  bbbv gen expert --opening 8,15 --seed 1 | bbbv show --start 8,15")]
pub struct Args {
    /// A file of boards, or a replay [default: standard input]
    file: Option<PathBuf>,

    /// Write an image, as .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw only this board of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = values::positive)]
    position: Option<u64>,

    /// Play by logic alone from this cell, and draw how far that gets
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    start: Option<Cell>,

    #[command(flatten)]
    solver: SolverArgs,

    /// When to colour text; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let mut solver = self.solver.solver(self.start.is_some(), "--start")?;
        let single = || self.read.single(self.file.as_ref(), self.position);
        if let Some(path) = &self.output {
            let (destination, format) = Destination::check_image(path, self.file.as_slice())?;
            let image = self.picture(&single()?, &mut solver)?.render(format);
            return destination.write(true, |out| out.write_all(&image));
        }
        let destination = Destination::check(None, &[])?;
        let is_set =
            |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
        let plain =
            is_set("NO_COLOR", |value| !value.is_empty()) || is_set("TERM", |term| term == "dumb");
        let colour = match self.color {
            ColorChoice::Auto => destination.is_terminal() && !plain,
            choice => choice == ColorChoice::Always,
        };
        let mut output = destination.open()?;
        let mut draw = |board: &Board, gap| {
            Ok(write!(output, "{gap}{}", self.picture(board, &mut solver)?.text(colour))?)
        };
        let all_good = match self.position {
            Some(_) => draw(&single()?, "").map(|()| true)?,
            None => self.read.for_each(self.file.as_slice(), |entry| {
                draw(&entry.board, if entry.position > 1 { "\n" } else { "" })
            })?,
        };
        output.finish(all_good)?;
        input::verdict(all_good)
    }

    fn picture<'a>(&self, board: &'a Board, solver: &mut Solver) -> Result<Picture<'a>> {
        let picture =
            self.start.map_or(Picture::new(board), |start| Picture::played(board, start, solver));
        picture.map_err(|error| match error {
            PictureError::Play(_) => Failure::usage(error),
            _ => Failure::data(error),
        })
    }
}
