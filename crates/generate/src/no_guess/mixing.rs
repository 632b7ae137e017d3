//! A random walk over no-guess boards.
//!
//! Each round picks a *patch* of two square windows, wherever the mines are, and rearranges the mines
//! within it. Every proposal is as likely as its reverse, and is taken if the board stays no-guess,
//! so the walk tends to be uniform. It runs for a fixed number of rounds: stopping after so many
//! moves were taken would favour boards that are easy to change.

use bbbv_play::{Fit, Measurer, Reviser};

use super::{Dice, Failure, Walk};
use crate::{Board, Cell, Metric, Size, Spec};

/// Tiny boards need this many, because few moves lead from one no-guess board to another there.
const FEWEST_ROUNDS: u64 = 200;

/// With further conditions fewer proposals are taken, so mixing goes on this many times as long.
const CONDITIONAL_FACTOR: u64 = 4;

/// What steering may spend by default, in nanoseconds as [`Metric::cost`] estimates them.
const STEERING_COST: u64 = 40_000_000_000;

/// The side of a window. A round plays the whole board once, and its patch for each proposal, so
/// larger boards do best with larger patches.
fn window_side(size: Size) -> usize {
    (3 * size.cells().isqrt().isqrt() / 4).max(5)
}

/// How often each cell is in a window, on average. Denser boards take fewer of the proposals, and
/// start further from uniform. docs/no-guess-walk.md has the measurements that this follows.
fn sweeps(spec: Spec) -> u64 {
    let percent = (100 * spec.mine_count().unwrap_or_default() / spec.size().cells()) as u64;
    (percent.pow(5) / 1_000_000).clamp(10, 1000)
}

pub(super) struct Mixer<'a> {
    walk: &'a Walk<'a>,
    dice: Dice,
    reviser: Reviser,
    reserved: Vec<Cell>,
    moves: u64,
    /// Once the further conditions count: how far the board is from them. No move may add to it.
    distance: Option<u64>,
    measurer: Measurer,
}

impl<'a> Mixer<'a> {
    pub(super) fn new(walk: &'a Walk, reviser: Reviser, dice: Dice) -> Self {
        Self {
            walk,
            dice,
            reviser,
            reserved: walk.spec().reserved(),
            moves: 0,
            distance: None,
            measurer: Measurer::new()
                .stop(walk.runner.stop())
                .solver_limit(walk.solver_limit)
                .player(walk.player),
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.reviser.board()
    }

    /// The proposals so far.
    pub(super) fn moves(&self) -> u64 {
        self.moves
    }

    pub(super) fn mix(&mut self) -> Result<(), Failure> {
        (0..self.rounds()).try_for_each(|_| self.round())
    }

    /// Walks on until the board meets the further conditions.
    pub(super) fn steer(&mut self) -> Result<(), Failure> {
        let cells = self.board().size().cells() as u64;
        let per_cell: u64 =
            self.walk.conditions.metrics().map(|metric| metric.cost(self.walk.player)).sum();
        let per_move = 5000 + 200 * cells.isqrt() + per_cell * cells;
        let before = self.moves;
        let most = self.walk.max_moves.unwrap_or(STEERING_COST / per_move);
        self.distance = Some(self.distance_now()?);
        // A round counts even if its patch allows no move, as on a board without mines.
        let mut rounds = 0;
        while self.distance != Some(0) {
            let moves = self.moves - before;
            if moves.max(rounds) >= most {
                return Err(Failure::Unsteered { moves, nearest: self.missed()? });
            }
            self.round()?;
            rounds += 1;
        }
        Ok(())
    }

    /// Mixes a board that was steered, which would otherwise stay at the edge of the conditions.
    pub(super) fn mix_within_conditions(&mut self) -> Result<(), Failure> {
        (0..CONDITIONAL_FACTOR).try_for_each(|_| self.mix())
    }

    fn rounds(&self) -> u64 {
        let size = self.board().size();
        let side = window_side(size);
        let places = (size.rows() + side - 1) * (size.cols() + side - 1);
        let per_sweep = places.div_ceil(2 * side * side) as u64;
        (per_sweep * sweeps(self.walk.spec())).max(FEWEST_ROUNDS)
            * u64::from(self.walk.mixing_percent)
            / 100
    }

    fn round(&mut self) -> Result<(), Failure> {
        self.walk.check_stop()?;
        let patch = self.patch();
        let (mut mines, mut free): (Vec<Cell>, Vec<Cell>) =
            patch.iter().partition(|&&cell| self.board().is_mine(cell));
        if mines.is_empty() || free.is_empty() {
            return Ok(());
        }
        self.reviser.set_patch(&patch);
        for _ in 0..2 * mines.len().min(free.len()) {
            let from = self.dice.below(mines.len());
            let to = self.dice.below(free.len());
            if self.propose(&[mines[from], free[to]])? {
                std::mem::swap(&mut mines[from], &mut free[to]);
            }
        }
        let flipped = self.shuffle(patch, mines.len());
        self.propose(&flipped).map(drop)
    }

    /// The allowed cells of two windows, in reading order. A window may hang over the edge, so that
    /// the cells there are mixed as often as any.
    fn patch(&mut self) -> Vec<Cell> {
        let size = self.board().size();
        let mut patch = Vec::new();
        let side = window_side(size);
        for _ in 0..2 {
            let [rows, cols] = [size.rows(), size.cols()].map(|len| {
                let last = self.dice.below(len + side - 1);
                (last + 1).saturating_sub(side)..len.min(last + 1)
            });
            for row in rows {
                patch.extend(cols.clone().map(|col| Cell::new(row, col)));
            }
        }
        patch.retain(|cell| !self.reserved.contains(cell));
        patch.sort_unstable();
        patch.dedup();
        patch
    }

    /// The cells that flip if the patch's mines are all laid anew. This is seldom taken, but on small
    /// boards it joins those that no path of single moves does.
    fn shuffle(&mut self, mut patch: Vec<Cell>, mines: usize) -> Vec<Cell> {
        for laid in 0..mines {
            let chosen = laid + self.dice.below(patch.len() - laid);
            patch.swap(laid, chosen);
        }
        let flips = |&(at, cell): &(usize, Cell)| (at < mines) != self.board().is_mine(cell);
        patch.into_iter().enumerate().filter(flips).map(|(_, cell)| cell).collect()
    }

    /// Flips `cells` if the board stays good, and tells whether it did.
    fn propose(&mut self, cells: &[Cell]) -> Result<bool, Failure> {
        self.moves += 1;
        if !self.reviser.try_flipping(cells).ok_or(Failure::Undecided)? {
            return Ok(false);
        }
        if let Some(before) = self.distance {
            let distance = self.distance_now()?;
            if distance > before {
                self.reviser.flip(cells);
                return Ok(false);
            }
            self.distance = Some(distance);
        }
        Ok(true)
    }

    /// The sum of the board's distances from the conditions.
    fn distance_now(&mut self) -> Result<u64, Failure> {
        let mut subject = self.measurer.subject(self.reviser.board(), Some(self.walk.start));
        let mut sum = 0u64;
        for condition in self.walk.conditions.iter() {
            let distance = condition.distance_of(&mut subject).ok_or(Failure::Undecided)?;
            sum = sum.saturating_add(distance);
        }
        Ok(sum)
    }

    /// A condition that the board misses, with its value there.
    fn missed(&mut self) -> Result<(Metric, u64), Failure> {
        let mut subject = self.measurer.subject(self.reviser.board(), Some(self.walk.start));
        let conditions = &self.walk.conditions;
        let Fit::Fails { stage, value } = conditions.test(&mut subject) else {
            return Err(Failure::Undecided);
        };
        conditions.metrics().nth(stage).map(|metric| (metric, value)).ok_or(Failure::Undecided)
    }
}
