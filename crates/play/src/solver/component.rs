//! The placements in a decision diagram, counted by their numbers of mines. The diagram is usually
//! that of one connected part of the frontier.

use std::ops::{AddAssign, Mul, Range};

use super::diagram::{Diagram, ROOT, Span};

/// A value for each number of mines from `least` on.
#[derive(Clone, Debug)]
pub(crate) struct ByMines<T> {
    pub(crate) least: usize,
    pub(crate) values: Vec<T>,
}

impl<T> ByMines<T> {
    pub(crate) fn mines(&self) -> Range<usize> {
        self.least..self.least + self.values.len()
    }
}

/// Where a node's values lie in a table, which has one for each number of mines that can follow it.
#[derive(Clone, Copy, Debug)]
struct Row {
    start: u32,
    len: u32,
    least_mines: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Component {
    /// As in [`Diagram`].
    nodes: Vec<[u32; 2]>,
    layers: Vec<(usize, Range<usize>)>,
    rows: Vec<Row>,
    table_len: usize,
}

/// Lets a cell be safe or a mine, wherever a method asks which of the two it may be.
pub(crate) fn either(_place: usize) -> [bool; 2] {
    [true; 2]
}

impl Component {
    /// `diagram` must have been surveyed. The component is of no use if its table has 2³² values.
    pub(crate) fn new(diagram: &Diagram) -> Self {
        let mut table_len = 0;
        let mut rows = Vec::with_capacity(diagram.spans.len());
        for &Span { least, most } in &diagram.spans {
            // A node that no placement goes on from has no values.
            let is_dead = most < 0;
            let least_mines = if is_dead { 0 } else { least as u32 };
            let len = if is_dead { 0 } else { (most - least + 1) as u32 };
            rows.push(Row { start: table_len as u32, len, least_mines });
            table_len += len as usize;
        }
        Self { nodes: diagram.nodes.clone(), layers: diagram.layers.clone(), rows, table_len }
    }

    pub(crate) fn table_len(&self) -> usize {
        self.table_len
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.layers.len()
    }

    /// The places of its cells, in the order of the layers.
    pub(crate) fn places(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().map(|&(at, _)| at)
    }

    /// The numbers of mines that can follow `node`, and the place of the first of them in a table.
    #[inline(always)]
    pub(crate) fn row(&self, node: usize) -> (Range<usize>, usize) {
        let Row { start, len, least_mines } = self.rows[node];
        (least_mines as usize..(least_mines + len) as usize, start as usize)
    }

    #[inline(always)]
    pub(crate) fn child(&self, node: usize, is_mine: bool) -> usize {
        self.nodes[node][usize::from(is_mine)] as usize
    }

    /// For a safe cell or for a mine after `node`: the places in a table of the node's values and
    /// of the child's that go with them.
    #[inline(always)]
    fn links(&self, node: usize, is_mine: bool) -> impl Iterator<Item = (usize, usize)> + use<> {
        let own = self.rows[node];
        let after = self.rows[self.child(node, is_mine)];
        // This wraps only for a child that has no values, and is then not used.
        let skipped = (after.least_mines + u32::from(is_mine)).wrapping_sub(own.least_mines);
        let first = own.start.wrapping_add(skipped);
        (0..after.len).map(move |step| ((first + step) as usize, (after.start + step) as usize))
    }

    /// The table of the ways to go on from each node to the end. `allowed` says of each place
    /// whether it may be safe, and whether it may be a mine.
    #[inline(always)]
    pub(crate) fn ways<T: Clone + for<'a> AddAssign<&'a T>>(
        &self,
        zero: T,
        one: T,
        allowed: impl Fn(usize) -> [bool; 2],
    ) -> Vec<T> {
        let mut ways = vec![zero; self.table_len];
        ways[self.table_len - 1] = one;
        for (at, layer) in self.layers.iter().rev() {
            let allowed = allowed(*at);
            for is_mine in [false, true] {
                if !allowed[usize::from(is_mine)] {
                    continue;
                }
                for node in layer.clone() {
                    for (own, after) in self.links(node, is_mine) {
                        let (earlier, later) = ways.split_at_mut(after);
                        earlier[own] += &later[0];
                    }
                }
            }
        }
        ways
    }

    /// The placements of the whole component, from its table of `ways`.
    pub(crate) fn counts<T: Clone>(&self, ways: &[T]) -> ByMines<T> {
        let (mines, start) = self.row(ROOT);
        ByMines { least: mines.start, values: ways[start..][..mines.len()].to_vec() }
    }

    /// Tells `each` cell's place, and the weights of the placements in which it is safe and in which
    /// it is a mine. `outside` has the weight of all else for each value in the rows of the roots.
    /// `allowed` must be what `ways` was made with.
    #[inline(always)]
    pub(crate) fn weigh<T: Copy, W: Copy + Default + AddAssign + Mul<T, Output = W>>(
        &self,
        ways: &[T],
        outside: &[W],
        allowed: impl Fn(usize) -> [bool; 2],
        mut each: impl FnMut(usize, [W; 2]),
    ) {
        let mut before = vec![W::default(); ways.len()];
        before[..outside.len()].copy_from_slice(outside);
        for (at, layer) in &self.layers {
            let allowed = allowed(*at);
            let mut weights = [W::default(); 2];
            for is_mine in [false, true] {
                if !allowed[usize::from(is_mine)] {
                    continue;
                }
                let mut sum = W::default();
                for node in layer.clone() {
                    for (own, after) in self.links(node, is_mine) {
                        let weight = before[own];
                        before[after] += weight;
                        sum += weight * ways[after];
                    }
                }
                weights[usize::from(is_mine)] = sum;
            }
            each(*at, weights);
        }
    }

    /// Whether the cells that `is_counted` hold the same number of mines in all the placements that
    /// leave the place `safe` free.
    pub(crate) fn has_fixed_sum(&self, safe: usize, is_counted: impl Fn(usize) -> bool) -> bool {
        // An empty range, so wide that it stays empty when a cell's neighbours are added to it.
        const NONE: (i8, i8) = (64, -64);
        // For each node, the least and the most that can still be counted.
        let mut sums = vec![NONE; self.nodes.len()];
        sums[self.nodes.len() - 1] = (0, 0);
        for (at, layer) in self.layers.iter().rev() {
            let counted = i8::from(is_counted(*at));
            for node in layer.clone() {
                let if_safe = sums[self.child(node, false)];
                let if_mine = if *at == safe { NONE } else { sums[self.child(node, true)] };
                sums[node] =
                    (if_safe.0.min(if_mine.0 + counted), if_safe.1.max(if_mine.1 + counted));
            }
        }
        sums[ROOT].0 == sums[ROOT].1
    }
}
