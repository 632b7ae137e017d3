//! Every placement of mines that fits some components, as a decision diagram.
//!
//! There is a layer of nodes for each cell. A node stands for all the placements on the cells
//! before it that leave the unfinished clues needing the same, so a long frontier costs its length
//! and not the number of its placements.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::route::{Route, Touch};
use crate::budget::{Budget, OverLimit};
use crate::layout::reset;

/// The child for a choice that breaks a clue.
pub(crate) const DEAD: u32 = 0;
pub(crate) const ROOT: usize = 1;
/// More would take gigabytes.
const MOST_NODES: usize = 1 << 26;

/// A state keeps what each unfinished clue needs in three bits, under a fourth that catches borrows.
/// No clue needs 8 here, because that number alone has decided its neighbours.
const SLOT_BITS: usize = 4;
const SLOT_MASK: u64 = (1 << SLOT_BITS) - 1;
/// The slots in one word of a state.
const SLOTS: usize = u64::BITS as usize / SLOT_BITS;
/// The fourth bit of every slot. Set before a subtraction, it stays set unless the slot goes below 0.
const GUARDS: u64 = 0x8888_8888_8888_8888;

/// The fewest and the most mines from a node to the end. It is empty if no placement goes on there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) least: i32,
    pub(crate) most: i32,
}

/// So far from 0 that it stays empty, though [`Diagram::survey`] adds a mine for each layer.
const NO_SPAN: Span = Span { least: 1 << 30, most: -(1 << 30) };

/// One word of what a cell does to a state.
#[derive(Clone, Copy, Debug, Default)]
struct Change {
    /// The mines of the clues that begin with this cell, each in its slot.
    brought: u64,
    /// A 1 in the slot of each clue beside the cell, which is what a mine takes from their needs.
    touched: u64,
    /// The cells that each clue has after this one. Slots that it does not touch keep their counts.
    cells_left: u64,
}

/// The states that one choice for a cell leads to, each with the node that it comes from.
#[derive(Clone, Debug, Default)]
struct Children {
    states: Vec<u64>,
    parents: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Diagram {
    /// For each node, the next if its cell is safe, and the next if it is a mine.
    pub(crate) nodes: Vec<[u32; 2]>,
    /// Each cell's place, and its nodes. The last node of all ends every placement.
    pub(crate) layers: Vec<(usize, Range<usize>)>,
    pub(crate) spans: Vec<Span>,
    changes: Vec<Change>,
    /// The states of the newest layer, ascending, and room to make the next.
    states: Vec<u64>,
    children: [Children; 2],
}

impl Diagram {
    pub(crate) fn clear(&mut self) {
        // Only `DEAD` and `ROOT` are left.
        reset(&mut self.nodes, ROOT + 1, [DEAD; 2]);
        self.layers.clear();
    }

    /// The cell at which the last placement failed, if none fits. That cannot happen in a real game.
    pub(crate) fn dead_end(&self) -> Option<usize> {
        let last_reached = self.layers.iter().rfind(|(_, nodes)| !nodes.is_empty());
        last_reached.filter(|_| self.states.is_empty()).map(|&(at, _)| at)
    }

    /// Takes back the layers from `first` on.
    pub(crate) fn truncate(&mut self, first: usize) {
        self.nodes.truncate(self.layers[first].1.start);
        self.nodes.push([DEAD; 2]);
        self.layers.truncate(first);
    }

    /// Adds a component after those that are there.
    pub(crate) fn extend(&mut self, route: &Route, budget: &mut Budget) -> Result<(), OverLimit> {
        self.extend_from(1, route, budget)
    }

    /// Starts anew, with a root for each of so many `numbers` that the clue in the first slot may
    /// need, from 0 up.
    pub(crate) fn start_with_numbers(
        &mut self,
        numbers: usize,
        route: &Route,
        budget: &mut Budget,
    ) -> Result<(), OverLimit> {
        reset(&mut self.nodes, ROOT + numbers, [DEAD; 2]);
        self.layers.clear();
        self.extend_from(numbers, route, budget)
    }

    fn extend_from(
        &mut self,
        roots: usize,
        route: &Route,
        budget: &mut Budget,
    ) -> Result<(), OverLimit> {
        // A constant lets the compiler unroll the usual case.
        match route.width().div_ceil(SLOTS) {
            0 | 1 => self.extend_with(1, roots, route, budget),
            words => self.extend_with(words, roots, route, budget),
        }
    }

    #[inline(always)]
    fn extend_with(
        &mut self,
        words: usize,
        roots: usize,
        route: &Route,
        budget: &mut Budget,
    ) -> Result<(), OverLimit> {
        reset(&mut self.states, roots * words, 0);
        for root in 0..roots {
            // The clue in the first slot needs this many mines.
            self.states[root * words] = root as u64;
        }
        reset(&mut self.changes, words, Change::default());
        let mut touches = route.touches.iter();
        for &(at, count) in &route.cells {
            budget.spend(self.states.len())?;
            if self.nodes.len() * words > MOST_NODES {
                return Err(OverLimit);
            }
            for change in &mut self.changes[..words] {
                change.brought = 0;
                change.touched = 0;
            }
            for &Touch { slot, brings, cells_left } in touches.by_ref().take(count) {
                let change = &mut self.changes[slot / SLOTS];
                let shift = slot % SLOTS * SLOT_BITS;
                change.brought |= u64::from(brings) << shift;
                change.touched |= 1 << shift;
                change.cells_left =
                    change.cells_left & !(SLOT_MASK << shift) | u64::from(cells_left) << shift;
            }
            let layer = self.nodes.len() - self.states.len() / words..self.nodes.len();
            let counts = self.branch(words, layer.clone());
            self.merge(words, counts);
            self.layers.push((at, layer));
        }
        Ok(())
    }

    /// Makes the children that break no clue, for a safe cell and for a mine, and counts them.
    #[inline(always)]
    fn branch(&mut self, words: usize, layer: Range<usize>) -> [usize; 2] {
        let [safe, mined] = &mut self.children;
        for children in [&mut *safe, &mut *mined] {
            // Room for a child of each node, and for the end of the list.
            if children.parents.len() <= layer.len() {
                children.parents.resize(layer.len() + 1, DEAD);
            }
            if children.states.len() < self.states.len() + words {
                children.states.resize(self.states.len() + words, 0);
            }
        }
        let mut counts = [0; 2];
        for (node, state) in layer.zip(self.states.chunks_exact(words)) {
            for (mine, children) in [&mut *safe, &mut *mined].into_iter().enumerate() {
                let child = &mut children.states[counts[mine] * words..][..words];
                let mut fits = GUARDS;
                for (word, change) in self.changes[..words].iter().enumerate() {
                    let needs =
                        ((state[word] + change.brought) | GUARDS) - mine as u64 * change.touched;
                    child[word] = needs & !GUARDS;
                    // `needs` has lost a guard where a clue has too many mines, and `spare_cells`
                    // where one needs more mines than it has cells left.
                    let spare_cells = (change.cells_left | GUARDS) - child[word];
                    fits &= needs & spare_cells;
                }
                // A child that does not fit is overwritten by the next, which spares a branch.
                children.parents[counts[mine]] = node as u32;
                counts[mine] += usize::from(fits == GUARDS);
            }
        }
        counts
    }

    /// Joins equal children into the next layer. Each list is still ascending, because all its
    /// states changed by the same amount, so this needs no hashing.
    #[inline(always)]
    fn merge(&mut self, words: usize, counts: [usize; 2]) {
        for (children, count) in self.children.iter_mut().zip(counts) {
            // Each list ends with a state that is above all others, and is never taken.
            children.states[count * words] = u64::MAX;
            children.parents[count] = DEAD;
        }
        let [safe, mined] = &self.children;
        self.states.clear();
        let mut taken = [0; 2];
        while taken[0] + taken[1] < counts[0] + counts[1] {
            let if_safe = &safe.states[taken[0] * words..][..words];
            let if_mined = &mined.states[taken[1] * words..][..words];
            let order = if_safe.cmp(if_mined);
            self.states.extend_from_slice(select_unpredictable(order.is_le(), if_safe, if_mined));
            let node = self.nodes.len() as u32;
            self.nodes.push([DEAD; 2]);
            // The parent of a child that is not taken yet is told again, which spares a branch.
            self.nodes[safe.parents[taken[0]] as usize][0] = node;
            self.nodes[mined.parents[taken[1]] as usize][1] = node;
            taken[0] += usize::from(order.is_le());
            taken[1] += usize::from(order.is_ge());
        }
        self.nodes[DEAD as usize] = [DEAD; 2];
    }

    /// Goes back over the layers from `first` on. It tells `forced` of each cell that is a mine in
    /// every placement or in none, and returns how many mines the placements have.
    pub(crate) fn survey(&mut self, first: usize, mut forced: impl FnMut(usize, bool)) -> Span {
        self.spans.resize(self.nodes.len(), NO_SPAN);
        self.spans[self.nodes.len() - 1] = Span { least: 0, most: 0 };
        for (at, layer) in self.layers[first..].iter().rev() {
            let mut can_be_safe = false;
            let mut can_be_mine = false;
            for node in layer.clone() {
                let [safe, mine] = self.nodes[node].map(|child| self.spans[child as usize]);
                can_be_safe |= safe.most >= 0;
                can_be_mine |= mine.most >= 0;
                self.spans[node] = Span {
                    least: safe.least.min(mine.least + 1),
                    most: safe.most.max(mine.most + 1),
                };
            }
            if can_be_safe != can_be_mine {
                forced(*at, can_be_mine);
            }
        }
        self.spans[self.layers.get(first).map_or(self.nodes.len() - 1, |(_, layer)| layer.start)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The nodes and the placements of a table of 4×4 cells, with a clue for each row and each column.
    /// The clues' slots are `spacing` apart.
    fn table_diagram(spacing: usize) -> (usize, usize) {
        let mut route = Route::default();
        for at in 0..16 {
            let clues = [(at / 4, at % 4, [1, 2, 2, 3]), (4 + at % 4, at / 4, [2, 1, 3, 2])];
            route.cells.push((at, 2));
            route.touches.extend(clues.map(|(clue, step, mines)| Touch {
                slot: clue * spacing,
                brings: if step == 0 { mines[clue % 4] } else { 0 },
                cells_left: 3 - step as u32,
            }));
        }
        let mut diagram = Diagram::default();
        diagram.clear();
        let words = 7 * spacing / SLOTS + 1;
        assert!(diagram.extend_with(words, 1, &route, &mut Budget(10_000)).is_ok());
        let mut paths = vec![1; diagram.nodes.len()];
        paths[DEAD as usize] = 0;
        for node in (ROOT..diagram.nodes.len() - 1).rev() {
            paths[node] = diagram.nodes[node].iter().map(|&child| paths[child as usize]).sum();
        }
        (diagram.nodes.len(), paths[ROOT])
    }

    /// Whether a table, with a bit for each cell in reading order, meets those clues.
    fn fits(table: u32) -> bool {
        const FIRST_ROW: u32 = 0x000f;
        const FIRST_COLUMN: u32 = 0x1111;
        let rows = [0, 1, 2, 3].map(|row| (table & FIRST_ROW << (4 * row)).count_ones());
        let cols = [0, 1, 2, 3].map(|col| (table & FIRST_COLUMN << col).count_ones());
        rows == [1, 2, 2, 3] && cols == [2, 1, 3, 2]
    }

    /// No board that a brute force can check has enough unfinished clues for a second word.
    #[test]
    fn states_of_several_words_give_the_same_diagram() {
        assert_eq!(table_diagram(1).1, (0..1 << 16).filter(|&table| fits(table)).count());
        assert_eq!([table_diagram(3), table_diagram(9)], [table_diagram(1); 2]);
    }
}
