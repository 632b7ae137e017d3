//! `mine`: a game exported by JSMinesweeper.
//!
//! After `WIDTHxHEIGHTxMINES`, a digit is an open cell, `H` a closed one, `F` a flag, and `?` a
//! closed cell that holds a mine.

use bbbv_core::{Board, Size};

use crate::counts::counted;
use crate::definition::{self, Boards, Definition, Options, Reading, Writing};
use crate::grid::{Drawing, Kind, classify, is_space};
use crate::lines::Lines;
use crate::{Place, ReadError};

pub(super) const DEFINITION: Definition = Definition {
    name: "mine",
    extensions: &[],
    reading: Reading::Text { recognises: |glimpse| header(glimpse.line()).is_some(), open },
    writing: Writing::ReadOnly,
};

/// The width, the height and the mines.
pub(crate) fn header(line: &str) -> Option<[usize; 3]> {
    let numbers = line.trim_matches(is_space).split('x').map(|number| number.parse().ok());
    numbers.collect::<Option<Vec<usize>>>()?.try_into().ok()
}

fn open<'a>(mut lines: Lines<'a>, _: &Options) -> Result<Boards<'a>, ReadError> {
    let (place, [cols, rows, mines]) = first_line(&mut lines)?;
    let size = Size::new(rows, cols).map_err(|error| place.error(error))?;
    let drawing = Drawing::read(&mut lines, size, "012345678HF?")?;
    drawing.expect_end(&mut lines)?;

    let board = Board::from_fn(size, |cell| matches!(drawing.symbol(cell), b'?' | b'F'));
    if board.mine_count() != mines {
        return Err(place.error(format!(
            "the header says {}, but ? and F mark {}, so this is a position and not a whole board",
            counted(mines, "mine"),
            board.mine_count()
        )));
    }
    drawing.check_numbers(&board)?;
    Ok(definition::only(board))
}

fn first_line(lines: &mut Lines) -> Result<(Place, [usize; 3]), ReadError> {
    let cause = "expected a first line such as 30x16x99";
    while let Some(line) = lines.next()? {
        let text = line.text();
        if let Some(numbers) = header(&text) {
            return Ok((line.place(0), numbers));
        }
        if classify(&text) == Kind::Content {
            return Err(line.place(0).error(cause));
        }
    }
    Err(lines.next_place().error(cause))
}
