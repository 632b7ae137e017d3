//! Reads grids that each follow a line of `rows cols`, or of `rows cols mines`.

use bbbv_core::{Board, Size};

use super::cells::{Cells, Notation};
use super::clean::CleanBoards;
use super::kind::Kind;
use super::rows::{Between, Rows, wrong_length};
use super::symbols::Symbol;
use super::tokens::{integer, is_space, tokens};
use crate::counts::counted;
use crate::error::quoted;
use crate::lines::{LINE_LIMIT, Line, Lines};
use crate::{Place, ReadError, Remedy};

/// The boards of one file.
pub(super) struct Headed {
    rows: Rows,
    between: Between,
    /// Whether the first header's line had more on it than the size.
    has_long_headers: Option<bool>,
    has_ended: bool,
    /// The size of the last board, and once two in a row have had it, a quick reader for more.
    last_size: Option<Size>,
    clean: Option<CleanBoards>,
}

struct Header {
    size: Size,
    /// The mines that it states, and where.
    mines: Option<(usize, Place)>,
}

impl Headed {
    pub(super) fn new(rows: Rows, between: Between) -> Self {
        Self {
            rows,
            between,
            has_long_headers: None,
            has_ended: false,
            last_size: None,
            clean: None,
        }
    }

    /// `lines` stands at a header, or at the end.
    pub(super) fn next(
        &mut self,
        lines: &mut Lines,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Board>, ReadError> {
        if self.has_ended {
            return Ok(None);
        }
        if let Some(clean) = &self.clean
            && let Some(board) = clean.next(lines)?
        {
            self.between.passed.dismiss(warnings);
            return Ok(Some(board));
        }
        let mut cells = Cells::default();
        let Header { size, mines } = self.header(lines, &mut cells)?;
        self.between.passed.dismiss(warnings);
        let in_digits = match self.body(lines, size, &mut cells) {
            Ok(in_digits) => in_digits,
            // A row that was taken for a comment is the likelier cause.
            Err(error) => return self.between.passed.check(size.cols()).and(Err(error)),
        };
        self.check_what_follows(lines, size, in_digits, warnings)?;
        self.between.passed.dismiss(warnings);
        let board = cells.into_board(size, self.rows.notation, warnings)?;
        if let Some((stated, place)) = mines.filter(|&(stated, _)| stated != board.mine_count()) {
            let (stated, found) = (counted(stated, "mine"), board.mine_count());
            return Err(place.error(format!("the header says {stated}, but the board has {found}")));
        }
        self.expect_more_of(size);
        Ok(Some(board))
    }

    fn expect_more_of(&mut self, size: Size) {
        let is_matrix = !self.rows.alphabet.has_mine()
            && matches!(self.rows.notation, None | Some(Notation::Matrix));
        let is_new = self.clean.as_ref().is_none_or(|clean| clean.size != size);
        if self.last_size.replace(size) == Some(size) && is_matrix && is_new {
            self.clean = CleanBoards::new(size);
        }
    }

    fn header(&mut self, lines: &mut Lines, cells: &mut Cells) -> Result<Header, ReadError> {
        let end = lines.next_place();
        let line = lines.next()?.ok_or_else(|| end.error("expected a `rows cols` header"))?;
        let text = line.text();
        let Some((rows, cols)) = dimensions(&text) else {
            let cause = format!("expected a `rows cols` header, but found {}", quoted(&text));
            return Err(line.place(0).error(cause));
        };
        let size = Size::new(rows, cols).map_err(|error| line.place(0).error(error))?;
        let is_comment =
            |text: &str| text.starts_with('#') && !self.rows.alphabet.is_named_mine(text);
        let rest = tokens(&text).skip(2).take_while(|token| !is_comment(token.text));
        let first_two: Vec<_> = rest.clone().take(2).collect();
        self.has_long_headers.get_or_insert(!first_two.is_empty());
        if let [only] = first_two[..]
            && size.cells() > 1
            && let Some(mines) = integer(only.text).and_then(|mines| usize::try_from(mines).ok())
        {
            return Ok(Header { size, mines: Some((mines, line.place(only.offset))) });
        }
        self.rows.push_tokens(cells, line, rest, size.cells())?;
        if cells.len() != 0 && cells.len() != size.cells() {
            let cause = "the line must end, or hold the number of mines or the whole board";
            return Err(cells.place(0).error(format!("after `{rows} {cols}` {cause}")));
        }
        Ok(Header { size, mines: None })
    }

    /// Reads the rows, and tells whether they were written in digits.
    fn body(
        &mut self,
        lines: &mut Lines,
        size: Size,
        cells: &mut Cells,
    ) -> Result<bool, ReadError> {
        let mut in_digits = true;
        lines.limit = LINE_LIMIT.saturating_add(size.cells().saturating_mul(4));
        while cells.len() < size.cells() {
            let (before, end) = (cells.len(), lines.next_place());
            let rows = before / size.cols();
            let Some(line) = lines.next()? else {
                let (promised, found) = (counted(size.rows(), "row"), counted(rows, "row"));
                let cause = format!("the header says {promised}, but the board ends after {found}");
                return Err(end.error(cause));
            };
            // A judge's reader also takes all the cells on one line.
            let most = if rows == 0 { size.cells() } else { size.cols() };
            match self.rows.push(cells, line, most)? {
                Kind::Content => {}
                Kind::Blank if self.rows.spaces_are_cells => {}
                Kind::Title if rows > 0 => return Err(self.rows.unexpected_words(line)),
                kind => {
                    self.between.passed.note(line, kind);
                    continue;
                }
            }
            // Editors strip the spaces at the end of a line.
            while self.rows.spaces_are_cells && cells.len() < before + size.cols() {
                cells.push(Symbol::Count(0), line.number, cells.len() - before);
            }
            in_digits &= !line.bytes.starts_with(b".") && !line.bytes.starts_with(b"*");
            let found = cells.len() - before;
            if found != size.cols() && found != most {
                return Err(wrong_row(cells, line, before, size));
            }
        }
        lines.limit = LINE_LIMIT;
        Ok(in_digits)
    }

    /// Looks ahead, so that a board with a row too many gives an error and no result.
    fn check_what_follows(
        &mut self,
        lines: &mut Lines,
        size: Size,
        in_digits: bool,
        warnings: &mut Vec<String>,
    ) -> Result<(), ReadError> {
        self.has_ended = !self.rows.skip_to_content(lines, &mut self.between)?;
        let Some(line) = lines.next()? else { return Ok(()) };
        let (text, place) = (line.text(), line.place(0));
        let is_alone = tokens(&text).nth(2).is_none_or(|token| token.text.starts_with('#'));
        match dimensions(&text) {
            // `0 0` ends a file, unless it could be a row of this board.
            Some((0, 0)) if is_alone && !(in_digits && size.cols() == 2) => {
                self.has_ended = true;
                if self.rows.skip_to_content(lines, &mut self.between)? {
                    warnings.push(format!("{place}: `0 0` ends the file; the rest was not read"));
                }
            }
            Some((1.., 1..)) if is_alone || self.has_long_headers == Some(true) => lines.put_back(),
            _ => {
                return Err(place.error(format!(
                    "the header says {}, but more follows, and it is not another board's header",
                    counted(size.rows(), "row")
                )));
            }
        }
        Ok(())
    }
}

/// The error for a row that started at cell `before`, and does not fit the header.
fn wrong_row(cells: &Cells, line: Line, before: usize, size: Size) -> ReadError {
    let text = line.text();
    let expected = format!("the header says {}", counted(size.cols(), "column"));
    if text.chars().count() == size.cols() && text.contains(is_space) && !text.contains(['0', '.'])
    {
        let expected = format!("{expected}; its spaces could be safe cells");
        return wrong_length(cells, line, before, size.cols(), &expected)
            .mended_by(Remedy::NameMine);
    }
    let is_swapped = before == 0 && cells.len() == size.rows();
    let hint = if is_swapped { "; are its rows and columns swapped?" } else { "" };
    wrong_length(cells, line, before, size.cols(), &format!("{expected}{hint}"))
}

/// The first two tokens, if they are whole numbers.
fn dimensions(line: &str) -> Option<(usize, usize)> {
    let mut numbers = tokens(line).map(|token| usize::try_from(integer(token.text)?).ok());
    numbers.next()?.zip(numbers.next()?)
}
