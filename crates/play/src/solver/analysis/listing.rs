//! Lists every placement of a position that has few.

use std::collections::HashSet;

/// The placements of one part of the board: for each, its number of mines, and the places of those
/// that are not certain.
pub(super) type Part = Vec<(usize, Vec<usize>)>;

/// Every choice of `count` of the `places`.
pub(super) fn choices(places: &[usize], count: usize) -> Vec<Vec<usize>> {
    let (mut all, mut chosen): (_, Vec<usize>) = (Vec::new(), (0..count).collect());
    loop {
        all.push(chosen.iter().map(|&at| places[at]).collect());
        // The last one that can move on does, and those after it follow it closely.
        let Some(moved) = (0..count).rfind(|&at| chosen[at] + count - at < places.len()) else {
            return all;
        };
        let first = chosen[moved] + 1;
        chosen.splice(moved.., first..first + count - moved);
    }
}

/// Every way to take one placement of each part that has `mines` mines in all.
pub(super) fn join(parts: &[Part], mines: usize) -> Vec<Vec<usize>> {
    // For each part, the totals that those after it can have.
    let mut totals_after = vec![HashSet::from([0])];
    for part in parts.iter().skip(1).rev() {
        let own: HashSet<usize> = part.iter().map(|&(count, _)| count).collect();
        let later = &totals_after[totals_after.len() - 1];
        totals_after.push(
            later.iter().flat_map(|total| own.iter().map(move |more| total + more)).collect(),
        );
    }
    let mut partial = vec![(mines, Vec::new())];
    for (part, after) in parts.iter().zip(totals_after.iter().rev()) {
        for (left, placed) in std::mem::take(&mut partial) {
            for (count, more) in part {
                if let Some(left) = left.checked_sub(*count).filter(|left| after.contains(left)) {
                    partial.push((left, [&placed[..], more].concat()));
                }
            }
        }
    }
    partial.into_iter().map(|(_, placed)| placed).collect()
}
