//! The ways in which people and programs write a position.

use bbbv_formats::{Gaps, PositionReader, ReadError, Reader, Remedy};

const P: &str = "01??/01??/0111";
const Q: &str = "???/?1?/???";

fn views(reader: PositionReader) -> Result<String, ReadError> {
    let views: Result<Vec<_>, _> = reader.map(|position| Ok(position?.to_string())).collect();
    views.map(|views: Vec<String>| views.join(" "))
}

fn reader(file: &str) -> PositionReader<'_> {
    PositionReader::new(file.as_bytes()).mines(1)
}

const WAYS: &[(&str, &str)] = &[
    ("    ???\n    ?1?\n    ???\n    \n", Q),
    ("\t???\n\t?1?\n\t???\n", Q),
    ("??? / ?1? / ???\n", Q),
    ("|?|?|?|\n|-|-|-|\n|?|1|?|\n|?|?|?|\n", Q),
    ("  ? ? ? \n  ? 1 ? \n  ? ? ? \n", Q),
    ("0 1 -1\n0 1 -1\n", "01?/01?"),
    ("[[0, 1, 10],\n [0, 1, 10]]\n", "01?/01?"),
    ("[[0, 1, 10], [0, 1, 11]]\n", "01?/01F"),
    ("[[1, 10], [-1, 10]]\n", "1?/*?"),
    ("3 4 1\n1???\n????\n????\n", "1???/????/????"),
    ("    0  1  2  3\n 0  0  1  .  .\n 1  0  1  .  .\n 2  0  1  .  .\n", "01??/01??/01??"),
    (",1,?,?\n,1,?,?\n,1,1,1\n", P),
    ("\"0\",\"1\",\"?\",\"?\"\n\"0\",\"1\",\"?\",\"?\"\n\"0\",\"1\",\"1\",\"1\"\n", P),
    ("0;1;?;?;;\n0;1;?;?;;\n0;1;1;1;;\n;;;;;\n", P),
    ("0\u{a0}1\u{3000}?\t?\n０ １ ？ ？\n0 1 1 1\n", P),
    ("# my game\n01??\n01??\n0111\n", P),
    ("My last game\n\n01??\n01??\n0111\n", P),
    ("3 4 1\n\n01??\n01??\n0111\n", P),
    ("3 4\n0 1 ? ? 0 1 ? ? 0 1 1 1\n", P),
    ("3 4\n01??/01??/0111\n", P),
    ("3 4\n 1??\n 1??\n 111\n", P),
    ("01??\n\n01??\n\n0111\n", P),
    ("0.0 1.0 -1.0 -1.0\n0.0 1.0 -1.0 -1.0\n0.0 1.0 1.0 1.0\n", P),
    ("0️⃣1️⃣⬜⬜\n0️⃣1️⃣⬜⬜\n0️⃣1️⃣1️⃣1️⃣\n", P),
    ("[[0,1,-1,-1],[0,1,-1,-1],[0,1,1,1]]\n", P),
    (
        "array([[ 0,  1, -1, -1],\n       [ 0,  1, -1, -1],\n       [ 0,  1,  1,  1]], dtype=int8)\n",
        P,
    ),
    ("view = ['01??', '01??', '0111']\n", P),
    ("[['0','1','#','#'],['0','1','#','#'],['0','1','1','1']]\n", P),
    (",0,1,2,3\n0,0,1,?,?\n1,0,1,?,?\n2,0,1,1,1\n", P),
    ("  A B C D\n1 0 1 ? ?\n2 0 1 ? ?\n3 0 1 1 1\n", P),
    ("3 4 1\n  1 2 3 4\n1 0 1 ? ?\n2 0 1 ? ?\n3 0 1 1 1\n", P),
    ("| |0|1|2|3|\n|--:|--:|--:|--:|--:|\n|0|0|1|?|?|\n|1|0|1|?|?|\n|2|0|1|1|1|\n", P),
    ("[\n {\"mines\": 1,\n  \"view\": \"01??/01??/0111\"}\n]\n", P),
    ("{\"view\": [[0,1,-1,-1],[0,1,-1,-1],[0,1,1,1]]}\n", P),
    ("4x3x1\n01hh\n01hM\n0111\nSaved from a Java program\n", "01??/01?F/0111"),
    ("?1 1?\n?1 1?\n", "?101?/?101?"),
    ("?11 / ?11\n", "?11/?11"),
];

#[test]
fn every_way_of_typing_saved_in_every_way() {
    for &(typed, expected) in WAYS {
        let utf16 = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [
            typed.as_bytes().to_vec(),
            typed.trim_end().into(),
            typed.replace('\n', "\r\n").into(),
            typed.replace('\n', "\r").into(),
            format!("\n{typed}\n\n").into(),
            format!("```text\n{typed}```\n").into(),
            format!("\u{feff}{typed}").into(),
            utf16,
        ] {
            let found = views(PositionReader::new(&saved[..]).mines(1)).map_err(|e| e.to_string());
            assert_eq!(found.as_deref(), Ok(expected), "{:?}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn a_named_closed_cell_makes_the_other_blanks_zeros() {
    for (file, closed, expected) in [
        ("⬜1️⃣🟦🟦\n⬜1️⃣🟦🟦\n⬜1️⃣1️⃣1️⃣\n", "🟦", P),
        (".1xx\n12xx\n*1xx\n", "x", "01??/12??/*1??"),
        ("0 1 9 9\n0 1 9 9\n0 1 1 1\n", "9", P),
    ] {
        assert_eq!(views(reader(file)).unwrap_err().remedy(), Some(&Remedy::NameClosed));
        assert_eq!(views(reader(file).closed(closed.parse().unwrap())).unwrap(), expected);
    }
}

#[test]
fn a_margin_that_could_be_zeros_reads_two_ways() {
    for (file, cells, spacing) in [
        (" 1??\n 1??\n 111\n", P, "1??/1??/111"),
        ("?1\n11\n   \n", "?10/110/000", "?1/11"),
        ("? 1   1 ?\n", "?101?", "?11?"),
        ("  1 ?\n  1 ?\n", "01?/01?", "1?/1?"),
    ] {
        assert_eq!(views(reader(file)).unwrap_err().remedy(), Some(&Remedy::SayGaps));
        let told = |gaps| views(reader(file).gaps(gaps)).unwrap();
        assert_eq!([told(Gaps::Cells), told(Gaps::Spacing)], [cells, spacing]);
    }
}

#[test]
fn a_metasweeper_file_has_comments_anywhere_and_no_wrong_flag_is_kept() {
    let file = "# MINESWEEPER-BOARD v0.1\n\nrows: 2\ncolumns: 3\nmines: 1\n\n[view]\n\
                # seen at the end\n01F\n01#\n# the last line\n";
    assert_eq!(views(reader(file)).unwrap(), "01F/01?");
}

#[test]
fn several_positions_in_a_file() {
    for file in [
        "1?\n1?\n\n?1?\n",
        "2 2 1\n1?\n1?\n1 3 1\n?1?\n",
        "1?/1?\n?1?\n",
        "[[[1,-1],[1,-1]], [[-1,1,-1]]]",
        "[{\"view\":\"1?/1?\"}, {\"view\":\"?1?\"}]",
    ] {
        assert_eq!(views(reader(file)).unwrap(), "1?/1? ?1?", "{file:?}");
    }
}

#[test]
fn the_wrong_kind_of_input_is_refused_as_what_it_is() {
    let as_position = |file: &[u8]| views(PositionReader::new(file).mines(2)).unwrap_err();
    for board in [
        &b"3 4\n1 0 0 0\n0 0 0 0\n0 1 0 0\n"[..],
        b"*...\n....\n.*..\n",
        b"9100\n2210\n1910\n",
        b"*100\n2210\n1*10\n",
        b"*???\n????\n?*??\n",
        b"?b=43&m=g10",
        b"4x3:u804",
        b"{\"board\":\"*.../..../.*..\"}",
        &[4, 3, 0, 2, 0, 0, 1, 2],
    ] {
        let error = as_position(board).to_string();
        assert!(error.contains("whole board, which `calc` takes"), "{error}");
    }
    let as_board = |file: &str| Reader::new(file.as_bytes()).next().unwrap().unwrap_err();
    for position in [P, "3x3x2\nFHH\nHHH\nHHF\n", "{\"view\":\"01?/01?\"}", "01..\n01..\n0111\n"] {
        let error = as_board(position).to_string();
        assert!(error.contains("position"), "{error}");
    }
    for link in ["https://example.org/game/1234", "https://example.org/?board=30x16x99"] {
        for error in [as_position(link.as_bytes()), as_board(link)] {
            assert!(error.to_string().contains("holds no board"), "{error}");
        }
    }
}

/// With its slashes escaped, a view is read as any other grid is.
#[test]
fn a_view_as_we_write_it_reads_as_it_would_with_care() {
    const SYMBOLS: [char; 6] = ['?', '0', '1', '2', '8', '/'];
    for len in 1..=6 {
        for code in 0..6_usize.pow(len) {
            let view: String = (0..len).map(|at| SYMBOLS[code / 6_usize.pow(at) % 6]).collect();
            let read = |view: &str| views(reader(&format!("{{\"view\": \"{view}\"}}"))).ok();
            assert_eq!(read(&view), read(&view.replace('/', "\\/")), "{view}");
        }
    }
}
