//! Best play where few placements are left, by searching every way that the game can go.

use std::collections::HashMap;

use bbbv_core::{Board, Cell, Size};

use crate::solver::{Budget, OverLimit};

/// A deeper search could overflow the stack.
const MOST_DEPTH: usize = 600;

/// Some of the placements, by their numbers, ascending.
type Set = Vec<u32>;

pub(super) struct Endgame {
    /// The closed cells that can differ between placements, in reading order.
    cells: Vec<Cell>,
    /// For each of those and each placement: [`Board::MINE`], or how many of the mines that vary touch it.
    shows: Vec<Vec<u8>>,
    wins: HashMap<Set, usize>,
    budget: Budget,
}

impl Endgame {
    /// Each placement lists only its mines that are not certain.
    pub(super) fn new(
        size: Size,
        cells: Vec<Cell>,
        placements: &[Vec<Cell>],
        budget: Budget,
    ) -> Self {
        let numbers: HashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
        let mut shows = vec![vec![0; placements.len()]; cells.len()];
        for (at, mines) in placements.iter().enumerate() {
            for neighbour in mines.iter().flat_map(|&mine| size.neighbours(mine)) {
                if let Some(&cell) = numbers.get(&neighbour) {
                    shows[cell][at] += 1;
                }
            }
            for mine in mines {
                shows[numbers[mine]][at] = Board::MINE;
            }
        }
        Self { cells, shows, wins: HashMap::new(), budget }
    }

    /// How many of the `placements` best play wins, and its first move, unless there is only one.
    pub(super) fn solve(&mut self, placements: usize) -> Result<(usize, Option<Cell>), OverLimit> {
        let (wins, cell) = self.best(&(0..placements as u32).collect(), 0)?;
        Ok((wins, cell.map(|cell| self.cells[cell])))
    }

    fn wins(&mut self, set: Set, depth: usize) -> Result<usize, OverLimit> {
        if let Some(&wins) = self.wins.get(&set) {
            return Ok(wins);
        }
        let (wins, _) = self.best(&set, depth)?;
        if set.len() > 2 {
            self.wins.insert(set, wins);
        }
        Ok(wins)
    }

    fn best(&mut self, set: &Set, depth: usize) -> Result<(usize, Option<usize>), OverLimit> {
        if set.len() == 1 {
            return Ok((1, None));
        }
        self.budget.spend(if depth > MOST_DEPTH {
            usize::MAX
        } else {
            set.len() * self.cells.len() + 100
        })?;
        // Each move, with the placements that it survives.
        let mut moves = Vec::new();
        for (cell, shows) in self.shows.iter().enumerate() {
            let shown = || set.iter().map(|&placement| shows[placement as usize]);
            let safe = shown().filter(|&number| number != Board::MINE).count();
            if safe == set.len() && shown().any(|number| number != shows[set[0] as usize]) {
                // A safe cell that tells something can only help.
                moves = vec![(cell, safe)];
                break;
            }
            if 0 < safe && safe < set.len() {
                moves.push((cell, safe));
            }
        }
        moves.sort_by_key(|&(_, safe)| std::cmp::Reverse(safe));

        let mut best = (0, None);
        for (cell, safe) in moves {
            if safe <= best.0 {
                break;
            }
            let mut by_number: [Set; 9] = Default::default();
            for &placement in set {
                if let Some(group) =
                    by_number.get_mut(usize::from(self.shows[cell][placement as usize]))
                {
                    group.push(placement);
                }
            }
            // The most that this move can still win.
            let mut bound = safe;
            for group in by_number.into_iter().filter(|group| !group.is_empty()) {
                if bound > best.0 {
                    bound -= group.len() - self.wins(group, depth + 1)?;
                }
            }
            if bound > best.0 {
                best = (bound, Some(cell));
            }
        }
        Ok(best)
    }
}
