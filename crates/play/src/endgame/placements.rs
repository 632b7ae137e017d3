//! Goes through every placement of a position, each made from the one before.

use arrayvec::ArrayVec;

use crate::budget::{Budget, OverLimit};
use crate::solver::component::{Component, either};
use crate::solver::diagram::{Diagram, ROOT};
use crate::solver::route::Route;
use crate::solver::spot::Waiting;
use crate::solver::spots::Spots;

pub(super) struct Placements {
    /// All the components, and then the cells that no number touches.
    all: Component,
    ways: Vec<f64>,
    mines: usize,
}

/// What each cell shows in one placement.
pub(super) struct Shown {
    /// The bit for the number of unknown neighbours that are mines.
    pub(super) numbers: Vec<u16>,
    /// All bits for a safe cell, and none for a mine.
    pub(super) safe: Vec<u16>,
}

/// A cell, and then its neighbours.
type Around = ArrayVec<usize, 9>;

impl Shown {
    fn lay_mine(&mut self, cells: &Around) {
        self.safe[cells[0]] = 0;
        cells[1..].iter().for_each(|&cell| self.numbers[cell] <<= 1);
    }

    fn lift_mine(&mut self, cells: &Around) {
        self.safe[cells[0]] = u16::MAX;
        cells[1..].iter().for_each(|&cell| self.numbers[cell] >>= 1);
    }
}

impl Placements {
    /// `places` has the unknown cells of `position`, and may have others.
    pub(super) fn new(
        position: &mut Spots,
        places: &[usize],
        route: &mut Route,
        diagram: &mut Diagram,
        budget: &mut Budget,
    ) -> Result<Self, OverLimit> {
        diagram.clear();
        position.enlist_clues();
        while let Some(clue) = position.next_waiting(Waiting::Enumeration) {
            route.plan(position, clue);
            diagram.extend(route, budget)?;
        }
        route.plan_free(places.iter().copied().filter(|&at| position.is_interior(at)));
        diagram.extend(route, budget)?;
        diagram.survey(0, |_, _| {});
        let all = Component::new(diagram);
        budget.reserve(all.table_len())?;
        Ok(Self { ways: all.ways(0.0, 1.0, either), all, mines: position.mines_left })
    }

    pub(super) fn count(&self) -> f64 {
        self.ways_on(ROOT, self.mines)
    }

    /// Tells `each` what `places` show in each placement, with blanks after them up to so many `cells`.
    pub(super) fn for_each(
        &self,
        position: &Spots,
        places: &[usize],
        cells: usize,
        mut each: impl FnMut(&Shown),
    ) {
        let cell_at = |at: usize| places.binary_search(&at).ok();
        let around: Vec<Around> =
            self.all.places().map(|at| position.block(at).filter_map(cell_at).collect()).collect();
        let mut shown = Shown { numbers: vec![1; cells], safe: vec![u16::MAX; cells] };
        // The layers that have a mine.
        let mut mined: Vec<usize> = Vec::new();
        // The layers that are safe and could have one instead, each with its node.
        let mut forks = Vec::new();
        let mut layer = 0;
        let mut node = ROOT;
        let mut must_be_mine = false;
        loop {
            while mined.len() < self.mines {
                let mines = self.mines - mined.len();
                let is_mine = std::mem::take(&mut must_be_mine)
                    || self.ways_on(self.all.child(node, false), mines) == 0.0;
                if is_mine {
                    mined.push(layer);
                    shown.lay_mine(&around[layer]);
                } else if self.ways_on(self.all.child(node, true), mines - 1) > 0.0 {
                    forks.push((layer, node));
                }
                node = self.all.child(node, is_mine);
                layer += 1;
            }
            each(&shown);

            let Some(fork) = forks.pop() else { return };
            (layer, node) = fork;
            must_be_mine = true;
            while let Some(later) = mined.pop_if(|later| *later > layer) {
                shown.lift_mine(&around[later]);
            }
        }
    }

    /// The ways to go on from `node` with exactly so many `mines`.
    #[inline(always)]
    fn ways_on(&self, node: usize, mines: usize) -> f64 {
        let (range, start) = self.all.row(node);
        if range.contains(&mines) { self.ways[start + mines - range.start] } else { 0.0 }
    }
}
