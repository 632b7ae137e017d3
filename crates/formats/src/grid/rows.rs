//! Reads the cells of one row, and passes over the lines between boards.

use super::cells::{Cells, Notation};
use super::gaps::Gaps;
use super::kind::Kind;
use super::passed::Passed;
use super::symbols::{Alphabet, not_a_cell, symbols_of};
use super::tokens::{Token, is_space, tokens};
use crate::ReadError;
use crate::counts::counted;
use crate::lines::{Line, Lines};

/// A row is read this far past its width, so that an error can say how long it is.
const OVERRUN: usize = 1 << 16;

/// How the rows of one file are written.
#[derive(Clone)]
pub(super) struct Rows {
    pub(super) alphabet: Alphabet,
    pub(super) notation: Option<Notation>,
    /// Whether each space is a safe cell. That needs a named mine.
    pub(super) spaces_are_cells: bool,
}

/// What lay between the last board and the next.
#[derive(Default)]
pub(super) struct Between {
    pub(super) passed: Passed,
    pub(super) gaps: Gaps,
}

impl Rows {
    pub(super) fn classify(&self, text: &str) -> Kind {
        match self.alphabet.classify(text) {
            Kind::Blank if self.spaces_are_cells && !text.is_empty() => Kind::Content,
            kind => kind,
        }
    }

    /// Passes over blank lines, comments and titles, and tells whether anything is left.
    pub(super) fn skip_to_content(
        &self,
        lines: &mut Lines,
        between: &mut Between,
    ) -> Result<bool, ReadError> {
        while let Some(line) = lines.next()? {
            match self.classify(&line.text()) {
                Kind::Content => {
                    lines.put_back();
                    return Ok(true);
                }
                Kind::Blank => between.gaps.note_blank(line),
                kind => between.passed.note(line, kind),
            }
        }
        Ok(false)
    }

    /// Adds a line's cells, if it is a row. Stops soon after `most`, which is then an error.
    pub(super) fn push(
        &self,
        cells: &mut Cells,
        line: Line,
        most: usize,
    ) -> Result<Kind, ReadError> {
        if !self.alphabet.has_mine()
            && cells.push_clean_row(line.bytes.trim_ascii_end(), line.number)
        {
            return Ok(Kind::Content);
        }
        let text = line.text();
        let kind = self.classify(&text);
        if kind != Kind::Content {
            return Ok(kind);
        }
        let mut all = tokens(&text);
        match (all.next(), all.next()) {
            _ if self.spaces_are_cells => self.push_run(cells, line, (0, &text), most)?,
            (Some(only), None) if !self.alphabet.is_one_cell(only.text) => {
                self.push_run(cells, line, (only.offset, only.text), most)?;
            }
            _ => self.push_tokens(cells, line, tokens(&text), most)?,
        }
        Ok(kind)
    }

    /// Adds cells that have no separator, and start `offset` characters into the line.
    fn push_run(
        &self,
        cells: &mut Cells,
        line: Line,
        (offset, run): (usize, &str),
        most: usize,
    ) -> Result<(), ReadError> {
        for (before, text) in symbols_of(run).take(most.saturating_add(OVERRUN)) {
            self.push_cell(cells, line, offset + before, text)?;
        }
        Ok(())
    }

    pub(super) fn push_tokens<'a>(
        &self,
        cells: &mut Cells,
        line: Line,
        all: impl Iterator<Item = Token<'a>>,
        most: usize,
    ) -> Result<(), ReadError> {
        for (at, token) in all.enumerate().take(most.saturating_add(OVERRUN)) {
            if at > 0 && token.marks > 1 {
                let cause = "the field before this one is empty; write 0 for a safe cell";
                return Err(line.place(token.offset).error(cause));
            }
            self.push_cell(cells, line, token.offset, token.text)?;
        }
        Ok(())
    }

    #[inline]
    fn push_cell(
        &self,
        cells: &mut Cells,
        line: Line,
        offset: usize,
        text: &str,
    ) -> Result<(), ReadError> {
        let Some(symbol) = self.alphabet.cell(text) else {
            return Err(not_a_cell(line.place(offset), text));
        };
        if self.alphabet.has_mine() && !symbol.is_mine() && !text.starts_with(is_space) {
            cells.note_safe_symbol(text);
        }
        cells.push(symbol, line.number, offset);
        Ok(())
    }

    /// The error for words where a row should be.
    pub(super) fn unexpected_words(&self, line: Line) -> ReadError {
        let text = line.text();
        let word = tokens(&text).find(|token| self.alphabet.cell(token.text).is_none());
        let (offset, word) = word.map_or((0, &*text), |token| (token.offset, token.text));
        not_a_cell(line.place(offset), word)
    }
}

/// The error for a row that started at cell `before` and has not `cols` cells.
pub(super) fn wrong_length(
    cells: &Cells,
    line: Line,
    before: usize,
    cols: usize,
    expected: &str,
) -> ReadError {
    let found = cells.len() - before;
    let end = || line.place(line.text().trim_end().chars().count());
    let place = if found > cols { cells.place(before + cols) } else { end() };
    let amount = if found >= cols + OVERRUN { "at least " } else { "" };
    place.error(format!("the row has {amount}{}, but {expected}", counted(found, "cell")))
}
