//! The reader of positions. What it reads is analysed, and the chances must add up to the mines.
#![no_main]

use bbbv_formats::PositionReader;
use bbbv_play::Analyser;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&mines, file)) = data.split_first() else { return };
    let mut reader = PositionReader::new(file);
    if mines < 64 {
        reader = reader.mines(mines.into());
    }
    let mut analyser = Analyser::new().limit(100_000).endgame_limit(20);
    for position in reader.flatten().take(4) {
        if let Ok(analysis) = analyser.analyse(&position) {
            let sum: f64 = analysis.probabilities().iter().sum();
            assert!((sum - position.mines() as f64).abs() < 1e-6, "{position}");
            assert_ne!(analysis.placements(), "0");
        }
    }
});
