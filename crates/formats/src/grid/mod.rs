//! Boards that are drawn row by row: `matrix`, `numbers` and `stars`, as text or as lists.
//!
//! `tokens` splits a line, `symbols` reads its cells, and `kind` tells rows from titles. `headed`
//! and `bare` read a board with a header and without one, and `layout` chooses between them.
//! `passed` and `gaps` make sure that no line and no space that could hold cells is lost in silence.

mod bare;
mod cells;
mod clean;
mod drawing;
mod gaps;
mod headed;
mod kind;
mod layout;
mod lists;
mod passed;
pub(crate) mod pictures;
mod rows;
mod symbols;
mod tokens;
pub(crate) mod write;

use crate::definition::{Boards, Options};
use crate::lines::Lines;
use crate::{ReadError, detect};
pub(crate) use cells::Notation;
pub(crate) use drawing::Drawing;
pub(crate) use kind::{Kind, classify};
pub(crate) use lists::Lists;
pub(crate) use symbols::Alphabet;
pub use symbols::{MineSymbol, MineSymbolError};
pub(crate) use tokens::{is_space, tokens};
pub use write::write_bare_numbers;

/// The boards of a text in this `notation`, or in whichever their cells prove to be.
pub(crate) fn open<'a>(
    mut lines: Lines<'a>,
    options: &Options,
    notation: Option<Notation>,
) -> Result<Boards<'a>, ReadError> {
    let alphabet = options.alphabet.clone();
    // A named mine leaves only two kinds of cell, whatever the notation.
    let notation = notation.filter(|_| !alphabet.has_mine());
    for glimpse in detect::glimpses(&detect::start(&mut lines)?) {
        if lists::starts_list(glimpse.line()) {
            let mut lists = Lists::new(alphabet, notation);
            return Ok(Box::new(move |_| lists.next(&mut lines)));
        }
    }
    if pictures::are_next(&mut lines, &alphabet)? {
        return Ok(Box::new(move |_| pictures::next(&mut lines, &alphabet)));
    }
    let mut grids = layout::open(&mut lines, alphabet, notation, options.header)?;
    Ok(Box::new(move |notes| grids.next(&mut lines, &mut notes.warnings)))
}
