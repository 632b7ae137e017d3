//! What the total number of mines proves, once no component proves anything by itself.

use std::ops::Range;

use bbbv_core::{bits, vector};

use super::diagram::{Diagram, ROOT};
use super::route::Route;
use super::spot::Waiting;
use super::spots::Spots;
use crate::budget::{Budget, OverLimit};

/// Proves all that the count does, and tells whether that is anything.
pub(super) fn prove(
    position: &mut Spots,
    route: &mut Route,
    diagram: &mut Diagram,
    budget: &mut Budget,
) -> Result<bool, OverLimit> {
    let cells = forced(position, route, diagram, budget)?;
    for &(at, is_mine) in &cells {
        position.prove(at, is_mine);
    }
    Ok(!cells.is_empty())
}

/// The places that the count decides, each with whether it is a mine. Those that a component decides by
/// itself may be missing.
pub(crate) fn forced(
    position: &mut Spots,
    route: &mut Route,
    diagram: &mut Diagram,
    budget: &mut Budget,
) -> Result<Vec<(usize, bool)>, OverLimit> {
    let mut cells = Vec::new();
    let places = position.places();
    // Looking over the whole board counts as a unit of work for each 64 places.
    budget.spend(places.len() / 64)?;
    if vector::with_avx2(
        #[inline(always)]
        || has_slack(position),
    ) {
        return Ok(cells);
    }

    // All the components in one diagram, but for those whose number of mines is fixed.
    position.enlist_clues();
    let mut mines = position.mines_left;
    let mut interior = position.mines_left + position.safe_left;
    let mut least = 0;
    let mut most = 0;
    diagram.clear();
    while let Some(clue) = position.next_waiting(Waiting::Enumeration) {
        let first = diagram.layers.len();
        route.plan(position, clue);
        diagram.extend(route, budget)?;
        interior -= route.cells.len();
        let span = diagram.survey(first, |_, _| {});
        if span.least == span.most {
            mines -= span.least as usize;
            diagram.truncate(first);
        } else {
            least += span.least as usize;
            most += span.most as usize;
        }
    }
    // The interior, which no clue touches, takes the mines that the components do not.
    let allowed = mines.saturating_sub(interior)..mines.min(most) + 1;
    let allows_every_total = allowed.start <= least && most <= mines;
    let interior_can_be_either = least < mines && mines < most + interior;
    if allows_every_total && interior_can_be_either {
        return Ok(cells);
    }

    let words = allowed.end.div_ceil(64);
    budget.reserve(diagram.nodes.len().saturating_mul(words))?;
    let sums = sums_to_the_end(diagram, words);
    let mut totals = allowed.clone().filter(|&total| bits::get(&sums[ROOT * words..], total));
    forced_cells(diagram, &sums, allowed, |at, is_mine| cells.push((at, is_mine)));
    let first = totals.next();
    let last = totals.next_back();
    // The interior is safe if even the least total takes every mine, and is all mines if even the
    // greatest leaves enough to fill it.
    let is_all_safe = first == Some(mines);
    let is_all_mines = last.or(first).is_some_and(|total| total + interior == mines);
    if interior > 0 && (is_all_safe || is_all_mines) {
        cells.extend(places.filter(|&at| position.is_interior(at)).map(|at| (at, is_all_mines)));
    }
    Ok(cells)
}

/// Whether the clues are too few to account for all the mines, or for all the safe cells. The
/// interior then has both, whatever the frontier holds.
#[inline(always)]
pub(crate) fn has_slack(position: &Spots) -> bool {
    let places = position.places();
    let mut mines = 0;
    let mut cells = 0;
    for spot in &position.spots[places.start..][..places.len()] {
        mines += u32::from(spot.is_open()) * spot.mines();
        cells += u32::from(spot.is_open()) * spot.unknown().count_ones();
    }
    (mines as usize) < position.mines_left && ((cells - mines) as usize) < position.safe_left
}

/// For each node, a bit for each number of mines that can follow it.
fn sums_to_the_end(diagram: &Diagram, words: usize) -> Vec<u64> {
    let end = diagram.nodes.len() - 1;
    let mut sums = vec![0; diagram.nodes.len() * words];
    // Only a total of 0 follows the end.
    sums[end * words] = 1;
    for node in (ROOT..end).rev() {
        let [safe, mine] = diagram.nodes[node].map(|child| child as usize * words);
        let mut carry = 0;
        for word in 0..words {
            // A mine adds 1 to each total, which is a shift by one bit, from word to word.
            sums[node * words + word] = sums[safe + word] | sums[mine + word] << 1 | carry;
            carry = sums[mine + word] >> 63;
        }
    }
    sums
}

/// Goes forward with the numbers of mines that may follow each node if the total is to be
/// `allowed`. A choice is possible if one of them can follow it.
fn forced_cells(
    diagram: &Diagram,
    sums: &[u64],
    allowed: Range<usize>,
    mut forced: impl FnMut(usize, bool),
) {
    let mut wanted = vec![0; sums.len()];
    let words = sums.len() / diagram.nodes.len();
    allowed.for_each(|total| bits::set(&mut wanted[ROOT * words..], total, true));
    for (at, layer) in &diagram.layers {
        let mut if_safe = 0;
        let mut if_mine = 0;
        for node in layer.clone() {
            let [safe, mine] = diagram.nodes[node].map(|child| child as usize * words);
            let mut carry = 0;
            for word in (0..words).rev() {
                let here = wanted[node * words + word];
                // After a mine, each total is 1 less. The lowest bit goes on to the word below.
                let one_fewer = here >> 1 | carry;
                carry = here << 63;
                wanted[safe + word] |= here;
                wanted[mine + word] |= one_fewer;
                if_safe |= here & sums[safe + word];
                if_mine |= one_fewer & sums[mine + word];
            }
        }
        if if_safe == 0 || if_mine == 0 {
            forced(*at, if_safe == 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::diagram::DEAD;
    use super::*;

    /// No board that a brute force can check has enough mines for a second word.
    #[test]
    fn totals_carry_from_word_to_word() {
        // Each of 70 pairs of cells holds two mines or none. The last cell is free.
        let mut diagram = Diagram::default();
        diagram.nodes.push([DEAD; 2]);
        for pair in 0..70 {
            let node = 3 * pair + 1;
            let at = 2 * pair as usize;
            diagram.nodes.extend([[node + 1, node + 2], [node + 3, DEAD], [DEAD, node + 3]]);
            let node = node as usize;
            diagram.layers.extend([(at, node..node + 1), (at + 1, node + 1..node + 3)]);
        }
        diagram.nodes.extend([[212; 2], [DEAD; 2]]);
        diagram.layers.push((140, 211..212));

        for total in 0..=141usize {
            let sums = sums_to_the_end(&diagram, total / 64 + 1);
            let mut found = Vec::new();
            forced_cells(&diagram, &sums, total..total + 1, |at, mine| found.push((at, mine)));
            let pairs = (0..140).filter(|_| !(2..140).contains(&total)).map(|at| (at, total > 1));
            assert_eq!(found, pairs.chain([(140, total % 2 == 1)]).collect::<Vec<_>>(), "{total}");
        }
    }
}
