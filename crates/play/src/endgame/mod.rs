//! Best play where few placements are left, by searching every way that the game can go.

mod listing;
mod memory;
mod moves;
mod placements;
mod rivals;
mod word;

use std::ops::Range;

use bbbv_core::{bits, vector};

use crate::budget::{Budget, OverLimit};
use crate::solver::spots::Spots;
use bbbv_run::Stop;
use listing::{BLOCK, Listing, MINE};
use memory::{Memory, Wins};
use moves::{Move, Moves};
use rivals::Rivals;
use word::{Keys, Word};

/// A deeper search could overflow the stack.
const MOST_DEPTH: usize = 600;

/// What best play achieves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BestPlay {
    pub(crate) win_probability: f64,
    /// The place to open, unless there is only one placement.
    pub(crate) place: Option<usize>,
}

/// Some placements, with a bound on how many of them can be won.
#[derive(Clone, Debug, Default)]
struct Set {
    /// Their stretch of [`Endgame::sets`].
    words: Range<usize>,
    len: usize,
    most_wins: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Endgame {
    /// Once it is set, a search is over its limit.
    pub(crate) stop: Stop,
    listing: Listing,
    rivals: Rivals,
    /// The sets of placements of all the searches that are under way, one after another, and then room for more.
    sets: Vec<Word>,
    /// Their moves, likewise.
    moves: Moves,
    keys: Keys,
    memory: Memory,
}

impl Endgame {
    /// Searches `position`, in which every unknown cell can be safe and can be a mine. `safe` has
    /// the closed cells that are safe. Work is counted in placements looked at.
    pub(crate) fn solve(
        &mut self,
        position: &mut Spots,
        safe: &[usize],
        budget: &mut Budget,
    ) -> Result<BestPlay, OverLimit> {
        self.listing.list(position, safe, budget)?;
        let all = self.rivals.find(&mut self.listing);
        self.solve_listed(&all, budget)
    }

    /// The same with no bound from rivals, which takes far more work. Where a player meets its limit on that
    /// work is frozen with its moves.
    pub(crate) fn solve_as_a_player(
        &mut self,
        position: &mut Spots,
        budget: &mut Budget,
    ) -> Result<BestPlay, OverLimit> {
        self.listing.list(position, &[], budget)?;
        let all = self.rivals.forget(&self.listing);
        self.solve_listed(&all, budget)
    }

    /// Searches the set of `all` the placements.
    fn solve_listed(&mut self, all: &[Word], budget: &mut Budget) -> Result<BestPlay, OverLimit> {
        let len = all.iter().map(|word| word.len()).sum();
        let most_wins = all.iter().map(|&word| self.rivals.most_wins(word)).sum();
        self.sets = all.to_vec();
        self.keys.make_room(all.len());
        self.moves.truncate(0);
        self.memory.clear(len);
        let (wins, cell) =
            self.search(Set { words: 0..all.len(), len, most_wins }, 0, 0, budget)?;
        let place = cell.or_else(|| self.safest(all)).map(|cell| self.listing.places[cell]);
        Ok(BestPlay { win_probability: wins as f64 / len as f64, place })
    }

    /// The first cell that is a mine in the fewest placements of `set`, but in some.
    fn safest(&self, set: &[Word]) -> Option<usize> {
        let times_mined = |cell: usize| -> usize {
            let mines = self.listing.showing(cell, MINE);
            set.iter().map(|word| word.among(mines[word.at]).len()).sum()
        };
        (0..self.listing.places.len())
            .filter(|&cell| times_mined(cell) > 0)
            .min_by_key(|&cell| times_mined(cell))
    }

    /// As [`Self::search`], but it remembers.
    #[inline(always)]
    fn wins(
        &mut self,
        set: Set,
        to_beat: usize,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<usize, OverLimit> {
        let words = &self.sets[set.words.clone()];
        let mut placements = words.iter().flat_map(|word| word.placements());
        if set.len == 2
            && let Some((one, other)) = placements.next().zip(placements.next())
        {
            return Ok(1 + usize::from(self.listing.can_tell_apart(one, other)));
        }
        let entry = self.memory.entry(self.keys.of(words))?;
        match *self.memory.wins(entry) {
            Wins::Exactly(wins) => return Ok(wins as usize),
            Wins::AtMost(wins) if wins as usize <= to_beat => return Ok(wins as usize),
            Wins::AtMost(_) => {}
        }
        let (wins, _) = self.search(set, to_beat, depth, budget)?;
        let kind = if wins > to_beat { Wins::Exactly } else { Wins::AtMost };
        *self.memory.wins(entry) = kind(wins as u32);
        Ok(wins)
    }

    /// The placements of `set` that best play wins, and its first move if the choice matters. If
    /// they are not more than `to_beat`, the count may be too high, but is not above `to_beat`.
    fn search(
        &mut self,
        set: Set,
        to_beat: usize,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<(usize, Option<usize>), OverLimit> {
        vector::with_avx2(
            #[inline(always)]
            || self.try_moves(set, to_beat, depth, budget),
        )
    }

    /// The body of [`Self::search`]. All that it calls before the next search is inlined, to have the same vectors.
    #[inline(always)]
    fn try_moves(
        &mut self,
        set: Set,
        to_beat: usize,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<(usize, Option<usize>), OverLimit> {
        let blocks = self.listing.places.len().div_ceil(BLOCK);
        budget.spend(if depth > MOST_DEPTH || self.stop.poll() {
            usize::MAX
        } else {
            (set.len + 8) * blocks
        })?;
        let first_block = self.moves.len();
        self.moves.push(&self.listing, &self.sets[set.words.clone()], set.len as u32);

        // Even with nothing to learn, one placement is won by playing as if it were the true one.
        let mut most_wins = 1;
        let mut best_cell = None;
        while let Some(tried) = self.moves.take_safest(first_block) {
            let to_beat = to_beat.max(most_wins);
            let at_most = tried.survives.min(set.most_wins);
            let wins = match at_most > to_beat {
                true => self.wins_after(tried, &set, to_beat, depth, budget)?,
                false => at_most,
            };
            if wins > most_wins {
                most_wins = wins;
                best_cell = Some(tried.cell);
            }
            // A safe cell that tells something can only help, so no other needs a trial.
            if at_most <= to_beat || tried.survives == set.len {
                break;
            }
        }
        self.moves.truncate(first_block);
        Ok((most_wins, best_cell))
    }

    /// As [`Self::search`], for play that begins with this move.
    #[inline(always)]
    fn wins_after(
        &mut self,
        first: Move,
        set: &Set,
        to_beat: usize,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<usize, OverLimit> {
        // The most that this move can still win. Rivals may refute it with no search.
        let mut bound = first.survives;
        if set.most_wins < set.len {
            // The members of a class that survive all show the same number, so the groups add up to this.
            let mines = self.listing.showing(first.cell, MINE);
            let survivors =
                self.sets[set.words.clone()].iter().map(|word| word.among(!mines[word.at]));
            bound = survivors.map(|word| self.rivals.most_wins(word)).sum();
        }
        for number in bits::ones(first.numbers.into()) {
            if bound <= to_beat {
                break;
            }
            let group = self.group(set, first.cell, number);
            if group.most_wins > 1 {
                let others = bound - group.most_wins;
                bound =
                    others + self.wins(group, to_beat.saturating_sub(others), depth + 1, budget)?;
            }
        }
        Ok(bound)
    }

    /// Those placements of `set` in which `cell` shows `number`. They overwrite whatever came after it.
    #[inline(always)]
    fn group(&mut self, set: &Set, cell: usize, number: usize) -> Set {
        let showing = self.listing.showing(cell, number);
        let Range { start, end } = set.words;
        if self.sets.len() < 2 * end - start {
            self.sets.resize(2 * end, Word { at: 0, bits: 0 });
        }
        let (earlier, group) = self.sets.split_at_mut(end);
        let mut kept = 0;
        let mut len = 0;
        for word in &earlier[start..] {
            let word = word.among(showing[word.at]);
            // An empty word is overwritten by the next, which spares a branch.
            group[kept] = word;
            kept += usize::from(word.bits != 0);
            len += word.len();
        }
        let most_wins = match set.most_wins < set.len {
            true => group[..kept].iter().map(|&word| self.rivals.most_wins(word)).sum(),
            false => len,
        };
        Set { words: end..end + kept, len, most_wins }
    }
}

#[cfg(test)]
mod tests {
    use bbbv_core::{Board, Size};
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Analyser;

    /// The search without rivals is held to every way of playing, in the crate's tests of analyses.
    #[test]
    fn rivals_change_neither_the_wins_nor_the_move() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut analyser = Analyser::new().endgame_limit(0);
        let mut endgame = Endgame::default();
        let mut compared = 0;
        while compared < 150 {
            let size = Size::new(rng.random_range(2..6), rng.random_range(4..10)).unwrap();
            let board = Board::from_fn(size, |_| rng.random_bool(0.25));
            let Some(view) = analyser.guessing_game(&board).open(size.centre()).unwrap() else {
                continue;
            };
            let analysis = analyser.analyse(&view).unwrap();
            if !(65..600_u64).contains(&analysis.placements().parse().unwrap()) {
                continue;
            }
            let spots = || Spots::from_view(&view, analysis.probabilities());
            let plain = endgame.solve_as_a_player(&mut spots(), &mut Budget(u64::MAX)).unwrap();
            let quick = endgame.solve(&mut spots(), &[], &mut Budget(u64::MAX)).unwrap();
            assert_eq!(
                (quick.win_probability, quick.place),
                (plain.win_probability, plain.place),
                "{view}"
            );
            compared += 1;
        }
    }
}
