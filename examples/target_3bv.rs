//! Unusually easy Expert boards.

use bbbv_generate::{Search, Spec, Stream};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let search = Search::new(Stream::new(Spec::EXPERT, 7)).bbbv(100..=110);

    for found in search.take(3)? {
        let metrics = found.board.metrics();
        assert!((100..=110).contains(&metrics.bbbv));
        println!(
            "board {}: 3BV {} = {} openings + {} lone cells",
            found.index, metrics.bbbv, metrics.openings, metrics.lone
        );
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
