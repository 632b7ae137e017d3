//! Reads grids that have no header.

use bbbv_core::{Board, Size};

use super::cells::Cells;
use super::kind::{Kind, is_markdown, would_be_cells};
use super::rows::{Between, Rows, wrong_length};
use super::tokens::{integer, tokens};
use crate::lines::{Line, Lines};
use crate::{Place, ReadError, Remedy};

/// What a blank line means in one file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlankLines {
    SeparateBoards,
    FollowEveryRow,
}

/// The boards of one file.
pub(super) struct Bare {
    rows: Rows,
    blank_lines: BlankLines,
    between: Between,
    last_size: Option<Size>,
    has_ended: bool,
}

/// One board, as far as it has been read.
#[derive(Default)]
struct Draft {
    cells: Cells,
    rows: usize,
    cols: usize,
    last_line: u64,
    /// Whether each row starts with its number, as pandas writes it.
    has_row_labels: bool,
}

const SPLIT: &str = "a new board starts after the blank line; if these rows belong to the one \
                     above, remove that line or add a `rows cols` header";

impl Bare {
    pub(super) fn new(rows: Rows, blank_lines: BlankLines, between: Between) -> Self {
        Self { rows, blank_lines, between, last_size: None, has_ended: false }
    }

    /// `lines` stands at a row, or at the end.
    pub(super) fn next(
        &mut self,
        lines: &mut Lines,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Board>, ReadError> {
        if self.has_ended {
            return Ok(None);
        }
        let start = lines.next_place();
        let mut draft = Draft { has_row_labels: skip_column_labels(lines)?, ..Draft::default() };
        self.read_rows(lines, &mut draft)?;
        self.between.passed.check(draft.cols)?;
        self.between.passed.dismiss(warnings);

        // Look ahead, so that a board whose last row is in doubt gives an error and no result.
        self.has_ended = !self.rows.skip_to_content(lines, &mut self.between)?;
        self.between.passed.check_drawings(draft.cols)?;
        if self.has_ended {
            self.between.passed.check(draft.cols)?;
            self.between.passed.dismiss(warnings);
        }

        let size = Size::new(draft.rows, draft.cols).map_err(|error| start.error(error))?;
        let board = draft.cells.into_board(size, self.rows.notation, warnings)?;
        let gaps = std::mem::take(&mut self.between.gaps);
        if self.watches_gaps() {
            gaps.check(&self.rows.alphabet, warnings)?;
        } else if self.rows.spaces_are_cells && could_be_spaced_out(&board) {
            warnings
                .push(format!("{start}: every space was read as a safe cell, and none as spacing"));
        }
        if let Some(last) = self.last_size.replace(size)
            && (self.rows.spaces_are_cells || last.cols() == size.cols() && last != size)
        {
            warnings.push(format!("{start}: {SPLIT}"));
        }
        Ok(Some(board))
    }

    /// Whether it is in doubt what spaces are. Naming the notation settles that.
    fn watches_gaps(&self) -> bool {
        self.rows.notation.is_none() && !self.rows.spaces_are_cells
    }

    fn read_rows(&mut self, lines: &mut Lines, draft: &mut Draft) -> Result<(), ReadError> {
        while let Some(line) = lines.next()? {
            let is_next_line = line.number == draft.last_line + 1;
            match self.push_row(draft, line)? {
                Kind::Content => continue,
                Kind::Blank if self.blank_lines == BlankLines::FollowEveryRow => {
                    self.between.gaps.note_blank(line);
                    continue;
                }
                Kind::Comment if line.bytes.contains(&b'|') && is_markdown(&line.text()) => {
                    draft.last_line = line.number;
                    continue;
                }
                Kind::Title if is_next_line && would_be_cells(&line.text()).len() == draft.cols => {
                    return Err(self.rows.unexpected_words(line));
                }
                Kind::Blank => lines.put_back(),
                // A title or comment could head the next board or interrupt this one.
                kind => {
                    let place = line.place(0);
                    let mut after = Between::default();
                    after.passed.note(line, kind);
                    after.passed.check_drawings(draft.cols)?;
                    lines.put_back();
                    if is_next_line && self.is_between_rows(lines)? {
                        let cause =
                            "text between rows; remove it, or start a board with a blank line";
                        return Err(place.error(cause));
                    }
                }
            }
            break;
        }
        Ok(())
    }

    /// Whether a row comes straight after the next line.
    fn is_between_rows(&self, lines: &mut Lines) -> Result<bool, ReadError> {
        let ahead = lines.glance(2)?;
        Ok(ahead.get(1).is_some_and(|(_, text)| self.rows.classify(text) == Kind::Content))
    }

    /// Adds a line to the board, if it is a row.
    fn push_row(&mut self, draft: &mut Draft, line: Line) -> Result<Kind, ReadError> {
        let before = draft.cells.len();
        let most = if draft.rows == 0 { Size::MAX_CELLS } else { draft.cols };
        let kind = if draft.has_row_labels {
            self.push_labelled_row(draft, line, most)?
        } else {
            self.rows.push(&mut draft.cells, line, most)?
        };
        if kind != Kind::Content {
            return Ok(kind);
        }
        check_separators(line)?;
        if draft.rows == 0 {
            draft.cols = draft.cells.len();
        } else if draft.cells.len() - before != draft.cols {
            return Err(self.ragged(draft, line, before));
        } else if self.blank_lines == BlankLines::FollowEveryRow
            && line.number == draft.last_line + 1
        {
            let cause = "until here a blank line followed every row, so it is unclear where boards \
                         end; put a `rows cols` line above each";
            return Err(line.place(0).error(cause));
        }
        (draft.rows, draft.last_line) = (draft.rows + 1, line.number);
        Size::new(draft.rows, draft.cols).map_err(|error| line.place(0).error(error))?;
        if self.watches_gaps() && !draft.has_row_labels {
            self.between.gaps.note_row(line, &self.rows.alphabet);
        }
        Ok(kind)
    }

    fn push_labelled_row(
        &self,
        draft: &mut Draft,
        line: Line,
        most: usize,
    ) -> Result<Kind, ReadError> {
        let text = line.text();
        let kind = self.rows.classify(&text);
        if kind == Kind::Content {
            let mut all = tokens(&text);
            if all.next().and_then(|label| integer(label.text)) != Some(draft.rows as i64) {
                let cause =
                    format!("the rows are numbered, so this one should start with {}", draft.rows);
                return Err(line.place(0).error(cause));
            }
            self.rows.push_tokens(&mut draft.cells, line, all, most)?;
        }
        Ok(kind)
    }

    fn ragged(&self, draft: &Draft, line: Line, before: usize) -> ReadError {
        let error = |hint: &str| {
            let expected = format!("the first row has {}{hint}", draft.cols);
            wrong_length(&draft.cells, line, before, draft.cols, &expected)
        };
        if self.rows.spaces_are_cells {
            error(
                "; if the spaces at the ends were stripped, put a `rows cols` line above the board",
            )
        } else if !self.rows.alphabet.has_mine() && draft.cells.has_only_stars() {
            error("; its spaces could be safe cells").mended_by(Remedy::NameMine)
        } else {
            error("")
        }
    }
}

/// Whether a narrower board, with one or two spaces between its cells, would be written the same.
fn could_be_spaced_out(board: &Board) -> bool {
    let fits = |pitch: usize| {
        board.size().cols() % pitch == 1 && board.mines().all(|mine| mine.col % pitch == 0)
    };
    board.size().cols() > 1 && (fits(2) || fits(3))
}

/// Fails if a row has separators of two kinds, of which one more likely ends rows: `1 0; 0 1`.
fn check_separators(line: Line) -> Result<(), ReadError> {
    if line.bytes.is_ascii() && memchr::memchr3(b',', b';', b'|', line.bytes).is_none() {
        return Ok(());
    }
    let text = line.text();
    let mut later = tokens(&text).skip(1);
    let Some(second) = later.next() else { return Ok(()) };
    let Some(odd) = later.find(|token| token.separator != second.separator) else { return Ok(()) };
    Err(line.place(odd.offset).error(format!(
        "cells are separated by both {:?} and {:?}, so this line could be several rows; put each \
         row on a line of its own",
        second.separator, odd.separator
    )))
}

/// Passes over a line of column numbers, as pandas writes, and tells whether the rows have numbers
/// too.
fn skip_column_labels(lines: &mut Lines) -> Result<bool, ReadError> {
    // The width of a line that holds 0, 1, 2 and so on.
    let labels = |text: &str| {
        let mut all = (0..).zip(tokens(text));
        all.all(|(at, token)| token.text == format!("{at}")).then(|| tokens(text).count())
    };
    let Some(line) = lines.next()? else { return Ok(false) };
    let cols = labels(&line.text());
    lines.put_back();
    let Some(cols) = cols else { return Ok(false) };

    let ahead: Vec<(Place, String)> = lines.glance(4)?;
    let is_row = |text: &&String| tokens(text).next().is_some() && !is_markdown(text);
    let Some(first_row) = ahead.iter().skip(1).map(|(_, text)| text).find(is_row) else {
        return Ok(false);
    };
    let starts_with_zero = tokens(first_row).next().is_some_and(|label| label.text == "0");
    // The corner above the rows' numbers is an empty field, or spaces.
    let has_corner = tokens(&ahead[0].1).next().is_some_and(|label| label.offset > 0);
    let has_row_labels = has_corner && starts_with_zero && tokens(first_row).count() == cols + 1;
    // `0 1` is also a row, but no board has the row `0 1 2`: its 2 needs a mine beside the 0.
    if has_row_labels || cols >= 3 {
        lines.next()?;
    }
    Ok(has_row_labels)
}
