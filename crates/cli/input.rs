//! Boards and results from files or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use bbbv_core::{Board, Cell};
use bbbv_formats::{Format, MineSymbol, ReadError, Reader, Remedy};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::{Failure, Result};

/// The flags of every command that reads boards.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// Read this format, whatever the file looks like
    #[arg(long, value_name = "FORMAT", value_parser = crate::values::format(|_| true))]
    from: Option<Format>,

    /// Whether grids start with a `rows cols` line, for the few that read both ways
    #[arg(long, value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes"))]
    header: Option<bool>,

    /// In grids this symbol is a mine, and any other cell is safe
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    mine: Option<MineSymbol>,
}

/// A board, and where it came from.
pub struct Entry<'a> {
    pub board: Board,
    pub source: &'a str,
    /// Its place in its file, from 1.
    pub position: u64,
    /// The first click that came with it.
    pub start: Option<Cell>,
}

impl ReadArgs {
    pub fn is_given(&self) -> bool {
        self.from.is_some() || self.header.is_some() || self.mine.is_some()
    }

    /// Visits every board of every file. A bad file is reported and the rest are still read;
    /// the result tells whether all were good.
    pub fn for_each(
        &self,
        files: &[PathBuf],
        mut visit: impl FnMut(Entry) -> Result,
    ) -> Result<bool> {
        let mut all_good = true;
        for path in or_stdin(files) {
            let source = name(path);
            let mut reader = match open(path) {
                Ok(file) => self.reader(file).path_hint(path),
                Err(error) => {
                    note!("error: {source}: {error}");
                    all_good = false;
                    continue;
                }
            };
            for position in 1.. {
                let next = reader.next();
                reader.take_warnings().iter().for_each(|text| note!("warning: {source}: {text}"));
                match next {
                    Some(Ok(board)) => {
                        visit(Entry { board, source: &source, position, start: reader.start() })?
                    }
                    Some(Err(error)) => {
                        note!("error: {source}: {error}{}", advice(error.remedy()));
                        all_good = false;
                    }
                    None => break,
                }
            }
        }
        Ok(all_good)
    }

    /// The one board at `position` in a file, or its only board.
    pub fn single(&self, file: Option<&PathBuf>, position: Option<u64>) -> Result<Board> {
        let (mut chosen, mut count) = (None, 0);
        let files = file.map(std::slice::from_ref).unwrap_or_default();
        verdict(self.for_each(files, |entry| {
            count = entry.position;
            if position.is_none() && count > 1 {
                let cause = "holds several boards; choose one with --position N";
                return Err(Failure::usage(format!("{} {cause}", entry.source)));
            }
            chosen = chosen.take().or((count == position.unwrap_or(1)).then_some(entry.board));
            Ok(())
        })?)?;
        chosen.ok_or_else(|| {
            Failure::usage(format!("--position is past the last board, which is {count}"))
        })
    }

    fn reader(&self, source: Box<dyn Read>) -> Reader<'static> {
        let mut reader = Reader::new(source);
        if let Some(format) = self.from {
            reader = reader.format(format);
        }
        if let Some(header) = self.header {
            reader = reader.header(header);
        }
        if let Some(mine) = &self.mine {
            reader = reader.mine(mine.clone());
        }
        reader
    }
}

fn advice(remedy: Option<&Remedy>) -> String {
    match remedy {
        Some(Remedy::SayHeader) => "; say which with --header yes or --header no".into(),
        Some(Remedy::NameFormat(_)) => "; name its format with --from".into(),
        Some(Remedy::NameMine) => "; --mine SYMBOL says what a mine is".into(),
        Some(Remedy::KeepBoards) => "; `gen`, `convert` and `calc --with-board` write one".into(),
        _ => String::new(),
    }
}

/// The exit of a command that has reported its bad files.
pub fn verdict(all_good: bool) -> Result {
    if all_good { Ok(()) } else { Err(Failure::silent(1)) }
}

/// Reads each of several result files, and gives it with its name.
pub fn read_each<T>(
    files: &[PathBuf],
    read: impl Fn(Box<dyn Read>) -> std::result::Result<T, ReadError>,
) -> Result<Vec<(String, T)>> {
    let one = |path| match open(path).map_err(ReadError::from).and_then(&read) {
        Ok(result) => Ok((name(path), result)),
        Err(error) => Err(Failure::data(format!("{}: {error}", name(path)))),
    };
    or_stdin(files).map(one).collect()
}

fn or_stdin(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    files.iter().map(PathBuf::as_path).chain(files.is_empty().then(|| Path::new("-")))
}

fn name(path: &Path) -> String {
    if path == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path != "-" {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        note!("reading standard input; end it with Ctrl-D, or name a file");
    }
    Ok(Box::new(io::stdin()))
}
