//! Grids that a game has written, with a known size and a fixed set of symbols.

use bbbv_core::{Board, Cell, Size};

use super::kind::{Kind, classify};
use super::tokens::is_space;
use crate::counts::counted;
use crate::error::quoted;
use crate::lines::Lines;
use crate::{Place, ReadError};

/// An ASCII symbol for each cell.
pub(crate) struct Drawing {
    size: Size,
    symbols: Vec<u8>,
    /// The line of each row.
    lines: Vec<u64>,
}

/// The ASCII for an emoji. The marks that make a digit a keycap have none.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{fe0f}' | '\u{20e3}' => None,
        '💣' => Some('*'),
        _ if is_space(c) => None,
        _ => Some(c),
    }
}

impl Drawing {
    /// Reads the next rows, whose cells must be among `allowed`.
    pub(crate) fn read(lines: &mut Lines, size: Size, allowed: &str) -> Result<Self, ReadError> {
        let mut drawing = Self { size, symbols: Vec::new(), lines: Vec::new() };
        while drawing.lines.len() < size.rows() {
            let end = lines.next_place();
            let Some(line) = lines.next()? else {
                let (promised, found) = (counted(size.rows(), "row"), drawing.lines.len());
                return Err(end.error(format!("the header says {promised}, but there are {found}")));
            };
            let (text, before) = (line.text(), drawing.symbols.len());
            for (at, c) in text.chars().enumerate() {
                let Some(symbol) = plain(c) else { continue };
                if !allowed.contains(symbol) {
                    let found = quoted(&c.to_string());
                    let cause = format!("{found} is not a cell; rows hold {allowed}");
                    return Err(line.place(at).error(cause));
                }
                drawing.symbols.push(symbol as u8);
            }
            match drawing.symbols.len() - before {
                0 => {}
                found if found == size.cols() => drawing.lines.push(line.number),
                found => {
                    let (found, cols) = (counted(found, "cell"), counted(size.cols(), "column"));
                    let cause = format!("the row has {found}, but the header says {cols}");
                    return Err(line.place(0).error(cause));
                }
            }
        }
        Ok(drawing)
    }

    /// Checks that what follows is the end of the file or another `[section]`.
    pub(crate) fn expect_end(&self, lines: &mut Lines) -> Result<(), ReadError> {
        while let Some(line) = lines.next()? {
            let text = line.text();
            if text.trim_start().starts_with('[') {
                break;
            }
            // JSMinesweeper ends its files with a line that says when it made them.
            let is_words = classify(&text) == Kind::Title && text.trim().contains(' ');
            if !is_words && !matches!(classify(&text), Kind::Blank | Kind::Comment) {
                let rows = counted(self.size.rows(), "row");
                return Err(line
                    .place(0)
                    .error(format!("the header says {rows}, but more follows")));
            }
        }
        Ok(())
    }

    pub(crate) fn symbol(&self, cell: Cell) -> u8 {
        self.symbols[self.size.index_of(cell)]
    }

    /// Checks that each digit counts the mines of `board` around it.
    pub(crate) fn check_numbers(&self, board: &Board) -> Result<(), ReadError> {
        for (cell, number) in self.size.iter().zip(board.numbers().flatten()) {
            let symbol = self.symbol(cell);
            if symbol.is_ascii_digit() && symbol - b'0' != number {
                let place = Place::Text { line: self.lines[cell.row], column: cell.col as u64 + 1 };
                let (shown, mines) = (char::from(symbol), counted(number, "mine"));
                return Err(place.error(format!("cell {cell} says {shown} but touches {mines}")));
            }
        }
        Ok(())
    }
}
