//! Grids as nested lists, the way Python, NumPy and JSON print them.

use bbbv_core::{Board, Size};

use super::cells::{Cells, Notation};
use super::kind::{Kind, classify, is_drawing, would_be_cells};
use super::symbols::{Alphabet, Symbol, is_one_symbol, not_a_cell, symbols_of};
use super::tokens::is_space;
use crate::counts::counted;
use crate::cursor::Cursor;
use crate::error::quoted;
use crate::lines::Lines;
use crate::{Place, ReadError, Remedy};

/// Rows, in a board, in a list of boards, with one level to spare.
const MAX_DEPTH: usize = 4;

/// Whether a line starts a list, perhaps after `board =` or `array(`.
pub(super) fn starts_list(line: &str) -> bool {
    let Some(at) = line.find(['[', '(']) else { return false };
    let before = line[..at].trim_matches(is_space);
    let is_call = line[at..].starts_with("([") || line[at..].starts_with("((");
    let inside = line[at..].trim_start_matches(|c| is_space(c) || "[('\"".contains(c));
    let first =
        inside.split(|c: char| is_space(c) || ",])'\"".contains(c)).next().unwrap_or_default();
    let is_cells = line[at..].starts_with("[[")
        || line[at..].starts_with("[\"")
        || line[at..].starts_with("['")
        || Symbol::of_token(first).is_some()
        || is_drawing(&would_be_cells(first), 1);
    is_cells
        && (is_call
            || line[at..].starts_with('[') && (before.is_empty() || before.ends_with(['=', ':'])))
}

/// The boards of one file, many of which may share a line.
pub(crate) struct Lists {
    alphabet: Alphabet,
    notation: Option<Notation>,
    cursor: Cursor,
    /// The closing bracket of each open list.
    open: Vec<char>,
    just_opened: bool,
    /// Whether a list has been closed on this line.
    has_closed: bool,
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

    fn finish(self, notation: Option<Notation>) -> Result<Option<Board>, ReadError> {
        let size = Size::new(self.rows, self.cols).ok();
        size.map(|size| self.cells.into_board(size, notation, &mut Vec::new())).transpose()
    }
}

impl Lists {
    pub(crate) fn new(alphabet: Alphabet, notation: Option<Notation>) -> Self {
        let (cursor, open) = (Cursor::default(), Vec::new());
        Self { alphabet, notation, cursor, open, just_opened: false, has_closed: false }
    }

    pub(crate) fn next(&mut self, lines: &mut Lines) -> Result<Option<Board>, ReadError> {
        let mut board = Rows::default();
        loop {
            while let Some(c) = self.cursor.peek() {
                if self.step(c, &mut board)? {
                    return board.finish(self.notation);
                }
            }
            let Some(line) = lines.next()? else {
                if let Some(bracket) = self.open.last() {
                    let cause = format!("the file ends before the closing {bracket}");
                    return Err(self.cursor.place().error(cause));
                }
                return board.finish(self.notation);
            };
            (self.cursor, self.has_closed) = (Cursor::at_start(line), false);
            if self.open.is_empty() && !self.cursor.rest().contains(['[', '(', ')']) {
                if classify(self.cursor.rest()) == Kind::Content {
                    return Err(self
                        .cursor
                        .place()
                        .error(format!("{} is outside any list", quoted(self.cursor.rest()))));
                }
                // Rows that were printed one by one end at the first line that is none.
                if board.rows > 0 {
                    return board.finish(self.notation);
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
            '#' if !self.is_at_cell() => len = self.cursor.rest().len(),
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
                self.has_closed = true;
                ends_board = !board.in_row() && board.rows > 0;
                if board.in_row() {
                    board.end_row(place)?;
                }
            }
            ']' => return Err(place.error("this ] closes no [")),
            '\'' | '"' if depth > 0 => len = self.spaced_string(board)?.unwrap_or(len),
            _ if is_space(c) || matches!(c, ',' | '\'' | '"') => {}
            _ if depth == 0 => len = self.words_outside()?,
            _ => len = self.cells(board)?,
        }
        self.cursor.advance(len);
        Ok(ends_board)
    }

    /// The text up to the next space, comma, bracket or quote.
    fn word(&self) -> &str {
        let rest = self.cursor.rest();
        &rest[..rest.find(|c| is_space(c) || ",[]()'\"".contains(c)).unwrap_or(rest.len())]
    }

    /// Whether the `#` at the cursor is a cell, and not the start of a comment.
    fn is_at_cell(&self) -> bool {
        let after_word = self.cursor.rest()[self.word().len()..].trim_start();
        let is_listed =
            self.cursor.before().ends_with(['\'', '"']) || after_word.starts_with([',', ']']);
        !self.open.is_empty() && is_listed && is_drawing(&would_be_cells(self.word()), 2)
    }

    /// Passes over a word such as `board =` or `dtype=int8`, and returns its length.
    fn words_outside(&self) -> Result<usize, ReadError> {
        let word = self.word();
        if self.has_closed && Symbol::of_token(word).is_some() {
            return Err(self.cursor.place().error(format!("{} is outside any list", quoted(word))));
        }
        // A comment may start within a word.
        Ok(word.find('#').unwrap_or(word.len()).max(1))
    }

    /// Reads a cell, or a row in a string, and returns its length.
    fn cells(&mut self, board: &mut Rows) -> Result<usize, ReadError> {
        self.just_opened = false;
        let (place, depth, word) = (self.cursor.place(), self.open.len(), self.word());
        let is_quoted = self.cursor.before().ends_with(['\'', '"'])
            && self.cursor.rest()[word.len()..].starts_with(['\'', '"']);
        let is_run = is_quoted && self.alphabet.has_mine() && !self.alphabet.is_one_cell(word);
        if let Some(symbol) = self.alphabet.cell(word).filter(|_| !is_run) {
            board.check_depth(depth, place)?;
            board.cells.push(symbol, self.cursor.line, self.cursor.chars);
            return Ok(word.len());
        }
        if !is_quoted || is_one_symbol(word) {
            return Err(not_a_cell(place, word));
        }
        board.check_depth(depth + 1, place)?;
        for (before, text) in symbols_of(word) {
            let symbol = self.alphabet.cell(text).ok_or_else(|| not_a_cell(place, word))?;
            board.cells.push(symbol, self.cursor.line, self.cursor.chars + before);
        }
        board.end_row(place)?;
        Ok(word.len())
    }

    /// Reads a string that has spaces in it, unless the cursor is at no such string. Its spaces may
    /// be safe cells, so they are never dropped.
    fn spaced_string(&mut self, board: &mut Rows) -> Result<Option<usize>, ReadError> {
        let (place, rest) = (self.cursor.place(), self.cursor.rest());
        let quote = &rest[..1];
        let Some((inside, _)) = rest[1..].split_once(quote) else { return Ok(None) };
        let opens_string = self.cursor.before().trim_end().ends_with(['[', '(', ','])
            || self.cursor.before().trim().is_empty();
        let has_gaps = inside.is_empty() || inside.contains(is_space);
        if !opens_string || !has_gaps || inside.contains(['0', '.']) {
            return Ok(None);
        }
        if !self.alphabet.has_mine() {
            let cause = "the string is empty or has spaces, which could be safe cells";
            return Err(place.error(cause).mended_by(Remedy::NameMine));
        }
        let is_cell = is_one_symbol(inside);
        board.check_depth(self.open.len() + usize::from(!is_cell), place)?;
        let symbols = symbols_of(if inside.is_empty() { " " } else { inside });
        for (before, text) in symbols {
            let symbol = self.alphabet.cell(text).ok_or_else(|| not_a_cell(place, text))?;
            board.cells.push(symbol, self.cursor.line, self.cursor.chars + 1 + before);
        }
        if !is_cell {
            board.end_row(place)?;
        }
        let len = inside.len() + 2;
        self.just_opened = false;
        Ok(Some(len))
    }
}
