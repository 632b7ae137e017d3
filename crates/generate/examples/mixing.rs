//! Measures how close to uniform the no-guess walk is, and prints the table of
//! docs/no-guess-walk.md. With `--release` it takes about eight minutes on two cores.

use std::error::Error;

use bbbv_generate::{Cell, FirstClick, Found, Metric, Search, SearchMethod, Size, Spec, Stream};

/// The rows, columns and mines; whether play starts in a safe corner; the boards to make; and whether
/// rejection can make them.
const CASES: [(usize, usize, usize, bool, u64, bool); 9] = [
    (9, 9, 30, false, 2000, true),
    (16, 16, 64, true, 2000, true),
    (16, 30, 130, false, 600, true),
    (16, 16, 99, false, 200, false),
    (16, 30, 170, false, 200, false),
    (30, 30, 300, false, 60, false),
    (100, 100, 2500, false, 12, false),
    (16, 30, 200, false, 60, false),
    (16, 30, 240, false, 24, false),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Boards | Made by | 3BV | ZiNi | `logic` | Distance |\n|---|---|---|---|---|---|");
    for (rows, cols, mines, is_from_corner, count, can_reject) in CASES {
        let size = Size::new(rows, cols)?;
        let (rule, start) = match is_from_corner {
            true => (FirstClick::Safe(Cell::new(0, 0)), ", safe corner"),
            false => (FirstClick::Opening(size.centre()), ""),
        };
        let spec = Spec::new(size, mines)?.with_first_click(rule)?;
        // Each row has a seed of its own, so that the rows are independent.
        let search = |seed| {
            let metrics = [Metric::Bbbv, Metric::Zini, Metric::Logic];
            Search::new(Stream::new(spec, seed)).no_guess().measure(&metrics)
        };
        let walk =
            |seed, percent| search(seed).method(SearchMethod::NoGuessWalk).mixing_percent(percent);
        let reference = match can_reject {
            true => ("Rejection", search(3)),
            false => ("Four times the mixing", walk(3, 400)),
        };
        let mut name = format!("{count} of {size}/{mines}{start}");
        for (way, search) in [("Repair alone", walk(1, 0)), ("The walk", walk(2, 100)), reference] {
            let figures: Vec<_> =
                search.take(count)?.iter().map(|found| figures(found, rule.cell())).collect();
            let means = [(0, 1), (1, 1), (2, 2), (3, 3)].map(|(at, digits)| {
                let (mean, error) = mean_and_error(figures.iter().map(|of_board| of_board[at]));
                format!("{mean:.digits$} ± {error:.digits$}")
            });
            println!("| {} | {way} | {} |", std::mem::take(&mut name), means.join(" | "));
        }
    }
    Ok(())
}

/// The three metrics, and the mean distance of the mines from the start, in a king's moves.
fn figures(found: &Found, start: Cell) -> [f64; 4] {
    let metric = |metric: Metric| {
        let reading = found.readings.iter().find(|(name, _)| *name == metric.name());
        reading.and_then(|(_, reading)| reading.value()).map_or(f64::NAN, |value| value as f64)
    };
    let distance = |mine: Cell| mine.row.abs_diff(start.row).max(mine.col.abs_diff(start.col));
    let total: usize = found.board.mines().map(distance).sum();
    let mean_distance = total as f64 / found.board.mine_count() as f64;
    [metric(Metric::Bbbv), metric(Metric::Zini), metric(Metric::Logic), mean_distance]
}

fn mean_and_error(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}
