//! Boards from any source.

mod binary;

use std::io::{self, Read};
use std::path::Path;

use bbbv_core::{Board, Cell};

use crate::definition::{self, Boards, Glimpse, Notes, Options, Reading};
use crate::lines::Lines;
use crate::link::{self, Link};
use crate::{CellSymbol, Fields, Format, Gaps, Origin, Place, ReadError, decode, detect, mistaken};
use binary::Known;

/// An iterator over the boards of a file, which it reads as it goes. It ends after an error, and
/// a file with no board is an error.
///
/// Nothing that could be a cell is dropped without an error or a [warning](Reader::take_warnings).
pub struct Reader<'a> {
    state: State<'a>,
    known: Known,
    options: Options,
    notes: Notes,
}

enum State<'a> {
    Unopened(Box<dyn Read + 'a>),
    Open(Boards<'a>),
    Finished,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. The format is detected.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            state: State::Unopened(Box::new(source)),
            known: Known { format: None, hint: None },
            options: Options::default(),
            notes: Notes::default(),
        }
    }

    /// Lets the extension of the file's `path` help to tell the binary formats apart.
    #[must_use]
    pub fn path_hint(mut self, path: &Path) -> Self {
        self.known.hint = Format::from_path(path).filter(|format| format.is_binary());
        self
    }

    /// Reads this format and no other.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.known.format = Some(format);
        self.options.is_named = true;
        self
    }

    /// Says whether grids start with a `rows cols` line.
    #[must_use]
    pub fn header(mut self, header: bool) -> Self {
        self.options.header = Some(header);
        self
    }

    /// Says that in grids, lists and the `board` field this symbol is a mine, and that any other
    /// cell is safe.
    #[must_use]
    pub fn mine(mut self, symbol: CellSymbol) -> Self {
        self.options.alphabet.mine = Some(symbol);
        self
    }

    /// Says what the gaps are in a grid with no other symbol for a safe cell.
    #[must_use]
    pub fn gaps(mut self, gaps: Gaps) -> Self {
        self.options.gaps = Some(gaps);
        self.options.alphabet.has_gaps = gaps == Gaps::Cells;
        self
    }

    /// Has `make` give the board of each record that has a `seed` and an `index`, but no `board`.
    #[must_use]
    pub fn remake_with(
        mut self,
        make: impl FnMut(&dyn Fields) -> Result<Board, ReadError> + 'static,
    ) -> Self {
        self.notes.maker = Some(Box::new(make));
        self
    }

    /// The first click that came with the last board, as records and game IDs may have one.
    pub fn start(&self) -> Option<Cell> {
        self.notes.origin.start()
    }

    /// All that the file says of where the last board came from.
    pub fn origin(&self) -> &Origin {
        &self.notes.origin
    }

    /// Removes and returns what was odd, but no error, in the boards read so far.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes.warnings)
    }

    fn open(&mut self, mut source: impl Read + 'a) -> Result<Boards<'a>, ReadError> {
        let mut head = decode::read_head(&mut source, 512)?;
        if head.is_empty() {
            return Err(Place::START.error("the file is empty"));
        }
        let warnings = &mut self.notes.warnings;
        if let Some(replay) = binary::open(&mut head, &mut source, self.known, warnings)? {
            return Ok(definition::only(replay.into_board(warnings)));
        }
        let mut lines = decode::lines(io::Cursor::new(head).chain(source));
        let format = match self.known.format {
            Some(format) => format,
            None => text_format(&mut lines)?,
        };
        match &format.definition().reading {
            Reading::Text { open, .. } => open(lines, &self.options),
            Reading::Link(link) if self.options.is_named => Ok(link::open(lines, vec![link])),
            // Links of all kinds may share a file.
            Reading::Link(_) => Ok(link::open(lines, all_links())),
            Reading::Binary(_) => unreachable!("a binary file has been read or refused by now"),
        }
    }

    /// The first board of `source`, which must have one.
    pub(crate) fn first_board(&mut self, source: impl Read + 'a) -> Result<Board, ReadError> {
        let mut boards = self.open(source)?;
        let board = boards(&mut self.notes)?
            .ok_or_else(|| Place::START.error("the file holds no board"))?;
        self.state = State::Open(boards);
        Ok(board)
    }

    /// Takes the state, and puts it back only if there may be more to read.
    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        self.notes.origin = Origin::default();
        match std::mem::replace(&mut self.state, State::Finished) {
            State::Unopened(source) => {
                let (start, source) = decode::with_start(source)?;
                self.first_board(source)
                    .map(Some)
                    .map_err(|error| mistaken::for_a_board(error, &start))
            }
            State::Open(mut boards) => {
                let board = boards(&mut self.notes)?;
                if board.is_some() {
                    self.state = State::Open(boards);
                }
                Ok(board)
            }
            State::Finished => Ok(None),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn all_links() -> Vec<&'static Link> {
    let link_of = |format: &Format| match &format.definition().reading {
        Reading::Link(link) => Some(link),
        Reading::Text { .. } | Reading::Binary(_) => None,
    };
    Format::ALL.iter().filter_map(link_of).collect()
}

fn text_format(lines: &mut Lines) -> Result<Format, ReadError> {
    let recognises = |format: Format, glimpse: &Glimpse| match &format.definition().reading {
        Reading::Text { recognises, .. } => recognises(glimpse),
        Reading::Link(link) => link.is_on(glimpse.line()),
        Reading::Binary(_) => false,
    };
    for glimpse in detect::glimpses(&detect::start(lines)?) {
        if let Some(&format) = Format::ALL.iter().rfind(|&&format| recognises(format, &glimpse)) {
            return Ok(format);
        }
    }
    Ok(Format::Matrix)
}
