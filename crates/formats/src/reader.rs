//! Boards from any source.

use std::io::Read;

use bbbv_core::Board;

use crate::grid::Grids;
use crate::lines::Lines;
use crate::{Format, Place, ReadError};

/// An iterator over the boards of a file, which it reads as it goes. It ends after an error, and
/// a file with no board is an error.
pub struct Reader<'a> {
    lines: Lines<'a>,
    format: Option<Format>,
    header: Option<bool>,
    grids: Option<Grids>,
    warnings: Vec<String>,
    finished: bool,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. The format is detected.
    pub fn new(source: impl Read + 'a) -> Self {
        let lines = Lines::new(source);
        Self {
            lines,
            format: None,
            header: None,
            grids: None,
            warnings: Vec::new(),
            finished: false,
        }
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

    /// Removes and returns what was odd, but no error, in the boards read so far.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        let is_first = self.grids.is_none();
        let grids = self.grids.get_or_insert_with(|| Grids::new(self.format, self.header));
        match grids.next(&mut self.lines, &mut self.warnings)? {
            None if is_first => Err(Place::START.error("the file holds no board")),
            board => Ok(board),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.finished { None } else { self.read().transpose() };
        self.finished = !matches!(item, Some(Ok(_)));
        item
    }
}
