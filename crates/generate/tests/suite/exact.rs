//! Exact counts against brute force.

use std::collections::BTreeMap;

use bbbv_generate::{
    BigUint, Board, Cell, Counts, Exact, FirstClick, Metric, Mines, Size, Spec, oracle,
};

#[test]
fn counts_equal_brute_force() {
    for (rows, cols) in [(1, 1), (1, 9), (8, 2), (3, 5), (4, 4)] {
        let size = Size::new(rows, cols).unwrap();
        let cell = Cell::new(rows / 2, cols / 4);
        let all = (0..1 << size.cells()).map(|mines| Board::from_words(size, vec![mines]));
        let scored: Vec<_> = all
            .map(|board| (board.mine_count(), board.number(cell), oracle::metrics(&board)))
            .collect();
        for (rule, most) in
            [(None, 9), (Some(FirstClick::Safe(cell)), 8), (Some(FirstClick::Opening(cell)), 0)]
        {
            let specs: Vec<_> =
                (0..).map_while(|m| Spec::from_parts(size, Mines::Count(m), rule).ok()).collect();
            for (at, metric) in
                [Metric::Bbbv, Metric::Openings, Metric::Lone].into_iter().enumerate()
            {
                let expected = |mines| -> Counts {
                    let allowed = scored.iter().filter(|board| board.0 == mines && board.1 <= most);
                    let mut counts = BTreeMap::<u64, BigUint>::new();
                    for (.., scored) in allowed {
                        let value = [scored.bbbv, scored.openings, scored.lone][at];
                        *counts.entry(value).or_default() += 1u8;
                    }
                    counts.into_iter().collect()
                };
                let expected: Vec<_> = (0..specs.len()).map(expected).collect();
                assert_eq!(
                    Exact::default().counts(&specs, metric).unwrap(),
                    expected,
                    "{size} {rule:?} {metric}"
                );
                let half = specs.len() / 2;
                assert_eq!(
                    Exact::default().counts(&specs[half..=half], metric).unwrap(),
                    expected[half..=half]
                );
            }
        }
    }
}

#[test]
fn counts_of_any_length_add_up_to_the_binomial_coefficient() {
    for (rows, cols, mines) in [(7, 7, 20), (4, 25, 40), (60, 3, 70), (2, 150, 60)] {
        let spec = Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap();
        let binomial = (0..mines).fold(BigUint::from(1u8), |n, k| n * (rows * cols - k) / (k + 1));
        let counts = Exact::default().counts(&[spec], Metric::Bbbv).unwrap();
        assert_eq!(counts[0].iter().map(|(_, count)| count).sum::<BigUint>(), binomial, "{spec}");
    }
}
