//! What some clues prove, by trying every way to fill their cells. Each cell is a bit.

use bbbv_core::bits;

/// Some unknown cells, and how many of them are mines.
pub type Clue = (u64, u32);

/// Whether the cells of `free` can be filled so that the clues fit, beside the mines that are `placed`.
pub fn can_fit(clues: &[Clue], free: u64, placed: u64) -> bool {
    let is_possible = |&(cells, mines): &Clue| {
        let count = (cells & placed).count_ones();
        (count..=count + (cells & free).count_ones()).contains(&mines)
    };
    if !clues.iter().all(is_possible) {
        return false;
    }
    // The last clue may be the total. Once it is alone, the test above has been exact.
    let Some(open) =
        clues[..clues.len() - 1].iter().map(|clue| clue.0 & free).find(|&cells| cells != 0)
    else {
        return true;
    };
    let cell = open & open.wrapping_neg();
    can_fit(clues, free & !cell, placed) || can_fit(clues, free & !cell, placed | cell)
}

/// The cells that `clues` settle, given which are `mines`.
pub fn settled(clues: &[Clue], mines: u64) -> u64 {
    let cells = clues.iter().fold(0, |cells, clue| cells | clue.0);
    let each = bits::ones(cells).map(|at| 1 << at);
    each.filter(|&cell| !can_fit(clues, cells & !cell, cell & !mines)).sum()
}
