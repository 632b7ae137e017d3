//! What a player sees in each cell of a grid.

use bbbv_core::{Cell, Seen, Size};

use super::count;
use crate::error::quoted;
use crate::grid::{Alphabet, CellSymbol, GAP, Grid, Role};
use crate::{Place, ReadError, Remedy};

/// The numbers are Metasweeper's codes for a closed cell, a question mark and a wrong flag.
const CLOSED: [&str; 10] = ["?", "#", "U", "H", "u", "h", "❓", "10", "12", "14"];
/// -2 is our own code in arrays, and 11, 15 and 16 are Metasweeper's for a flag and for the mines that a
/// lost game shows.
const FLAGS: [&str; 8] = ["F", "f", "!", "🚩", "-2", "11", "15", "16"];
const MINES: [&str; 2] = ["*", "💣"];
/// These are closed, unless another symbol could be.
const SQUARES: [&str; 5] = ["⬜", "⬛", "■", "□", "▓"];
/// Some people mean a closed cell by these, and some a zero.
const EITHER: [&str; 3] = [".", "-", "_"];

/// A position whose file may not have given its total of mines.
pub(crate) struct View {
    pub(crate) start: Place,
    pub(crate) size: Size,
    pub(crate) cells: Vec<Seen>,
    pub(crate) mines: Option<usize>,
}

impl View {
    /// That of a grid whose symbols look as `seen` says.
    pub(crate) fn of(grid: &Grid, seen: impl Fn(&str) -> Seen) -> Self {
        let cells = grid.map(seen).collect();
        let mines = grid.stated_mines.map(|(mines, _)| mines);
        Self { start: grid.start, size: grid.size(), cells, mines }
    }
}

#[derive(Clone, Default)]
pub(crate) struct PositionAlphabet {
    pub(crate) closed: Option<CellSymbol>,
}

impl PositionAlphabet {
    /// How `symbol` looks in a grid that has those `among`, unless that is in doubt.
    fn seen(&self, symbol: &str, among: &[&str]) -> Option<Seen> {
        if Some(symbol) == self.named() || CLOSED.contains(&symbol) {
            return Some(Seen::Closed);
        }
        if FLAGS.contains(&symbol) {
            return Some(Seen::Flag);
        }
        match symbol {
            GAP => Some(Seen::Open(0)),
            _ if MINES.contains(&symbol) => Some(Seen::Mine),
            // Where 10 is a closed cell, -1 is a mine.
            "-1" => Some(if among.contains(&"10") { Seen::Mine } else { Seen::Closed }),
            _ if count(symbol).is_some() => count(symbol).map(Seen::Open),
            _ if self.closed.is_some() => Some(Seen::Open(0)),
            _ => zero_or_closed(symbol, among),
        }
    }

    pub(crate) fn view(&self, grid: &Grid) -> Result<View, ReadError> {
        let symbols = grid.symbols();
        if let Some(&unclear) = symbols.iter().find(|one| self.seen(one, &symbols).is_none()) {
            let cause = format!("{} could be a closed cell or a zero", quoted(unclear));
            let place = grid.first(|symbol| symbol == unclear);
            return Err(place.error(cause).mended_by(Remedy::NameClosed));
        }
        Ok(View::of(grid, |symbol| self.seen(symbol, &symbols).unwrap_or(Seen::Closed)))
    }
}

/// A square or one of [`EITHER`] is whichever of the two has no other symbol.
fn zero_or_closed(symbol: &str, among: &[&str]) -> Option<Seen> {
    let has_closed = among.iter().any(|other| CLOSED.contains(other) || *other == "-1");
    let has_zero = among.contains(&"0") || among.contains(&GAP);
    let mut unclear = among.to_vec();
    unclear.retain(|other| EITHER.contains(other) || SQUARES.contains(other));
    unclear.sort_unstable();
    let is_closed = match (has_closed, has_zero, &unclear[..]) {
        (true, false, [_]) if EITHER.contains(&symbol) => false,
        (false, true, [_]) => true,
        (_, true, [_]) | (false, _, [_]) if SQUARES.contains(&symbol) => true,
        // A hyphen is usually closed, and a dot beside it a zero.
        (false, false, ["-"] | ["-", "."]) => symbol == "-",
        _ => return None,
    };
    Some(if is_closed { Seen::Closed } else { Seen::Open(0) })
}

impl Alphabet for PositionAlphabet {
    fn named(&self) -> Option<&str> {
        self.closed.as_ref().map(|closed| &*closed.0)
    }

    fn knows(&self, symbol: &str) -> bool {
        let usual = [&CLOSED[..], &FLAGS, &MINES, &SQUARES, &EITHER, &["-1"]];
        count(symbol).is_some()
            || usual.iter().any(|some| some.contains(&symbol))
            || Some(symbol) == self.named()
    }

    fn check(&self, symbol: &str, place: Place) -> Result<(), ReadError> {
        if symbol == GAP || self.knows(symbol) {
            return Ok(());
        }
        let usual = "the usual ones are 0 to 8, ? for a closed cell and F for a flag";
        Err(place
            .error(format!("{} is not a cell; {usual}", quoted(symbol)))
            .mended_by(Remedy::NameClosed))
    }

    fn role(&self, symbol: &str, among: &[&str]) -> Role {
        match self.seen(symbol, among) {
            Some(Seen::Open(0)) => Role::Zero,
            Some(Seen::Open(_)) => Role::Number,
            // Were a symbol in doubt a zero, no gap would be a cell.
            _ => Role::Hidden,
        }
    }

    fn presumes_gaps(&self) -> bool {
        false
    }

    fn validate(&self, grid: Grid) -> Result<(), ReadError> {
        let View { size, cells, .. } = self.view(&grid)?;
        let is_closed = |cell: &Cell| !matches!(cells[size.index_of(*cell)], Seen::Open(_));
        for (index, cell) in size.iter().enumerate() {
            let room = size.neighbours(cell).filter(is_closed).count();
            if matches!(cells[index], Seen::Open(count) if usize::from(count) > room) {
                return Err(grid.place(index).error("this number has too few closed neighbours"));
            }
        }
        Ok(())
    }
}
