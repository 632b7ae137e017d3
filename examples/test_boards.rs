//! Reproducible boards for the tests of a game or a solver.

use bbbv_generate::{Cell, FirstClick, Spec, Stream};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Cell::new(4, 4);
    let stream = Stream::new(Spec::BEGINNER.with_first_click(FirstClick::Opening(start))?, 2024);

    for (index, board) in (0..3).zip(stream.boards()) {
        assert_eq!((board.mine_count(), board.number(start)), (10, 0));
        // A test that fails need only print the index: the board can be made again from it.
        assert_eq!(board, stream.board(index));
        println!("board {index} has 3BV {}:\n{board:#}\n", board.bbbv());
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
