//! Walks to a board with a given 3BV.
//!
//! The walk is pulled towards the target, harder and harder until it spends a quarter of its time
//! there. The pull is then frozen, and the board is looked at after fixed numbers of moves. Taking
//! the first board that arrives instead would favour those that are easy to arrive at.

use std::ops::RangeInclusive;

use super::Walker;
use crate::{Board, Runner, Spec};

/// Looks at the frozen walk, before it starts again twice as slowly.
const LOOKS: u64 = 20;

/// A board with the moves that it took, or else the nearest 3BV seen within `budget` moves.
pub(crate) fn reach(
    mut walker: Walker,
    target: &RangeInclusive<u64>,
    budget: u64,
    runner: &Runner,
) -> Result<(Board, u64), u64> {
    let [low, high] = [target.start(), target.end()].map(|&end| end.min(u32::MAX.into()) as i64);
    let distance = |bbbv: i64| (low - bbbv).max(bbbv - high).max(0);
    let (mut moves, mut nearest) = (0, (distance(walker.bbbv()), walker.bbbv()));
    let mut step = |walker: &mut Walker, pull: f64| {
        if moves == budget || moves % 65_536 == 0 && runner.stopped() {
            return Err(nearest.1 as u64);
        }
        walker.step(|bbbv| pull * distance(bbbv) as f64);
        nearest = nearest.min((distance(walker.bbbv()), walker.bbbv()));
        moves += 1;
        Ok(moves)
    };
    let mut settling = settling_moves(walker.spec);
    loop {
        let (mut pull, rate) = (0.0, 4.0 / settling as f64);
        for _ in 0..settling {
            step(&mut walker, pull)?;
            pull = if distance(walker.bbbv()) == 0 {
                (pull - 3.0 * rate).max(0.0)
            } else {
                pull + rate
            };
        }
        for _ in 0..LOOKS {
            let moves = (0..settling / LOOKS).try_fold(0, |_, _| step(&mut walker, pull))?;
            if distance(walker.bbbv()) == 0 {
                return Ok((walker.board(), moves));
            }
        }
        settling *= 2;
    }
}

/// The moves in which the pull is found. Part of the stream.
pub(crate) fn settling_moves(spec: Spec) -> u64 {
    let mines = spec.mine_count().unwrap_or_default().max(1) as u64;
    (1000 * mines.min(64).pow(2)).max(100 * mines)
}
