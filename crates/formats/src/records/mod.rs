//! What the formats with a record for each board share.

mod field;
pub(crate) mod json;
mod origin;
mod table_writer;

use bbbv_core::Board;

use crate::definition::{Limit, Notes, Options};
use crate::grid::{self, is_space};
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
pub trait Fields {
    /// Whether it has such a column, even an empty one.
    fn has(&self, name: &str) -> bool;

    /// The field of that name, unless it is missing or empty.
    fn get<'a>(&'a self, name: &'a str) -> Option<Value<'a>>;

    /// Where it starts.
    fn place(&self) -> Place;

    /// The field of that name.
    ///
    /// # Errors
    /// If it is missing or empty.
    fn require<'a>(&'a self, name: &'a str) -> Result<Value<'a>, ReadError> {
        self.get(name).ok_or_else(|| self.place().error(format!("the record has no `{name}`")))
    }

    /// The column with the method that made the board. In a rank, `method` is that of the rank.
    fn method_column(&self) -> &'static str {
        if self.has("p_at_most") { "board_method" } else { "method" }
    }
}

/// Makes the board of a record that has a `seed` and an `index` in its place.
pub(crate) type Maker = Box<dyn FnMut(&dyn Fields) -> Result<Board, ReadError>>;

impl Fields for Row {
    fn place(&self) -> Place {
        self.place()
    }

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

/// The board of a record that has no `board` field.
pub(crate) fn remade(record: &impl Fields, notes: &mut Notes) -> Result<Board, ReadError> {
    match &mut notes.maker {
        Some(make) if record.get("seed").is_some() && record.has("index") => make(record),
        _ => Err(no_board(record.place())),
    }
}

/// The board in the `text` of a field that stands at `place`.
pub(crate) fn board_of_field(
    text: &str,
    place: Place,
    options: &Options,
    notes: &mut Notes,
) -> Result<Board, ReadError> {
    // The form that bbbv writes, many times as fast.
    let has_gaps = text.contains('/') && text.contains(is_space);
    if let Some(board) = text.parse().ok().filter(|_| options.alphabet.mine.is_none() && !has_gaps)
    {
        return Ok(board);
    }
    let grid = grid::of_field(text, &options.rules());
    let board = grid.and_then(|grid| options.alphabet.board(grid, &mut notes.warnings));
    board.map_err(|error| error.within("board", place))
}

/// Checks the `figures` of the board or position, which is `what`, against those that `record` states.
pub(crate) fn check_figures<const N: usize>(
    record: &impl Fields,
    what: &str,
    figures: [(&str, usize); N],
) -> Result<(), ReadError> {
    for (name, found) in figures {
        let Some(field) = record.get(name) else { continue };
        let stated = field.whole()?;
        if stated != found as u64 {
            return Err(field
                .place
                .error(format!("`{name}` is {stated}, but the {what} has {found}")));
        }
    }
    Ok(())
}

/// Checks a board against the figures that its record states, and notes where it came from. Other
/// figures, such as its 3BV, follow from the board and are not read.
pub(crate) fn check(
    board: &Board,
    record: &impl Fields,
    notes: &mut Notes,
) -> Result<(), ReadError> {
    let size = board.size();
    let figures = [("rows", size.rows()), ("cols", size.cols()), ("mines", board.mine_count())];
    check_figures(record, "board", figures)?;
    notes.origin = Origin::read(record, board, &mut notes.warnings)?;
    Ok(())
}
