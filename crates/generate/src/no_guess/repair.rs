//! Changes a board near where logic is stuck, until logic clears it.

use bbbv_play::Reviser;

use super::{Dice, Failure, Walk};
use crate::{Cell, Size};

/// After this many moves that got logic no further, a move is kept even if it loses ground.
const PATIENCE: usize = 500;
/// After each so many such moves, the changed cell may lie one step further from the frontier.
const WIDENING: usize = 50;
const MOST_REACH: usize = 3;

/// What a repair may spend by default, in cells played and states enumerated: about a minute.
const WORK: u64 = 2_000_000_000;

/// Repairs the board of `reviser`, and gives the moves that were tried.
pub(super) fn repair(walk: &Walk, reviser: &mut Reviser, dice: &mut Dice) -> Result<u64, Failure> {
    let size = reviser.board().size();
    let reserved = walk.spec().reserved();
    let mut closed = reviser.play().ok_or(Failure::Undecided)?.closed;
    let mut stuck_at = reviser.frontier();
    let mut moves = 0;
    let mut work = 0;
    let mut fewest_closed = closed;
    // The moves since logic last got further.
    let mut stall = 0;
    while closed > 0 {
        walk.check_stop()?;
        if walk.max_moves.map_or(work >= WORK, |most| moves >= most) {
            let opened = (size.cells() - reviser.board().mine_count() - fewest_closed) as u64;
            return Err(Failure::Unrepaired { moves, opened });
        }
        moves += 1;
        stall += 1;
        work += 1;
        let around = stuck_at[dice.below(stuck_at.len())];
        let reach = dice.below((2 + stall / WIDENING).min(MOST_REACH + 1));
        let near = cell_near(around, reach, size, dice);
        let Some(near) = near.filter(|cell| !reserved.contains(cell)) else { continue };
        let board = reviser.board();
        // A board that is stuck has a mine and a free cell, so this ends.
        let partner = loop {
            let cell = size.cell_at(dice.below(size.cells()));
            if board.is_mine(cell) != board.is_mine(near) && !reserved.contains(&cell) {
                break cell;
            }
        };
        reviser.flip(&[near, partner]);
        let changed = reviser.play().ok_or(Failure::Undecided)?;
        work += size.cells() as u64 + changed.work;
        if changed.closed > closed && stall < PATIENCE {
            reviser.flip(&[near, partner]);
            continue;
        }
        if changed.closed != closed {
            stall = 0;
        }
        closed = changed.closed;
        fewest_closed = fewest_closed.min(closed);
        stuck_at = reviser.frontier();
    }
    Ok(moves)
}

/// A cell at most `reach` rows and columns from `cell`, unless that is off the board.
fn cell_near(cell: Cell, reach: usize, size: Size, dice: &mut Dice) -> Option<Cell> {
    let row = (cell.row + dice.below(2 * reach + 1)).checked_sub(reach);
    let col = (cell.col + dice.below(2 * reach + 1)).checked_sub(reach);
    Some(Cell::new(row?, col?)).filter(|&near| size.contains(near))
}
