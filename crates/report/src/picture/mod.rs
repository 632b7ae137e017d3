//! Pictures that show why a board has its 3BV.

mod detail;
mod overview;
mod page;
mod text;

use bbbv_generate::oracle::{self, Role};
use bbbv_generate::{Board, Cell, Size};

use crate::ImageFormat;
use crate::wording::{counted, grouped};

/// The colours of the numbers 1 to 8 in the original game.
const NUMBER_COLOURS: [u32; 8] =
    [0x0000ff, 0x008000, 0xff0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080];
/// Openings take these in turn. They only help the eye: outlines and numbers carry the meaning.
const OPENING_COLOURS: [u32; 4] = [0x0072b2, 0x009e73, 0xb5538c, 0x6b5bd2];

const MEANING: &str = "3BV is the fewest left clicks that clear the board.";
const OPENING: &str =
    "Opening: one click on any of its blanks reveals all of it, up to its border of numbers.";
const LONE: &str = "Lone cell: a number that no opening reveals, so it needs a click of its own.";

/// A board with its openings and lone cells worked out, ready to draw.
///
/// ```
/// let board = ".*../..../....".parse()?;
/// let text = bbbv_report::Picture::new(&board)?.text(false);
/// assert!(text.contains("3BV 2 = 1 opening + 1 lone cell"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    board: &'a Board,
    roles: Vec<Role>,
}

/// A board with more than [`Picture::MAX_CELLS`] cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {0} board is too large to draw; the limit is 25,000,000 cells")]
pub struct PictureError(Size);

impl<'a> Picture<'a> {
    /// The largest board that can be drawn, which takes about 700 MB.
    pub const MAX_CELLS: usize = 25_000_000;

    /// Works out what each cell is.
    pub fn new(board: &'a Board) -> Result<Self, PictureError> {
        if board.size().cells() > Self::MAX_CELLS {
            return Err(PictureError(board.size()));
        }
        Ok(Self { board, roles: oracle::roles(board) })
    }

    /// For example `3BV 13 = 2 openings + 11 lone cells`.
    pub fn caption(&self) -> String {
        let metrics = self.board.metrics();
        let (openings, lone) =
            (counted(metrics.openings, "opening"), counted(metrics.lone, "lone cell"));
        format!("3BV {} = {openings} + {lone}", grouped(metrics.bbbv))
    }

    /// The picture for a terminal, with ANSI colours or without. Boards of more than 100 rows or
    /// columns get only their caption.
    pub fn text(&self, colour: bool) -> String {
        text::draw(self, colour)
    }

    /// The bytes of an image. Boards of more than 100 rows or columns get an overview, with a
    /// patch of colour for each cell.
    pub fn render(&self, format: ImageFormat) -> Vec<u8> {
        if self.has_detail() { detail::scene(self) } else { overview::scene(self) }.render(format)
    }

    fn has_detail(&self) -> bool {
        self.size().rows().max(self.size().cols()) <= 100
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn role(&self, cell: Cell) -> Role {
        self.roles[self.size().index_of(cell)]
    }

    fn subtitle(&self) -> String {
        format!(
            "{} with {}. {MEANING}",
            self.size(),
            counted(self.board.mine_count() as u64, "mine")
        )
    }

    /// The openings that reveal the cell at `row`, `col`, ascending. Off the board there are none.
    fn openings_at(&self, row: isize, col: isize) -> Vec<u32> {
        let cell = Cell::new(row as usize, col as usize);
        if !self.size().contains(cell) {
            return Vec::new();
        }
        let opening =
            |cell| if let Role::Blank(opening) = self.role(cell) { Some(opening) } else { None };
        let mut found: Vec<_> =
            self.size().neighbours(cell).chain([cell]).filter_map(opening).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// For each opening, the blank nearest to its middle, where its number goes.
    fn label_cells(&self) -> Vec<Cell> {
        let mut openings: Vec<Vec<Cell>> = Vec::new();
        for (cell, role) in self.size().iter().zip(&self.roles) {
            if let &Role::Blank(opening) = role {
                openings.resize(openings.len().max(opening as usize + 1), Vec::new());
                openings[opening as usize].push(cell);
            }
        }
        let middle = |cells: Vec<Cell>| {
            let sum = cells.iter().fold((0, 0), |sum, cell| (sum.0 + cell.row, sum.1 + cell.col));
            let offset = |at: usize, sum: usize| ((at * cells.len()).abs_diff(sum) as u64).pow(2);
            cells
                .iter()
                .copied()
                .min_by_key(|cell| offset(cell.row, sum.0) + offset(cell.col, sum.1))
        };
        openings.into_iter().filter_map(middle).collect()
    }
}

fn opening_colour(opening: u32) -> u32 {
    OPENING_COLOURS[opening as usize % OPENING_COLOURS.len()]
}

/// `colour` mixed with white, keeping `percent` of it.
fn tint(colour: u32, percent: u32) -> u32 {
    let channel = |shift: u32| (255 - (255 - (colour >> shift & 255)) * percent / 100) << shift;
    channel(16) | channel(8) | channel(0)
}
