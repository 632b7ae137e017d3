//! Makes a failing input smaller, for as long as it still fails.

use std::ops::Range;

use bbbv_generate::{Board, Cell, Size};

use crate::{CaseResult, JudgeError, Verdict};

/// Shrinking stops after this many runs, where a time-out counts as [`TIMEOUT_COST`].
const SHRINK_BUDGET: u32 = 4000;
const TIMEOUT_COST: u32 = 100;

/// What a step of shrinking takes away. All but the first belong to the board at one place.
#[derive(Clone, Copy)]
enum Part {
    Boards,
    Rows(usize),
    Cols(usize),
    /// Rows, and the columns of the same numbers, so that a square stays one.
    Sides(usize),
    /// The same, with the columns counted from the right.
    CrossedSides(usize),
    Mines(usize),
}

impl Part {
    fn count(self, boards: &[Board]) -> usize {
        match self {
            Self::Boards => boards.len(),
            Self::Rows(at) | Self::Sides(at) | Self::CrossedSides(at) => boards[at].size().rows(),
            Self::Cols(at) => boards[at].size().cols(),
            Self::Mines(at) => boards[at].mine_count(),
        }
    }

    /// The input without `len` of these from `start` on, unless there are not so many to spare.
    fn without(self, boards: &[Board], start: usize, len: usize) -> Option<Vec<Board>> {
        let (end, count) = (start + len, self.count(boards));
        if end > count {
            return None;
        }
        let mut smaller = boards.to_vec();
        match self {
            Self::Boards => drop(smaller.drain(start..end)),
            Self::Rows(at) => smaller[at] = cut(&boards[at], start..end, 0..0)?,
            Self::Cols(at) => smaller[at] = cut(&boards[at], 0..0, start..end)?,
            Self::Sides(at) => smaller[at] = cut(&boards[at], start..end, start..end)?,
            Self::CrossedSides(at) => {
                smaller[at] = cut(&boards[at], start..end, count - end..count - start)?
            }
            Self::Mines(at) => {
                for mine in boards[at].mines().skip(start).take(len) {
                    smaller[at].set_mine(mine, false);
                }
            }
        }
        (!smaller.is_empty()).then_some(smaller)
    }
}

/// The board without these `rows` and `cols`, unless no cell would be left.
fn cut(board: &Board, rows: Range<usize>, cols: Range<usize>) -> Option<Board> {
    let size =
        Size::new(board.size().rows() - rows.len(), board.size().cols() - cols.len()).ok()?;
    let source = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    Some(Board::from_fn(size, |cell| {
        board.is_mine(Cell::new(source(cell.row, &rows), source(cell.col, &cols)))
    }))
}

/// Runs the solution, and tells how it fails, if it does.
type Fails<'a> = &'a dyn Fn(&[Board]) -> Result<Option<CaseResult>, JudgeError>;

pub(super) struct Shrinker<'a> {
    pub(super) fails: Fails<'a>,
    /// The smallest input that has failed so far, and how.
    pub(super) boards: Vec<Board>,
    pub(super) result: CaseResult,
    pub(super) spent: u32,
}

impl Shrinker<'_> {
    /// Tells whether it got so far that no single part can go.
    pub(super) fn shrink(&mut self, is_square: bool) -> Result<bool, JudgeError> {
        // An empty board shrinks in a few dozen runs, and a stack overflow often needs no mines.
        self.try_input(self.boards.iter().map(|board| Board::empty(board.size())).collect())?;
        loop {
            let mut has_shrunk = self.remove_stretches(Part::Boards)?;
            for at in 0..self.boards.len() {
                let parts = match is_square {
                    true => [Part::Sides(at), Part::CrossedSides(at), Part::Mines(at)],
                    false => [Part::Rows(at), Part::Cols(at), Part::Mines(at)],
                };
                for part in parts {
                    has_shrunk |= self.remove_stretches(part)?;
                }
            }
            if self.spent >= SHRINK_BUDGET || !has_shrunk {
                return Ok(self.spent < SHRINK_BUDGET);
            }
        }
    }

    /// Tries stretches of halving lengths, and tells whether any could go.
    fn remove_stretches(&mut self, part: Part) -> Result<bool, JudgeError> {
        let (mut len, mut start, mut has_shrunk) = (part.count(&self.boards), 0, false);
        while len > 0 && self.spent < SHRINK_BUDGET {
            let Some(smaller) = part.without(&self.boards, start, len) else {
                (len, start) = (len / 2, 0);
                continue;
            };
            if self.try_input(smaller)? {
                has_shrunk = true;
                continue;
            }
            start += match part {
                // Removing any stretch of an empty board gives the same board.
                Part::Rows(at) | Part::Cols(at) | Part::Sides(at) | Part::CrossedSides(at)
                    if self.boards[at].mine_count() == 0 =>
                {
                    part.count(&self.boards)
                }
                _ => len,
            };
        }
        Ok(has_shrunk)
    }

    /// Keeps `boards` if the solution fails on them, and tells whether it did.
    fn try_input(&mut self, boards: Vec<Board>) -> Result<bool, JudgeError> {
        let cells: usize = boards.iter().map(|board| board.size().cells()).sum();
        self.spent += 1 + (cells / 50_000) as u32;
        let Some(result) = (self.fails)(&boards)? else { return Ok(false) };
        self.spent += if result.verdict == Verdict::TimeLimit { TIMEOUT_COST } else { 0 };
        (self.boards, self.result) = (boards, result);
        Ok(true)
    }
}
