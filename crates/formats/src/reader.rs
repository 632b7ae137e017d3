//! Boards from any source.

use std::io::Read;
use std::path::Path;

use bbbv_core::{Board, Cell};

use crate::detect::{self, Syntax};
use crate::grid::{Grids, Lists};
use crate::lines::Lines;
use crate::records::read::{self as records, Objects};
use crate::replay::{self, Replay};
use crate::table::Table;
use crate::{Format, Place, ReadError, decode, links, mbf, rawvf};

/// An iterator over the boards of a file, which it reads as it goes. It ends after an error, and
/// a file with no board is an error.
pub struct Reader<'a> {
    state: State<'a>,
    format: Option<Format>,
    hint: Option<Format>,
    header: Option<bool>,
    start: Option<Cell>,
    warnings: Vec<String>,
}

enum State<'a> {
    Unopened(Box<dyn Read + 'a>),
    /// A file of one board, which has been read.
    Last(Replay),
    Grids(Lines<'a>, Grids),
    Lists(Lines<'a>, Lists),
    Links(Lines<'a>),
    Pictures(Lines<'a>),
    Rawvf(Lines<'a>),
    Csv(Box<Table<'a>>),
    Json(Lines<'a>, Objects),
    Finished,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. The format is detected.
    pub fn new(source: impl Read + 'a) -> Self {
        let state = State::Unopened(Box::new(source));
        Self { state, format: None, hint: None, header: None, start: None, warnings: Vec::new() }
    }

    /// Lets the extension of the file's `path` help to tell the binary formats apart.
    #[must_use]
    pub fn path_hint(self, path: &Path) -> Self {
        Self { hint: Format::from_path(path).filter(|format| format.is_binary()), ..self }
    }

    /// Reads this format and no other.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Says whether grids start with a `rows cols` line.
    #[must_use]
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// The first click that came with the last board, as records and game IDs may have one.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Removes and returns what was odd, but no error, in the boards read so far.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn open(&mut self, mut source: Box<dyn Read + 'a>) -> Result<State<'a>, ReadError> {
        let mut head = decode::read_head(&mut source, 512)?;
        if head.is_empty() {
            return Err(Place::START.error("the file is empty"));
        }
        if let Some(replay) = self.open_binary(&mut head, &mut source)? {
            return Ok(State::Last(replay));
        }
        let mut lines = decode::lines(head, source);
        Ok(match detect::syntax(&mut lines, self.format, self.header.is_some())? {
            Syntax::Grid => State::Grids(lines, Grids::new(self.symbols(), self.header)),
            Syntax::Lists => State::Lists(lines, Lists::default()),
            Syntax::Hex => {
                State::Last(Replay { board: mbf::read_hex(&mut lines)?, recorded_bbbv: None })
            }
            Syntax::Links => State::Links(lines),
            Syntax::Pictures => State::Pictures(lines),
            Syntax::Rawvf => State::Rawvf(lines),
            Syntax::Csv => {
                Table::from_lines(lines, "board")?.map_or(State::Finished, |t| State::Csv(t.into()))
            }
            Syntax::Json => State::Json(lines, Objects::default()),
        })
    }

    /// Reads on into `head` if the file may be binary, and gives its board unless it is text.
    fn open_binary(
        &mut self,
        head: &mut Vec<u8>,
        rest: &mut impl Read,
    ) -> Result<Option<Replay>, ReadError> {
        let oddness = decode::share_of_control_bytes(head);
        // An MBF board of 255×254 starts with a byte-order mark.
        let has_mark = matches!(head[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        let may_be_binary = oddness > 0.0 || has_mark || self.hint.is_some();
        if !self.format.map_or(may_be_binary, Format::is_binary) {
            return Ok(None);
        }
        head.extend(decode::read_head(rest, replay::HEAD_LEN)?);
        if let Some(format) = self.format {
            return replay::read(format, head).map(Some);
        }
        if has_mark {
            return Ok(replay::read(Format::Mbf, head).ok());
        }
        // Text under a binary extension, or with a stray byte, is still text.
        let may_be_text = match self.hint {
            Some(_) => oddness == 0.0 && head.len() > 4,
            None => oddness < 0.1 && !head.starts_with(b"*rmv"),
        };
        match replay::guess(head, self.hint, &mut self.warnings) {
            Err(_) if may_be_text => Ok(None),
            replay => replay.map(Some),
        }
    }

    /// The kind of grid that was asked for, if any.
    fn symbols(&self) -> Option<Format> {
        self.format.filter(|&format| format != Format::Csv)
    }

    /// Takes the state, and puts it back only if there may be more to read.
    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        let mut state = std::mem::replace(&mut self.state, State::Finished);
        self.start = None;
        let board = match state {
            State::Unopened(source) => {
                self.state = self.open(source)?;
                let nothing = || Place::START.error("the file holds no board");
                return self.read()?.ok_or_else(nothing).map(Some);
            }
            State::Last(replay) => return Ok(Some(replay.into_board(&mut self.warnings))),
            State::Grids(ref mut lines, ref mut grids) => grids.next(lines, &mut self.warnings)?,
            State::Lists(ref mut lines, ref mut lists) => lists.next(lines, self.symbols())?,
            State::Links(ref mut lines) => links::next(lines, self.format, &mut self.start)?,
            State::Rawvf(ref mut lines) => {
                rawvf::next(lines)?.map(|r| r.into_board(&mut self.warnings))
            }
            State::Csv(ref mut table) => records::next_csv(table, &mut self.start)?,
            State::Json(ref mut lines, ref mut objects) => objects.next(lines, &mut self.start)?,
            State::Pictures(ref mut lines) => records::next_picture(lines)?,
            State::Finished => None,
        };
        if board.is_some() {
            self.state = state;
        }
        Ok(board)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
