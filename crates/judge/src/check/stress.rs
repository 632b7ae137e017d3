//! Looks for a board that a solution fails on, and shrinks it.

use bbbv_generate::{Board, Cell, Size, Spec, Stream};

use super::solution::temporary;
use crate::{CaseResult, JudgeError, Plan, Solution, Verdict};

/// Every board with up to this many cells is tried first.
const EXHAUSTIVE_CELLS: usize = 5;
/// Shrinking stops after this many runs, where a time-out counts as [`TIMEOUT_COST`].
const SHRINK_BUDGET: u32 = 4000;
const TIMEOUT_COST: u32 = 100;

/// A board on which a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The board.
    pub board: Board,
    /// How the solution fails on it.
    pub result: CaseResult,
    /// Whether removing any one row, column or mine makes the failure go away. If not, shrinking
    /// ran out of runs.
    pub is_minimal: bool,
}

impl Solution {
    /// Tries every tiny board, then `random` small ones, then the plan's cases from the smallest
    /// up. The first that fails is shrunk.
    ///
    /// # Errors
    /// If the solution cannot start, a case cannot be built, or the runner stops.
    pub fn stress(
        &self,
        plan: &Plan,
        seed: u64,
        random: u64,
    ) -> Result<Option<Counterexample>, JudgeError> {
        let fails = |board: &Board| {
            let result =
                self.judge(temporary(&plan.problem.input(board))?, &plan.problem.answer(board))?;
            Ok((result.verdict != Verdict::Accepted).then_some(result))
        };
        let mut planned: Vec<_> = plan.cases.iter().collect();
        planned.sort_by_key(|case| case.recipe.size().cells());
        let planned = planned.into_iter().map(|case| case.board(seed, &self.runner));
        let small = tiny_boards().chain((0..random).map(|index| random_board(seed, index)));
        for board in small.filter(|board| plan.bounds(0).allow(board.size())).map(Ok).chain(planned)
        {
            let board = board?;
            if let Some(result) = fails(&board)? {
                return shrink(Counterexample { board, result, is_minimal: false }, fails)
                    .map(Some);
            }
        }
        Ok(None)
    }
}

fn tiny_boards() -> impl Iterator<Item = Board> {
    let shapes = |cells: usize| {
        (1..=cells)
            .filter(move |&rows| cells.is_multiple_of(rows))
            .flat_map(move |rows| Size::new(rows, cells / rows))
    };
    let all =
        |size: Size| (0..1 << size.cells()).map(move |mines| Board::from_words(size, vec![mines]));
    (1..=EXHAUSTIVE_CELLS).flat_map(shapes).flat_map(all)
}

/// Sides and densities go round in cycles of coprime lengths, so that all their mixtures come up.
fn random_board(seed: u64, index: u64) -> Board {
    let size =
        Size::new(2 + (index % 11) as usize, 2 + (index % 13) as usize).expect("it is small");
    let mines = (size.cells() * [5, 10, 15, 20, 30, 50, 80][(index % 7) as usize]).div_ceil(100);
    Stream::new(Spec::new(size, mines).expect("the mines fit"), seed).board(index)
}

/// What a step of shrinking takes away.
#[derive(Clone, Copy)]
enum Part {
    Rows,
    Cols,
    Mines,
}

impl Part {
    fn count(self, board: &Board) -> usize {
        match self {
            Self::Rows => board.size().rows(),
            Self::Cols => board.size().cols(),
            Self::Mines => board.mine_count(),
        }
    }

    /// The board without `len` of these from `start` on, unless no cell would be left.
    fn without(self, board: &Board, start: usize, len: usize) -> Option<Board> {
        let (rows, cols) = match self {
            Self::Rows => (len, 0),
            Self::Cols => (0, len),
            Self::Mines => {
                let mut cleared = board.clone();
                board.mines().skip(start).take(len).for_each(|mine| cleared.set_mine(mine, false));
                return Some(cleared);
            }
        };
        let size = Size::new(board.size().rows() - rows, board.size().cols() - cols).ok()?;
        let source = |at: usize, gap: usize| if at < start { at } else { at + gap };
        Some(Board::from_fn(size, |cell| {
            board.is_mine(Cell::new(source(cell.row, rows), source(cell.col, cols)))
        }))
    }
}

/// Removes stretches of rows, columns and mines, of halving lengths, for as long as it still fails.
fn shrink(
    mut best: Counterexample,
    fails: impl Fn(&Board) -> Result<Option<CaseResult>, JudgeError>,
) -> Result<Counterexample, JudgeError> {
    // An empty board shrinks in a few dozen runs, and a stack overflow often needs no mines.
    let empty = Board::empty(best.board.size());
    if let Some(result) = fails(&empty)? {
        best = Counterexample { board: empty, result, ..best };
    }
    let mut spent = 0;
    while !best.is_minimal {
        best.is_minimal = true;
        for part in [Part::Rows, Part::Cols, Part::Mines] {
            let (mut len, mut start) = (part.count(&best.board), 0);
            while len > 0 {
                let smaller = (start + len <= part.count(&best.board))
                    .then(|| part.without(&best.board, start, len));
                let Some(board) = smaller.flatten() else {
                    (len, start) = (len / 2, 0);
                    continue;
                };
                if spent >= SHRINK_BUDGET {
                    return Ok(Counterexample { is_minimal: false, ..best });
                }
                spent += 1 + (board.size().cells() / 50_000) as u32;
                let Some(result) = fails(&board)? else {
                    // Removing any stretch of an even board gives the same board.
                    let is_even =
                        matches!(part, Part::Rows | Part::Cols) && best.board.mine_count() == 0;
                    start += if is_even { part.count(&best.board) } else { len };
                    continue;
                };
                spent += if result.verdict == Verdict::TimeLimit { TIMEOUT_COST } else { 0 };
                best = Counterexample { board, result, is_minimal: false };
            }
        }
    }
    Ok(best)
}
