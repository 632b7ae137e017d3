//! What the formats with a record for each board share.

mod field;
pub(crate) mod json;
mod origin;
mod table_writer;

use bbbv_core::Board;

use crate::definition::{Limit, Notes};
use crate::grid::{self, Alphabet};
use crate::lines::LINE_ROOM;
use crate::table::{Row, Value};
use crate::{Place, ReadError, Remedy};
pub use field::{Columns, Field};
pub use origin::Origin;
pub use table_writer::TableWriter;

pub(crate) const LIMIT: Limit = Limit {
    allows: |size| size.cells() + size.rows() <= LINE_ROOM,
    words: "about 16 million cells",
};

/// The columns that every record starts with: the size, the mines, and 3BV with its parts.
pub fn figures(board: &Board) -> Columns {
    let metrics = board.metrics();
    let figures = [
        ("rows", board.size().rows() as u64),
        ("cols", board.size().cols() as u64),
        ("mines", board.mine_count() as u64),
        ("bbbv", metrics.bbbv),
        ("openings", metrics.openings),
        ("lone", metrics.lone),
        ("islands", metrics.islands),
    ];
    figures.into_iter().map(|(name, count)| (name, Field::Count(count))).collect()
}

/// A record that has been read: a row of a table, or a JSON object.
pub(crate) trait Record {
    /// Whether it has such a column, even an empty one.
    fn has(&self, name: &str) -> bool;

    /// The field of that name, unless it is missing or empty.
    fn get<'a>(&'a self, name: &'a str) -> Option<Value<'a>>;
}

impl Record for Row {
    fn has(&self, name: &str) -> bool {
        self.has(name)
    }

    fn get<'a>(&'a self, name: &'a str) -> Option<Value<'a>> {
        self.get(name)
    }
}

pub(crate) fn no_board(place: Place) -> ReadError {
    place.error("these records have no `board` field").mended_by(Remedy::KeepBoards)
}

pub(crate) fn board_of_picture(
    picture: &str,
    place: Place,
    alphabet: &Alphabet,
) -> Result<Board, ReadError> {
    grid::pictures::parse(picture, place, alphabet).map_err(|error| error.within("board", place))
}

/// Checks a board against the figures that its record states, and notes where it came from. Other
/// figures, such as its 3BV, follow from the board and are not read.
pub(crate) fn check(
    board: &Board,
    record: &impl Record,
    notes: &mut Notes,
) -> Result<(), ReadError> {
    let size = board.size();
    let figures = [("rows", size.rows()), ("cols", size.cols()), ("mines", board.mine_count())];
    for (name, found) in figures {
        let Some(field) = record.get(name) else { continue };
        let stated = field.whole()?;
        if stated != found as u64 {
            return Err(field
                .place
                .error(format!("`{name}` is {stated}, but the board has {found}")));
        }
    }
    notes.origin = Origin::read(record, board, &mut notes.warnings)?;
    Ok(())
}
