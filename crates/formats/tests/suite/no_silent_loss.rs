//! Nothing that could be a cell is dropped without a word.

use bbbv_core::{Board, Cell, Size};
use bbbv_formats::{Gaps, Reader, Remedy};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const E: &str = "*.../..../.*..";

/// What came of reading a file.
#[derive(Debug, PartialEq)]
enum Outcome {
    Silent(String),
    Warned(String),
    Refused(String, Option<Remedy>),
}

fn read(file: impl AsRef<[u8]>, mine: Option<&str>) -> Outcome {
    let mut reader = Reader::new(file.as_ref());
    if let Some(mine) = mine {
        reader = reader.mine(mine.parse().unwrap());
    }
    match reader
        .by_ref()
        .map(|board| Ok(board?.to_string()))
        .collect::<Result<Vec<_>, bbbv_formats::ReadError>>()
    {
        Err(error) => Outcome::Refused(error.to_string(), error.remedy().cloned()),
        Ok(boards) if reader.take_warnings().is_empty() => Outcome::Silent(boards.join(" ")),
        Ok(boards) => Outcome::Warned(boards.join(" ")),
    }
}

fn saved(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/files/{name}")).unwrap()
}

#[track_caller]
fn assert_refused(outcome: Outcome, phrases: &[&str]) -> Option<Remedy> {
    let Outcome::Refused(message, remedy) = outcome else { panic!("it was read: {outcome:?}") };
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
    remedy
}

#[test]
fn files_from_other_programs_give_their_board() {
    for name in [
        "llamasweeper.rawvf",
        "no-board-line.rawvf",
        "export.mine",
        "metasweeper-emoji.board",
        "metasweeper-midgame.board",
        "question-marks.txt",
        "header-with-mines.txt",
        "pandas.csv",
        "table.md",
    ] {
        assert_eq!(read(saved(name), None), Outcome::Silent(E.into()), "{name}");
    }
    for file in [
        "0,1,2,3\n1,0,0,0\n0,0,0,0\n0,1,0,0\n",
        "   0  1  2  3\n0  1  0  0  0\n1  0  0  0  0\n2  0  1  0  0\n",
        "|   | 0 | 1 | 2 | 3 |\n|--:|--:|--:|--:|--:|\n| 0 | 1 | 0 | 0 | 0 |\n| 1 | 0 | 0 | 0 | 0 |\n| 2 | 0 | 1 | 0 | 0 |\n",
        "| | | | |\n|---|---|---|---|\n|*|.|.|.|\n|.|.|.|.|\n|.|*|.|.|\n",
        "4x3x2\nF100\nH210\nH?10\nGame created by JSMinesweeper\n",
    ] {
        assert_eq!(read(file, None), Outcome::Silent(E.into()), "{file}");
    }
}

#[test]
fn doubtful_symbols_are_refused_and_a_named_mine_settles_them() {
    for (name, line, remedy, mine, board) in [
        ("spaces.txt", "line 1", Remedy::SayGaps, "*", "*.../..*./...*"),
        ("spaces-for-zeros.txt", "line 1", Remedy::SayGaps, "*", ".*../...."),
        ("hash-row.txt", "line 1", Remedy::NameMine, "#", "*****/...../....."),
        ("hash-last.txt", "line 4", Remedy::NameMine, "#", "..../..../..../*..."),
        ("x-row.txt", "line 1", Remedy::NameMine, "X", "****/..../...."),
    ] {
        assert_eq!(assert_refused(read(saved(name), None), &[line]), Some(remedy));
        assert_eq!(read(saved(name), Some(mine)), Outcome::Silent(board.into()), "{name}");
    }
    for (file, mine) in [
        ("3 4\n*\n\n *\n", "*"),
        ("#.../..../.#..\n", "#"),
        ("[\n\"#...\",\n\"....\",\n\".#..\"\n]\n", "#"),
        ("[\"*   \", \"    \", \" *  \"]\n", "*"),
        ("[['X','O','O','O'],['O','O','O','O'],['O','X','O','O']]", "X"),
        ("{\"board\":\"X---/----/-X--\"}", "X"),
        ("Level one\n💣⬜️⬜️⬜️\n⬜️⬜️⬜️⬜️\n⬜️💣⬜️⬜️\n", "💣\u{fe0f}"),
    ] {
        assert_refused(read(file, None), &[]);
        assert_eq!(read(file, Some(mine)), Outcome::Silent(E.into()), "{file}");
    }
    assert_eq!(read("x.\n..\n", Some("X")), Outcome::Warned("../..".into()));
}

#[test]
fn other_misreadings_are_refused_with_their_cause() {
    assert_refused(read(saved("semicolon-rows.txt"), None), &["column 10", "several rows"]);
    assert_refused(read(saved("bad-figures.jsonl"), None), &["`rows`", "3.7"]);
    for (file, phrase) in [
        ("{\"start_row\":-5,\"start_col\":1,\"board\":\"*.\"}", "`start_row`"),
        ("{\"start_row\":0,\"start_col\":1.9,\"board\":\"*.\"}", "`start_col`"),
        ("start_row,start_col,board\n0,2,*./..\n", "off the 2×2 board"),
        ("start_row,board\n0,*./..\n", "no `start_col`"),
        ("4x3:9,1,u804", "off the 3×4 board"),
        ("3 4 5\n1 0 0 0\n0 0 0 0\n0 1 0 0\n", "says 5 mines"),
        ("01??\n01??\n0111\n", "closed cell"),
        ("4x3x2\nH100\nH210\nHH10\n", "a position"),
        ("4x3x2\n?200\nHHHH\nH?HH\n", "says 2 but touches 1"),
        ("[1,] 0 1 0\n", "outside any list"),
        (",0,1,2\n0,1,0,0\n2,0,0,0\n", "should start with 1"),
    ] {
        assert_refused(read(file, None), &[phrase]);
    }
}

#[test]
fn other_kinds_of_file_are_refused_as_what_they_are() {
    let zip = |name: &str| [b"PK\x03\x04", &[0; 26][..], name.as_bytes(), &[0; 60]].concat();
    let evfs = [&b"\0\0\0game\0\0\0\x01\x20\x04"[..], &[1; 287]].concat();
    for (file, kind) in [
        (zip("boards.txt"), "zip"),
        (zip("xl/workbook.xml"), "xlsx"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x33\x54\0\0".to_vec(), "gzip"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "PNG"),
        ([&b"\x93NUMPY\x01\0v\0{'descr': '|b1'}"[..], &[b' '; 100]].concat(), "npy"),
        (evfs, "EVFS"),
    ] {
        assert_refused(read(file, None), &[kind, "not read"]);
    }
}

const MINES: &[&str] = &["*", "*", "*", "M", "#", "X", "x", "@", "B", "💣", "☠️", "雷", "mine"];
/// The empty one stands for counts, with a space for zero.
const SAFES: &[&str] = &[".", ".", "0", " ", " ", "", "?", "-", "_", "o", "O", "#", "⬜", "safe"];
const SEPARATORS: &[&str] = &["", "", "", " ", "  ", "\t", ",", ", ", ";", "|"];

struct Drawn {
    board: Board,
    text: String,
    mine: &'static str,
    /// Whether the text, with its mine named, can be only this board.
    is_definite: bool,
}

fn draw(rng: &mut ChaCha8Rng) -> Option<Drawn> {
    let size = Size::new(rng.random_range(1..6), rng.random_range(1..7)).unwrap();
    // Whole rows of one symbol are what a reader takes for comments, so they must be common.
    let densities: Vec<f64> =
        (0..size.rows()).map(|_| *[0.0, 0.2, 0.5, 1.0].choose(rng).unwrap()).collect();
    let board = Board::from_fn(size, |cell| rng.random_bool(densities[cell.row]));
    let [mine, safe, separator] = [MINES, SAFES, SEPARATORS].map(|all| *all.choose(rng).unwrap());
    let has_words = mine == "mine" || safe == "safe";
    if mine == safe || has_words && separator.is_empty() {
        return None;
    }
    let symbol = |cell: Cell| match board.number(cell) {
        Board::MINE => mine.to_owned(),
        0 if safe.is_empty() => " ".to_owned(),
        count if safe.is_empty() => count.to_string(),
        _ => safe.to_owned(),
    };
    let mut text = match rng.random_range(0..4) {
        0 => format!("{} {}\n", size.rows(), size.cols()),
        1 => "My own board\n".to_owned(),
        _ => String::new(),
    };
    let has_title = text.starts_with("My");
    for row in 0..size.rows() {
        let cells: Vec<_> = (0..size.cols()).map(|col| symbol(Cell::new(row, col))).collect();
        text += &(cells.join(separator) + "\n");
    }
    let has_gaps = safe.trim().is_empty() || board.mine_count() == size.cells();
    let title_could_be_a_row = has_title && size.cols() == 3;
    let is_definite = !has_words && !title_could_be_a_row && (!has_gaps || separator.is_empty());
    Some(Drawn { board, text, mine, is_definite })
}

#[test]
fn any_board_in_any_symbols_is_read_right_or_gets_a_word() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut right = 0;
    let mut right_when_named = 0;
    for _ in 0..30_000 {
        let Some(Drawn { board, text, mine, is_definite }) = draw(&mut rng) else { continue };
        let expected = Outcome::Silent(board.to_string());
        let found = read(&text, None);
        assert!(
            found == expected || !matches!(found, Outcome::Silent(_)),
            "{text:?} gave {found:?}"
        );
        right += u32::from(found == expected);

        let found = read(&text, Some(mine));
        // Rows of digits can also be a header, and `X X` can be two cells or three.
        let may_refuse = match found {
            Outcome::Refused(_, Some(Remedy::SayGaps)) if is_definite => {
                let reader = Reader::new(text.as_bytes()).mine(mine.parse().unwrap());
                reader.gaps(Gaps::Cells).map(Result::ok).eq([Some(board.clone())])
            }
            _ => matches!(found, Outcome::Refused(_, Some(Remedy::SayHeader))),
        };
        let is_right = found == Outcome::Warned(board.to_string());
        let is_told =
            !matches!(found, Outcome::Silent(_)) && (is_right || may_refuse || !is_definite);
        assert!(found == expected || is_told, "{text:?} with {mine} gave {found:?}");
        right_when_named += u32::from(found == expected);
    }
    // A reader that refused everything would pass the rest.
    assert!(right > 4000 && right_when_named > 25_000, "{right} and {right_when_named}");
}
