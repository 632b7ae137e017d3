//! The placements of one connected part of the frontier, counted by their numbers of mines.

use std::ops::{AddAssign, Range};

use super::wide::Wide;
use crate::solver::diagram::{Diagram, ROOT, Span};

/// A value for each number of mines from `least` on.
#[derive(Clone, Debug)]
pub(super) struct ByMines<T = Wide> {
    pub(super) least: usize,
    pub(super) values: Vec<T>,
}

impl<T> ByMines<T> {
    pub(super) fn mines(&self) -> Range<usize> {
        self.least..self.least + self.values.len()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Component {
    /// As in [`Diagram`].
    nodes: Vec<[u32; 2]>,
    layers: Vec<(usize, Range<usize>)>,
    /// For each node, the mines that can follow it, and where its values start in a table.
    spans: Vec<(Range<usize>, usize)>,
}

impl Component {
    /// `diagram` must have been surveyed.
    pub(super) fn new(diagram: &Diagram) -> Self {
        let mut len = 0;
        let span = |&Span { least, most }: &Span| {
            let mines = if most < 0 { 0..0 } else { least as usize..most as usize + 1 };
            len += mines.len();
            (mines.clone(), len - mines.len())
        };
        let spans = diagram.spans.iter().map(span).collect();
        Self { nodes: diagram.nodes.clone(), layers: diagram.layers.clone(), spans }
    }

    /// The length of a table with a value for each node and each number of mines that can follow it.
    pub(super) fn table_len(&self) -> usize {
        self.spans.last().map_or(0, |(mines, start)| start + mines.len())
    }

    pub(super) fn cell_count(&self) -> usize {
        self.layers.len()
    }

    /// For a safe cell and for a mine after `node`: the places in a table of the node's values and
    /// of the child's that go with them.
    #[inline]
    fn links(&self, node: usize, is_mine: bool) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (own, own_start) = &self.spans[node];
        let (after, start) = &self.spans[self.nodes[node][usize::from(is_mine)] as usize];
        let first = own_start + (after.start + usize::from(is_mine)).saturating_sub(own.start);
        (first..).zip(*start..start + after.len())
    }

    /// The table of the ways to go on from each node to the end.
    pub(super) fn ways<T: Clone + for<'a> AddAssign<&'a T>>(&self, zero: T, one: T) -> Vec<T> {
        let mut ways = vec![zero; self.table_len()];
        ways[self.table_len() - 1] = one;
        for node in (ROOT..self.nodes.len() - 1).rev() {
            for (own, after) in self.links(node, false).chain(self.links(node, true)) {
                let (earlier, later) = ways.split_at_mut(after);
                earlier[own] += &later[0];
            }
        }
        ways
    }

    /// The placements of the whole component, from its table of `ways`.
    pub(super) fn counts<T: Clone>(&self, ways: &[T]) -> ByMines<T> {
        let (mines, start) = &self.spans[ROOT];
        ByMines { least: mines.start, values: ways[*start..][..mines.len()].to_vec() }
    }

    /// Tells `each` cell's place, and the weights of the placements in which it is safe and in which
    /// it is a mine. `outside` is the weight of all else, for each number of mines here.
    pub(super) fn weigh(
        &self,
        ways: &[Wide],
        outside: &ByMines,
        mut each: impl FnMut(usize, [Wide; 2]),
    ) {
        let mut before = vec![Wide::ZERO; ways.len()];
        before[self.spans[ROOT].1..][..outside.values.len()].copy_from_slice(&outside.values);
        for (at, layer) in &self.layers {
            let mut weights = [Wide::ZERO; 2];
            for node in layer.clone() {
                for is_mine in [false, true] {
                    for (own, after) in self.links(node, is_mine) {
                        let weight = before[own];
                        before[after] += weight;
                        weights[usize::from(is_mine)] += weight * ways[after];
                    }
                }
            }
            each(*at, weights);
        }
    }

    /// Each placement that has `mines` mines, as the places of those that `is_wanted`.
    pub(super) fn placements(
        &self,
        ways: &[Wide],
        mines: usize,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Vec<Vec<usize>> {
        let can_finish = |node: usize, left: usize| {
            let (mines, start) = &self.spans[node];
            mines.contains(&left) && !ways[start + left - mines.start].is_zero()
        };
        let mut partial =
            if can_finish(ROOT, mines) { vec![(ROOT, mines, Vec::new())] } else { Vec::new() };
        for &(at, _) in &self.layers {
            for (node, left, placed) in std::mem::take(&mut partial) {
                let [safe, mine] = self.nodes[node].map(|child| child as usize);
                if left > 0 && can_finish(mine, left - 1) {
                    partial.push((
                        mine,
                        left - 1,
                        placed.iter().copied().chain(is_wanted(at).then_some(at)).collect(),
                    ));
                }
                if can_finish(safe, left) {
                    partial.push((safe, left, placed));
                }
            }
        }
        partial.into_iter().map(|(.., placed)| placed).collect()
    }
}

impl AddAssign<&Self> for Wide {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        *self += *other;
    }
}
