//! Reads `matrix`, `numbers` and `stars`, which differ only in their symbols.

use bbbv_core::{Board, Size};

use super::cells::Cells;
use super::layout::{self, Layout};
use super::tokens::{self, Kind, Token, classify, integer, not_a_cell, tokens};
use crate::counts::counted;
use crate::error::quoted;
use crate::lines::{LINE_LIMIT, Line, Lines};
use crate::{Format, Place, ReadError};

/// The boards of one file.
pub(crate) struct Grids {
    format: Option<Format>,
    header: Option<bool>,
    layout: Option<Layout>,
    count: u64,
    /// Whether the first board had its cells on its header's line.
    inline: bool,
    ended: bool,
    last_size: Option<Size>,
}

/// A title that could be a damaged row: its place, its text and its width in cells.
type Suspect = (Place, String, usize);

const SPLIT: &str = "a new board starts after the blank line; if these rows belong to the one \
                     above, remove that line or add a `rows cols` header";

impl Grids {
    pub(crate) fn new(format: Option<Format>, header: Option<bool>) -> Self {
        Self {
            format,
            header,
            layout: None,
            count: 0,
            inline: false,
            ended: false,
            last_size: None,
        }
    }

    pub(super) fn with_layout(format: Option<Format>, layout: Layout) -> Self {
        Self { layout: Some(layout), ..Self::new(format, None) }
    }

    /// The boards read so far.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    pub(crate) fn next(
        &mut self,
        lines: &mut Lines,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Board>, ReadError> {
        let mut suspect = None;
        if self.ended || !self.skip_to_content(lines, &mut suspect)? {
            let unread = |(place, title, _): Suspect| place.error(not_a_cell(&title));
            return suspect.filter(|_| self.count == 0).map(unread).map_or(Ok(None), Err);
        }
        let layout = match self.layout {
            Some(layout) => layout,
            None => *self.layout.insert(layout::detect(lines, self.format, self.header)?),
        };
        let board = match layout {
            Layout::Headed => self.headed_board(lines, warnings)?,
            _ => {
                let start = lines.next_place();
                let board = self.headerless_board(lines, layout, suspect)?;
                let (size, last) = (board.size(), self.last_size.replace(board.size()));
                if last.is_some_and(|last| last.cols() == size.cols() && last != size) {
                    warnings.push(format!("{start}: {SPLIT}"));
                }
                board
            }
        };
        self.count += 1;
        Ok(Some(board))
    }

    /// Passes over blank lines, comments and titles, and tells whether anything is left.
    fn skip_to_content(
        &self,
        lines: &mut Lines,
        suspect: &mut Option<Suspect>,
    ) -> Result<bool, ReadError> {
        while let Some(line) = lines.next()? {
            let text = line.text();
            match classify(&text) {
                Kind::Content => {
                    lines.put_back();
                    return Ok(true);
                }
                Kind::Title => *suspect = suspect_of(line, &text),
                Kind::Blank | Kind::Comment => {}
            }
        }
        Ok(false)
    }

    fn headed_board(
        &mut self,
        lines: &mut Lines,
        warnings: &mut Vec<String>,
    ) -> Result<Board, ReadError> {
        let mut cells = Cells::default();
        let size = self.header_line(lines, &mut cells)?;
        let mut in_digits = true;
        lines.limit = LINE_LIMIT.saturating_add(size.cells().saturating_mul(4));
        while cells.len() < size.cells() {
            let rows = cells.len() / size.cols();
            let cut_short = |place: Place| {
                let (promised, found) = (counted(size.rows(), "row"), counted(rows, "row"));
                place.error(format!("the header says {promised}, but the board ends after {found}"))
            };
            let end = lines.next_place();
            let line = lines.next()?.ok_or_else(|| cut_short(end))?;
            let before = cells.len();
            let most = if rows == 0 { size.cells() } else { size.cols() };
            match push_row(&mut cells, line, most)? {
                Kind::Content => {}
                Kind::Title if rows > 0 => return Err(unexpected_words(line)),
                _ => continue,
            }
            in_digits &= !line.bytes.starts_with(b".") && !line.bytes.starts_with(b"*");
            let found = cells.len() - before;
            // A judge's reader also takes all the cells on one line.
            if found != size.cols() && (rows > 0 || found != size.cells()) {
                let swapped = rows == 0 && found == size.rows();
                let hint = if swapped { "; are its rows and columns swapped?" } else { "" };
                let expected = format!("the header says {}{hint}", counted(size.cols(), "column"));
                return Err(wrong_length(&cells, line, before, size.cols(), &expected));
            }
        }
        lines.limit = LINE_LIMIT;
        self.check_what_follows(lines, size, in_digits, warnings)?;
        cells.into_board(size, self.format)
    }

    fn header_line(&mut self, lines: &mut Lines, cells: &mut Cells) -> Result<Size, ReadError> {
        let end = lines.next_place();
        let line = lines.next()?.ok_or_else(|| end.error("expected a `rows cols` header"))?;
        let text = line.text();
        let Some((rows, cols)) = dimensions(&text) else {
            let cause = format!("expected a `rows cols` header, but found {}", quoted(&text));
            return Err(line.place(0).error(cause));
        };
        let size = Size::new(rows, cols).map_err(|error| line.place(0).error(error))?;
        let rest = tokens(&text).skip(2).take_while(|token| !token.text.starts_with('#'));
        push_tokens(cells, line, rest, size.cells())?;
        if cells.len() != 0 && cells.len() != size.cells() {
            let cause = format!("after `{rows} {cols}` the line must end, or hold the whole board");
            return Err(cells.place(0).error(cause));
        }
        self.inline |= self.count == 0 && cells.len() != 0;
        Ok(size)
    }

    /// Looks ahead, so that a board with a row too many gives an error and no result.
    fn check_what_follows(
        &mut self,
        lines: &mut Lines,
        size: Size,
        in_digits: bool,
        warnings: &mut Vec<String>,
    ) -> Result<(), ReadError> {
        if !self.skip_to_content(lines, &mut None)? {
            return Ok(());
        }
        let Some(line) = lines.next()? else { return Ok(()) };
        let (text, place) = (line.text(), line.place(0));
        let alone = tokens(&text).nth(2).is_none_or(|token| token.text.starts_with('#'));
        match dimensions(&text) {
            // `0 0` ends a file, unless it could be a row of this board.
            Some((0, 0)) if alone && !(in_digits && size.cols() == 2) => {
                self.ended = true;
                if self.skip_to_content(lines, &mut None)? {
                    warnings.push(format!("{place}: `0 0` ends the file; the rest was not read"));
                }
            }
            Some((1.., 1..)) if alone || self.inline => lines.put_back(),
            _ => {
                return Err(place.error(format!(
                    "the header says {}, but more follows, and it is not another board's header",
                    counted(size.rows(), "row")
                )));
            }
        }
        Ok(())
    }

    fn headerless_board(
        &self,
        lines: &mut Lines,
        layout: Layout,
        suspect: Option<Suspect>,
    ) -> Result<Board, ReadError> {
        let start = lines.next_place();
        let mut cells = Cells::default();
        let (mut rows, mut cols, mut last_row) = (0, 0, 0);
        let mut has_empty_fields = false;
        while let Some(line) = lines.next()? {
            let before = cells.len();
            match push_row(&mut cells, line, if rows == 0 { Size::MAX_CELLS } else { cols })? {
                Kind::Content => {}
                Kind::Blank if layout == Layout::Spaced => continue,
                Kind::Blank => break,
                Kind::Title if width(&line.text()) == cols && line.number == last_row + 1 => {
                    return Err(unexpected_words(line));
                }
                // A title or comment could head the next board or interrupt this one.
                _ if line.number == last_row + 1 && is_followed_by_row(lines)? => {
                    let place = Place::Text { line: last_row + 1, column: 1 };
                    let cause = "text between rows; remove it, or start a board with a blank line";
                    return Err(place.error(cause));
                }
                _ => break,
            }
            if rows == 0 {
                cols = cells.len();
            } else if cells.len() - before != cols {
                let expected = format!("the first row has {cols}");
                return Err(wrong_length(&cells, line, before, cols, &expected));
            } else if layout == Layout::Spaced && line.number == last_row + 1 {
                let cause = "until here a blank line followed every row, so it is unclear where \
                             boards end; put a `rows cols` line above each";
                return Err(line.place(0).error(cause));
            }
            (rows, last_row) = (rows + 1, line.number);
            Size::new(rows, cols).map_err(|error| line.place(0).error(error))?;
            has_empty_fields = has_empty_fields || has_empty_field(line.bytes);
        }
        if let Some((place, title, _)) = suspect.filter(|&(_, _, width)| width == cols) {
            let cause = "could be a title or a damaged row; mend it, or start it with #";
            return Err(place.error(format!("{} {cause}", quoted(&title))));
        }
        let size = Size::new(rows, cols).map_err(|error| start.error(error))?;
        let board = cells.into_board(size, self.format)?;
        if has_empty_fields && board.mine_count() == size.cells() {
            return Err(start.error("the safe cells seem to be left empty; write 0 in each"));
        }
        Ok(board)
    }
}

fn is_followed_by_row(lines: &mut Lines) -> Result<bool, ReadError> {
    let Some(line) = lines.next()? else { return Ok(false) };
    let is_row = classify(&line.text()) == Kind::Content;
    lines.put_back();
    Ok(is_row)
}

fn has_empty_field(line: &[u8]) -> bool {
    let is_comma = |byte: &u8| b",;\t".contains(byte);
    memchr::memchr3(b',', b';', b'\t', line).is_some()
        && (line.first().is_some_and(is_comma)
            || line.windows(2).any(|pair| pair.iter().all(is_comma)))
}

/// The first two tokens, if they are whole numbers.
fn dimensions(line: &str) -> Option<(usize, usize)> {
    let mut numbers = tokens(line).map(|token| usize::try_from(integer(token.text)?).ok());
    numbers.next()?.zip(numbers.next()?)
}

/// The cells that a line would have if it were a row.
fn width(text: &str) -> usize {
    match (tokens(text).next(), tokens(text).count()) {
        (Some(only), 1) => only.text.chars().count(),
        (_, count) => count,
    }
}

fn suspect_of(line: Line, text: &str) -> Option<Suspect> {
    let is_one_word = tokens(text).nth(1).is_none();
    let has_cells = is_one_word && text.contains(['0', '1', '.', '*'])
        || tokens(text).any(|token| matches!(token.text, "0" | "1" | "." | "*"));
    has_cells.then(|| (line.place(0), text.chars().take(40).collect(), width(text)))
}

/// Adds a line's cells, if it is a row. Stops soon after `most`, which is then an error.
fn push_row(cells: &mut Cells, line: Line, most: usize) -> Result<Kind, ReadError> {
    if cells.push_clean_row(line.bytes.trim_ascii_end(), line.number) {
        return Ok(Kind::Content);
    }
    let text = line.text();
    let kind = classify(&text);
    if kind != Kind::Content {
        return Ok(kind);
    }
    let mut all = tokens(&text);
    match (all.next(), all.next()) {
        (Some(only), None) if !is_one_cell(only.text) => {
            for (at, c) in only.text.chars().enumerate().take(most.saturating_add(1 << 16)) {
                let unknown = || line.place(only.offset + at).error(not_a_cell(&c.to_string()));
                let symbol = tokens::symbol_of_char(c).ok_or_else(unknown)?;
                cells.push(symbol, line.number, only.offset + at);
            }
        }
        _ => push_tokens(cells, line, tokens(&text), most)?,
    }
    Ok(kind)
}

/// Whether a token that is alone on its line is a cell such as `-1`, and not a run of cells.
fn is_one_cell(text: &str) -> bool {
    !text.chars().all(|c| tokens::symbol_of_char(c).is_some())
        && tokens::symbol_of_token(text).is_some()
}

fn push_tokens<'a>(
    cells: &mut Cells,
    line: Line,
    all: impl Iterator<Item = Token<'a>>,
    most: usize,
) -> Result<(), ReadError> {
    for (at, token) in all.enumerate().take(most.saturating_add(1 << 16)) {
        let place = line.place(token.offset);
        if at > 0 && token.commas > 1 {
            return Err(place.error("the field before this one is empty; write 0 for a safe cell"));
        }
        let symbol = tokens::symbol_of_token(token.text);
        cells.push(
            symbol.ok_or_else(|| place.error(not_a_cell(token.text)))?,
            line.number,
            token.offset,
        );
    }
    Ok(())
}

/// Words where a row should be.
fn unexpected_words(line: Line) -> ReadError {
    let text = line.text();
    let word = tokens(&text).find(|token| tokens::symbol_of_token(token.text).is_none());
    let (offset, word) = word.map_or((0, &*text), |token| (token.offset, token.text));
    line.place(offset).error(not_a_cell(word))
}

/// The error for a row that started at cell `before` and has not `cols` cells.
fn wrong_length(
    cells: &Cells,
    line: Line,
    before: usize,
    cols: usize,
    expected: &str,
) -> ReadError {
    let found = cells.len() - before;
    let end = || line.place(line.text().trim_end().chars().count());
    let place = if found > cols { cells.place(before + cols) } else { end() };
    let amount = if found >= cols + (1 << 16) { "at least " } else { "" };
    place.error(format!("the row has {amount}{}, but {expected}", counted(found, "cell")))
}
