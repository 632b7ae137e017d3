//! Grids as nested lists, the way Python, NumPy and JSON print them.

use bbbv_core::{Board, Size};

use super::cells::Cells;
use super::tokens::{self, Kind, classify, is_space, not_a_cell};
use crate::counts::counted;
use crate::cursor::Cursor;
use crate::error::quoted;
use crate::lines::Lines;
use crate::{Format, Place, ReadError};

/// Rows, in a board, in a list of boards, with one level to spare.
const MAX_DEPTH: usize = 4;

/// Whether a line starts a list, perhaps after `board =` or `array(`.
pub(crate) fn starts_list(line: &str) -> bool {
    let Some(at) = line.find(['[', '(']) else { return false };
    let before = line[..at].trim_matches(is_space);
    let is_call = line[at..].starts_with("([") || line[at..].starts_with("((");
    let inside = line[at..].trim_start_matches(|c| is_space(c) || "[('\"".contains(c));
    let first =
        inside.split(|c: char| is_space(c) || ",])'\"".contains(c)).next().unwrap_or_default();
    let is_cells = line[at..].starts_with("[[")
        || tokens::symbol_of_token(first).is_some()
        || first.chars().all(|c| tokens::symbol_of_char(c).is_some());
    is_cells
        && (is_call
            || line[at..].starts_with('[') && (before.is_empty() || before.ends_with(['=', ':'])))
}

/// The boards of one file, many of which may share a line.
#[derive(Default)]
pub(crate) struct Lists {
    cursor: Cursor,
    /// The closing bracket of each open list.
    open: Vec<char>,
    just_opened: bool,
}

/// The board so far.
#[derive(Default)]
struct Rows {
    cells: Cells,
    rows: usize,
    cols: usize,
    /// How deep its rows lie.
    depth: Option<usize>,
}

impl Rows {
    fn in_row(&self) -> bool {
        self.cells.len() > self.rows * self.cols
    }

    fn check_depth(&mut self, depth: usize, place: Place) -> Result<(), ReadError> {
        let even = *self.depth.get_or_insert(depth) == depth;
        if even { Ok(()) } else { Err(place.error("the lists are nested unevenly")) }
    }

    fn end_row(&mut self, place: Place) -> Result<(), ReadError> {
        let found = self.cells.len() - self.rows * self.cols;
        if self.rows > 0 && found != self.cols {
            let found = counted(found, "cell");
            return Err(
                place.error(format!("the row has {found}, but the first row has {}", self.cols))
            );
        }
        (self.rows, self.cols) = (self.rows + 1, found);
        Size::new(self.rows, self.cols).map(drop).map_err(|error| place.error(error))
    }

    fn finish(self, format: Option<Format>) -> Result<Option<Board>, ReadError> {
        let size = Size::new(self.rows, self.cols).ok();
        size.map(|size| self.cells.into_board(size, format)).transpose()
    }
}

impl Lists {
    pub(crate) fn next(
        &mut self,
        lines: &mut Lines,
        format: Option<Format>,
    ) -> Result<Option<Board>, ReadError> {
        let mut board = Rows::default();
        loop {
            while let Some(c) = self.cursor.peek() {
                if self.step(c, &mut board)? {
                    return board.finish(format);
                }
            }
            let Some(line) = lines.next()? else {
                let unclosed =
                    self.open.last().map(|c| format!("the file ends before the closing {c}"));
                return unclosed
                    .map_or_else(|| board.finish(format), |c| Err(self.cursor.place().error(c)));
            };
            self.cursor = Cursor::at_start(line);
            if self.open.is_empty() && !self.cursor.rest().contains(['[', '(', ')']) {
                if classify(self.cursor.rest()) == Kind::Content {
                    return Err(self
                        .cursor
                        .place()
                        .error(format!("{} is outside any list", quoted(self.cursor.rest()))));
                }
                // Rows that were printed one by one end at the first line that is none.
                if board.rows > 0 {
                    return board.finish(format);
                }
            }
        }
    }

    /// Reads on from `c`, and tells whether that ended the board.
    fn step(&mut self, c: char, board: &mut Rows) -> Result<bool, ReadError> {
        let (place, depth) = (self.cursor.place(), self.open.len());
        let mut len = c.len_utf8();
        let follows_name = self.cursor.before().ends_with(char::is_alphanumeric);
        let mut ends_board = false;
        match c {
            '#' => len = self.cursor.rest().len(),
            '(' if depth == 0 && follows_name => {}
            '[' | '(' if depth == MAX_DEPTH => {
                return Err(
                    place.error(format!("lists are nested over the limit of {MAX_DEPTH} deep"))
                );
            }
            '[' | '(' if board.in_row() => {
                return Err(place.error("a row holds a list among its cells"));
            }
            '[' | '(' => {
                self.open.push(if c == '[' { ']' } else { ')' });
                self.just_opened = true;
            }
            ']' | ')' if self.open.last() == Some(&c) => {
                if self.just_opened {
                    return Err(place.error("the list is empty"));
                }
                self.open.pop();
                ends_board = !board.in_row() && board.rows > 0;
                if board.in_row() {
                    board.end_row(place)?;
                }
            }
            ']' => return Err(place.error("this ] closes no [")),
            _ if depth == 0 || is_space(c) || matches!(c, ',' | '\'' | '"') => {}
            _ => len = self.cells(board)?,
        }
        self.cursor.advance(len);
        Ok(ends_board)
    }

    /// Reads a cell, or a row in a string, and returns its length.
    fn cells(&mut self, board: &mut Rows) -> Result<usize, ReadError> {
        let (place, depth, rest) = (self.cursor.place(), self.open.len(), self.cursor.rest());
        let len = rest.find(|c| is_space(c) || ",[]()'\"".contains(c)).unwrap_or(rest.len());
        let word = &rest[..len.max(1)];
        let is_quoted =
            self.cursor.before().ends_with(['\'', '"']) && rest[len..].starts_with(['\'', '"']);
        self.just_opened = false;
        if let Some(symbol) = tokens::symbol_of_token(word) {
            board.check_depth(depth, place)?;
            board.cells.push(symbol, self.cursor.line, self.cursor.chars);
            return Ok(len);
        }
        let symbols: Option<Vec<_>> = word.chars().map(tokens::symbol_of_char).collect();
        let symbols = symbols.filter(|_| is_quoted).ok_or_else(|| place.error(not_a_cell(word)))?;
        board.check_depth(depth + 1, place)?;
        (self.cursor.chars..)
            .zip(symbols)
            .for_each(|(at, symbol)| board.cells.push(symbol, self.cursor.line, at));
        board.end_row(place)?;
        Ok(len)
    }
}
