//! `board`: a board file of Metasweeper.
//!
//! Keys give the size and the mines. `[real]` is then the board, and `[view]` what a player saw.

use bbbv_core::Board;

use crate::ReadError;
use crate::definition::{self, Boards, Definition, Glimpse, Options, Reading, Writing};
use crate::grid::{Drawing, is_space};
use crate::keys::Keys;
use crate::lines::Lines;

pub(super) const DEFINITION: Definition = Definition {
    name: "board",
    extensions: &[],
    reading: Reading::Text { recognises: has_signature, open },
    writing: Writing::ReadOnly,
};

fn has_signature(glimpse: &Glimpse) -> bool {
    glimpse.lines.iter().any(|(_, line)| line.trim_start().starts_with("# MINESWEEPER-BOARD"))
}

fn open<'a>(mut lines: Lines<'a>, _: &Options) -> Result<Boards<'a>, ReadError> {
    let mut keys = Keys::new(&["rows", "columns", "mines"]);
    let start = loop {
        let end = lines.next_place();
        let Some(line) = lines.next()? else {
            return Err(end.error("there is no [real] section, so this is a position and no board"));
        };
        if line.text().trim_matches(is_space) == "[real]" {
            break line.place(0);
        }
        keys.note(line)?;
    };
    let size = keys.size("rows", "columns", start)?;
    let drawing = Drawing::read(&mut lines, size, "012345678*")?;
    drawing.expect_end(&mut lines)?;

    let board = Board::from_fn(size, |cell| drawing.symbol(cell) == b'*');
    keys.check_mines("mines", &board)?;
    drawing.check_numbers(&board)?;
    Ok(definition::only(board))
}
