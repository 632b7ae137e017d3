//! The reader of positions. What it reads is analysed, and the chances must add up to the mines.
#![no_main]

use bbbv_formats::{Gaps, PositionReader};
use bbbv_play::Analyser;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else { return };
    let mut reader = PositionReader::new(file);
    if choice < 128 {
        reader = reader.mines(usize::from(choice / 8));
    }
    reader = match choice % 8 {
        0 => reader.gaps(Gaps::Cells),
        1 => reader.closed("x".parse().unwrap()),
        _ => reader,
    };
    let mut analyser = Analyser::new().limit(100_000).endgame_limit(20);
    for position in reader.flatten().take(4) {
        if let Ok(analysis) = analyser.analyse(&position) {
            let sum: f64 = analysis.probabilities().iter().sum();
            assert!((sum - position.mines() as f64).abs() < 1e-6, "{position}");
            assert_ne!(analysis.placements(), "0");
        }
    }
});
