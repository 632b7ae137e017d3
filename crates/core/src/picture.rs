//! Boards as pictures in `*` and `.`.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::bits::BitString;
use crate::{Board, Size, SizeError};

/// Why a text is not a picture of a board. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character other than `*` and `.`.
    #[error("cell {cell} is {found:?}; write `*` for a mine and `.` for a safe cell")]
    #[non_exhaustive]
    Character {
        /// Where it stands.
        cell: crate::Cell,
        /// The character.
        found: char,
    },
    /// A row whose length differs from the first row's.
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// No cells, or too many.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// Reads rows of `*` (a mine) and `.`, separated by `/` or white space.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lines = text.split(|c: char| c == '/' || c.is_whitespace()).filter(|l| !l.is_empty());
        let (mut rows, mut cols) = (0, 0);
        let mut mines = BitString::default();
        for (row, line) in lines.enumerate() {
            for (col, found) in line.chars().enumerate() {
                if !matches!(found, '*' | '.') {
                    let cell = crate::Cell::new(row, col);
                    return Err(ParseBoardError::Character { cell, found });
                }
                mines.push(u64::from(found == '*'), 1);
            }
            if row > 0 && line.len() != cols {
                return Err(ParseBoardError::Ragged { row, found: line.len(), expected: cols });
            }
            (rows, cols) = (row + 1, line.len());
        }
        Ok(Board::from_words(Size::new(rows, cols)?, mines.into_words()))
    }
}

/// Writes the rows joined by `/`, or with `{:#}` one to a line.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if f.alternate() { '\n' } else { '/' };
        let mut pending = String::new();
        for cell in self.size().iter() {
            if cell.col == 0 && cell.row > 0 {
                pending.write_char(separator)?;
            }
            pending.push(if self.is_mine(cell) { '*' } else { '.' });
            // A call to the formatter costs far more than a cell does.
            if pending.len() >= 4096 {
                f.write_str(&pending)?;
                pending.clear();
            }
        }
        f.write_str(&pending)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
