//! Looks for a board that a solution fails on, and shrinks it.

use bbbv_generate::{Board, Size, Spec, Stream};

use super::shrink::Shrinker;
use super::solution::temporary;
use crate::shape::Header;
use crate::{CaseResult, JudgeError, Plan, Solution, Verdict};

/// Every board with up to this many cells is tried first.
const EXHAUSTIVE_CELLS: usize = 5;

/// An input on which a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// Its last board.
    pub board: Board,
    /// All its boards.
    pub boards: Vec<Board>,
    /// How the solution fails on it.
    pub result: CaseResult,
    /// Whether removing any one board, row, column or mine makes the failure go away. If not, shrinking
    /// ran out of runs.
    pub is_minimal: bool,
}

impl Solution {
    /// Tries every tiny board, then `random` small inputs, then the plan's cases from the smallest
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
        let fails = |boards: &[Board]| {
            let result = self.judge(temporary(&plan.input(boards))?, &plan.shape.answer(boards))?;
            Ok((result.verdict != Verdict::Accepted).then_some(result))
        };
        let mut planned: Vec<_> = plan.cases.iter().collect();
        planned.sort_by_key(|case| case.cells());
        let planned = planned.into_iter().map(|case| case.boards(seed, &self.runner));
        let is_square = plan.shape.header == Header::Side;
        let random_input = |index: u64| {
            let count = if plan.shape.has_several_boards() { 1 + index % 3 } else { 1 };
            (0..count).map(|later| random_board(seed, index + 1000 * later, is_square)).collect()
        };
        let small = tiny_boards().map(|board| vec![board]).chain((0..random).map(random_input));
        for boards in small.filter(|boards| plan.allows(boards)).map(Ok).chain(planned) {
            let boards = boards?;
            if let Some(result) = fails(&boards)? {
                let mut shrinker = Shrinker { fails: &fails, boards, result, spent: 0 };
                let is_minimal = shrinker.shrink(is_square)?;
                let Shrinker { boards, result, .. } = shrinker;
                let board = boards[boards.len() - 1].clone();
                return Ok(Some(Counterexample { board, boards, result, is_minimal }));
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
fn random_board(seed: u64, index: u64, is_square: bool) -> Board {
    let (rows, cols) = (2 + (index % 11) as usize, 2 + (index % 13) as usize);
    let size = Size::new(rows, if is_square { rows } else { cols }).expect("it is small");
    let mines = (size.cells() * [5, 10, 15, 20, 30, 50, 80][(index % 7) as usize]).div_ceil(100);
    Stream::new(Spec::new(size, mines).expect("the mines fit"), seed).board(index)
}
