//! Boards with known answers, and the limits of the type.

use bbbv_core::{Board, Cell, ParseBoardError, Size, SizeError, oracle};

#[test]
fn known_boards_get_their_values() {
    let known = [
        ("...**.../*..*...*/*..*..../......../.....*../......../......../.*......", 13),
        ("......../...*..../...*..*./.*..*.../..*....*/...*..../......*./.......*", 23),
        (".*../..../....", 2),
        ("..../..*./*..*/....", 10),
        ("*", 0),
        (".", 1),
    ];
    for (picture, bbbv) in known {
        let board: Board = picture.parse().unwrap();
        assert_eq!((board.bbbv(), oracle::metrics(&board).bbbv), (bbbv, bbbv), "{picture}");
        assert_eq!(board.to_string(), picture);
    }
    let metrics = known[3].0.parse::<Board>().unwrap().metrics();
    assert_eq!((metrics.openings, metrics.lone, metrics.islands), (1, 9, 1));
}

#[test]
fn pictures_of_any_width_show_each_cell() {
    for (rows, cols) in [(3, 63), (3, 64), (3, 65), (2, 5000), (5000, 1)] {
        let size = Size::new(rows, cols).unwrap();
        let is_mine = |cell: Cell| (cell.row * 5 + cell.col * cell.col) % 7 < 2;
        let symbol = |row, col| if is_mine(Cell::new(row, col)) { '*' } else { '.' };
        let lines: Vec<String> =
            (0..rows).map(|row| (0..cols).map(|col| symbol(row, col)).collect()).collect();
        let board = Board::from_fn(size, is_mine);
        assert_eq!((board.to_string(), format!("{board:#}")), (lines.join("/"), lines.join("\n")));
        assert_eq!(lines.join("/").parse(), Ok(board));
    }
}

#[test]
fn sizes_are_checked() {
    assert_eq!(Size::new(0, 5), Err(SizeError::Empty(0, 5)));
    assert!(Size::new(1, 1_000_000_000).is_ok());
    assert_eq!(Size::new(1, 1_000_000_001), Err(SizeError::TooLarge(1, 1_000_000_001)));
    assert_eq!(Size::new(usize::MAX, 2), Err(SizeError::TooLarge(usize::MAX, 2)));
}

#[test]
fn bad_pictures_name_the_place() {
    let error = |picture: &str| picture.parse::<Board>().unwrap_err();
    assert!(matches!(
        error("../.é"),
        ParseBoardError::Character { cell: Cell { row: 1, col: 1 }, found: 'é', .. }
    ));
    assert!(matches!(
        error("../..."),
        ParseBoardError::Ragged { row: 1, found: 3, expected: 2, .. }
    ));
    assert_eq!(error(" "), ParseBoardError::Size(SizeError::Empty(0, 0)));
}
