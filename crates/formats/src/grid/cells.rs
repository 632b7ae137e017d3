//! Collects the cells of one board, and works out which of them are mines.

use bbbv_core::bits::{self, BitString};
use bbbv_core::{Board, Size};

use super::clean;
use super::symbols::Symbol;
use crate::counts::counted;
use crate::error::quoted;
use crate::{Place, ReadError, Remedy};

/// What the symbols of a grid mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Matrix,
    Numbers,
    Stars,
}

/// Evenly spaced cells on one line. These let a count that proves wrong be named by its place.
struct Stretch {
    first_cell: usize,
    line: u64,
    offset: usize,
    pitch: usize,
}

/// Past this many stretches, a wrong count is placed by the last one.
const MAX_STRETCHES: usize = 1 << 18;

/// The cells so far. Whether a 1 is a mine or a count is known only at the end.
#[derive(Default)]
pub(super) struct Cells {
    ones: BitString,
    /// Stars and nines. This and the next stay empty for a matrix.
    marks: BitString,
    /// Counts from 2 up, two to a byte.
    higher: Vec<u8>,
    has_ones: bool,
    has_nines: bool,
    /// Whether `push` has met a 0 or a dot.
    has_zeros: bool,
    /// The first `?`, and how many there are.
    queries: Option<(Place, usize)>,
    /// With a named mine, the first few other symbols, digits aside.
    safe_symbols: Vec<String>,
    stretches: Vec<Stretch>,
}

impl Cells {
    pub(super) fn len(&self) -> usize {
        self.ones.len()
    }

    pub(super) fn push(&mut self, symbol: Symbol, line: u64, offset: usize) {
        let index = self.len();
        self.remember_place(line, offset);
        self.ones.push(u64::from(symbol == Symbol::Count(1)), 1);
        match symbol {
            Symbol::Count(0) => self.has_zeros = true,
            Symbol::Query => {
                let place = Place::Text { line, column: offset as u64 + 1 };
                self.queries.get_or_insert((place, 0)).1 += 1;
            }
            Symbol::Count(1) => self.has_ones = true,
            Symbol::Count(count) => {
                self.higher.resize(index / 2 + 1, 0);
                self.higher[index / 2] |= count << (index % 2 * 4);
            }
            Symbol::Star | Symbol::Nine => {
                self.has_nines |= symbol == Symbol::Nine;
                self.marks.resize(index);
                self.marks.push(1, 1);
            }
        }
    }

    pub(super) fn note_safe_symbol(&mut self, text: &str) {
        let is_digit = text.starts_with(|c: char| c.is_ascii_digit());
        if !is_digit && self.safe_symbols.len() < 4 && !self.safe_symbols.iter().any(|s| s == text)
        {
            self.safe_symbols.push(text.to_owned());
        }
    }

    /// Whether there are stars, and nothing that is plainly safe.
    pub(super) fn has_only_stars(&self) -> bool {
        !self.marks.is_empty() && !self.has_zeros && self.queries.is_none()
    }

    /// The fast path: takes a line of 0s and 1s with single spaces, or leaves all as it was.
    pub(super) fn push_clean_row(&mut self, bytes: &[u8], line: u64) -> bool {
        let ((chunks, tail), mut padded) = (bytes.as_chunks::<128>(), clean::ZEROS);
        padded.as_flattened_mut()[..tail.len()].copy_from_slice(tail);
        let (start, mut any) = (self.len(), 0);
        let whole = chunks.iter().map(|chunk| (&chunk[..], 64));
        for (text, cells) in whole.chain([(padded.as_flattened(), tail.len().div_ceil(2))]) {
            let packed = clean::pack(text, clean::ZEROS.as_flattened());
            let Some(packed) = packed.filter(|_| !bytes.is_empty()) else {
                self.ones.resize(start);
                return false;
            };
            self.ones.push(packed, cells);
            any |= packed;
        }
        self.has_ones |= any != 0;
        if self.stretches.len() < MAX_STRETCHES {
            self.stretches.push(Stretch { first_cell: start, line, offset: 0, pitch: 2 });
        }
        true
    }

    fn remember_place(&mut self, line: u64, offset: usize) {
        let index = self.len();
        if let Some(last) = self.stretches.last_mut().filter(|last| last.line == line) {
            if index == last.first_cell + 1 {
                last.pitch = offset - last.offset;
            }
            if offset == last.offset + last.pitch * (index - last.first_cell) {
                return;
            }
        }
        if self.stretches.len() < MAX_STRETCHES {
            self.stretches.push(Stretch { first_cell: index, line, offset, pitch: 0 });
        }
    }

    /// Where the cell at `index` stood in the text.
    pub(super) fn place(&self, index: usize) -> Place {
        let after = self.stretches.partition_point(|stretch| stretch.first_cell <= index);
        self.stretches[..after].last().map_or(Place::START, |stretch| {
            let offset = stretch.offset + stretch.pitch * (index - stretch.first_cell);
            Place::Text { line: stretch.line, column: offset as u64 + 1 }
        })
    }

    /// The board, read in the `notation` if one was named. There must be `size.cells()` cells.
    pub(super) fn into_board(
        self,
        size: Size,
        notation: Option<Notation>,
        warnings: &mut Vec<String>,
    ) -> Result<Board, ReadError> {
        if self.safe_symbols.len() > 1 {
            let symbols = self.safe_symbols.iter().map(|symbol| quoted(symbol)).collect::<Vec<_>>();
            warnings.push(format!(
                "{}: {} were all read as safe",
                self.place(0),
                symbols.join(", ")
            ));
        }
        let (queries, has_ones) = (self.queries, self.has_ones);
        let board = self.interpret(size, notation);
        let Some((place, count)) = queries else { return board };
        board
            .ok()
            .filter(|board| count + board.mine_count() == size.cells() && !has_ones)
            .ok_or_else(|| {
                let cause = "\"?\" is a safe cell only among *; here it could be a closed cell";
                place.error(cause).mended_by(Remedy::NameMine)
            })
    }

    fn interpret(mut self, size: Size, notation: Option<Notation>) -> Result<Board, ReadError> {
        let has_marks = !self.marks.is_empty();
        let ones = Board::from_words(size, std::mem::take(&mut self.ones).into_words());
        let is_matrix = !has_marks && self.higher.is_empty();
        if is_matrix && matches!(notation, None | Some(Notation::Matrix)) {
            return Ok(ones);
        }
        let board = Board::from_words(size, std::mem::take(&mut self.marks).into_words());
        let is_stars = !self.has_ones && !self.has_nines && self.higher.is_empty();
        if is_stars && matches!(notation, None | Some(Notation::Stars)) {
            return Ok(board);
        }

        let written = |index: usize| {
            let higher = self.higher.get(index / 2).map_or(0, |pair| pair >> (index % 2 * 4) & 15);
            higher + u8::from(bits::get(ones.words(), index))
        };
        let first = |test: &dyn Fn(usize) -> bool| (0..size.cells()).find(|&index| test(index));
        let is_mark = |index: usize| bits::get(board.words(), index);
        if notation == Some(Notation::Stars) {
            let index = first(&|index| written(index) > 0 || self.has_nines && is_mark(index));
            return Err(self.place(index.unwrap_or(0)).error("stars are written in * and . alone"));
        }
        if notation == Some(Notation::Matrix) || notation.is_none() && !has_marks {
            let index = first(&|index| written(index) > 1 || is_mark(index)).unwrap_or(0);
            let cause = "a matrix holds only 0 and 1, and a grid of counts needs 9 for its mines";
            let error = self.place(index).error(format!("cell {}: {cause}", size.cell_at(index)));
            return Err(error.mended_by(Remedy::NameMine));
        }
        let wrong =
            |&(index, number): &(usize, u8)| number != Board::MINE && number != written(index);
        let Some((index, number)) = board.numbers().flatten().enumerate().find(wrong) else {
            return Ok(board);
        };
        Err(self.place(index).error(format!(
            "read as a grid of counts, cell {} says {} but touches {}",
            size.cell_at(index),
            written(index),
            counted(number, "mine")
        )))
    }
}
