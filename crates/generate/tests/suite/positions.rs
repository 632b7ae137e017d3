//! Generated positions against their hidden boards.

use bbbv_generate::play::{Analyser, Position, Seen};
use bbbv_generate::{Board, Cell, FirstClick, PositionTarget, Size, Spec, Stream};

/// For each fifth of the probabilities, by how many standard errors the mines differ from those
/// expected. Each position gives one cell, so that they are independent.
fn errors(cases: &[(Position, Board)]) -> [f64; 5] {
    let mut analyser = Analyser::new().endgame_limit(0);
    let mut sums = [(0.0, 0.0); 5];
    for (number, (position, board)) in cases.iter().enumerate() {
        let size = position.size();
        let analysis = analyser.analyse(position).unwrap();
        assert!(
            (analysis.probabilities().iter().sum::<f64>() - position.mines() as f64).abs() < 1e-9
        );
        assert!(analysis.safe().iter().all(|&cell| !board.is_mine(cell)));
        assert!(analysis.certain_mines().iter().all(|&cell| board.is_mine(cell)));
        let is_on_frontier = |&cell: &Cell| {
            size.neighbours(cell).any(|other| matches!(position.seen(other), Seen::Open(_)))
        };
        let uncertain: Vec<_> = position
            .closed()
            .filter(is_on_frontier)
            .filter(|&cell| analysis.probability(cell).fract() > 0.0)
            .collect();
        let Some(&cell) = uncertain.get(number % uncertain.len().max(1)) else { continue };
        let probability = analysis.probability(cell);
        let (excess, variance) = &mut sums[(5.0 * probability) as usize];
        *excess += f64::from(board.is_mine(cell)) - probability;
        *variance += probability * (1.0 - probability);
    }
    sums.map(|(excess, variance)| excess / f64::sqrt(variance))
}

#[test]
fn probabilities_are_calibrated() {
    let spec = Spec::new(Size::new(6, 7).unwrap(), 9).unwrap();
    let stream =
        Stream::new(spec.with_first_click(FirstClick::Opening(Cell::new(2, 2))).unwrap(), 1);
    let mut analyser = Analyser::new().endgame_limit(0);
    let kinds = [PositionTarget::Any, PositionTarget::Guess];
    let case = |index: u64| {
        let (position, _) =
            stream.cursor().position(index, &kinds[index as usize % 2], &mut analyser).unwrap()?;
        Some((position, stream.board(index)))
    };
    let mut cases: Vec<_> = (0..).filter_map(case).take(100_000).collect();
    let fair = errors(&cases);
    assert!(fair.iter().all(|error| error.abs() < 3.5), "{fair:?}");

    // Keeping only the positions whose likeliest mine is one looks at the hidden board.
    cases.retain(|(position, board)| {
        let analysis = analyser.analyse(position).unwrap();
        let doubt = |cell: &Cell| analysis.probability(*cell).fract();
        position
            .closed()
            .max_by(|a, b| doubt(a).total_cmp(&doubt(b)))
            .is_some_and(|cell| board.is_mine(cell))
    });
    assert!(errors(&cases).iter().any(|error| error.abs() > 5.0));
}
