//! The cell that play starts from.

use std::str::FromStr;

use bbbv_generate::{Board, Cell, FirstClick, Size, parse_count};

use crate::{Error, ErrorKind, Message, Result};

/// A cell as a user names it. It reads as `ROW,COL` from 0, or as `centre` or `center`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// This cell.
    At(Cell),
    /// The cell (rows/2, cols/2), rounded down, whatever the size.
    Centre,
}

impl Start {
    /// The cell on a board of `size`.
    pub fn on(self, size: Size) -> Cell {
        match self {
            Self::At(cell) => cell,
            Self::Centre => size.centre(),
        }
    }

    /// Where play starts on `board`: at the `given` cell, or else at the board's `own`, or else at
    /// its centre if that is a blank, as on boards that were made with the default rule.
    ///
    /// # Errors
    /// If there is none of these. Any other cell would judge a game that nobody plays.
    pub fn choose(given: Option<Self>, own: Option<Cell>, board: &Board) -> Result<Cell> {
        let named = given.map(|start| start.on(board.size())).or(own);
        named.or(Self::assumed(board)).ok_or_else(|| {
            let centre = board.size().centre();
            let facts =
                format!("the board has no start cell, and its centre, {centre}, is no blank");
            Error::new(ErrorKind::Usage, Message::new(facts))
                .then("; say where play starts, with <start=ROW,COL> or <start=centre>")
        })
    }

    /// The start of a board that has none, if one can be assumed.
    pub(crate) fn assumed(board: &Board) -> Option<Cell> {
        let centre = board.size().centre();
        FirstClick::Opening(centre).holds_on(board).then_some(centre)
    }
}

impl From<Cell> for Start {
    fn from(cell: Cell) -> Self {
        Self::At(cell)
    }
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if ["centre", "center"].iter().any(|name| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(Self::Centre);
        }
        let cell = text
            .split_once(',')
            .and_then(|(row, col)| Some(Cell::new(coordinate(row)?, coordinate(col)?)));
        cell.map(Self::At)
            .ok_or_else(|| Error::usage("expected ROW,COL counted from 0, such as 3,4, or centre"))
    }
}

fn coordinate(text: &str) -> Option<usize> {
    Some(parse_count(text.trim()).ok()?.try_into().unwrap_or(usize::MAX))
}

/// The rule that the settings `safe` and `opening` name, on boards of `size`.
pub(crate) fn first_click(
    safe: Option<Start>,
    opening: Option<Start>,
    size: Size,
) -> Result<Option<FirstClick>> {
    match (safe, opening) {
        (Some(_), Some(_)) => Err(Error::usage("give <safe> or <opening>, and not both")),
        (Some(start), None) => Ok(Some(FirstClick::Safe(start.on(size)))),
        (None, Some(start)) => Ok(Some(FirstClick::Opening(start.on(size)))),
        (None, None) => Ok(None),
    }
}
