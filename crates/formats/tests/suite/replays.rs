//! Replays of every version, built here from the layouts. Real ones are read in the tests of the
//! command line.

use bbbv_formats::{Format, Reader};

const BLOCK: &[u8] = &[4, 3, 0, 2, 0, 0, 1, 2];
const BLOCK_FROM_1: &[u8] = &[4, 3, 0, 2, 1, 1, 2, 3];
const CELLS: &[u8] = &[0b1000_0000, 0b0100_0000];

fn padded(start: &[u8], len: usize) -> Vec<u8> {
    start.iter().copied().chain(std::iter::repeat(0)).take(len).collect()
}

/// Each is a format, the bytes up to the end of the board, those after, and whether they hold the
/// given 3BV.
fn replays(bbbv: u8) -> Vec<(Format, Vec<u8>, Vec<u8>, bool)> {
    let clone =
        |year: u8, len| padded(&[padded(b"\x11Minesweeper Clone", 27), vec![year]].concat(), len);
    let evf = |start: &[u8], len, strings: usize, blob: &[u8]| {
        let header = [start, &[3, 4, 0, 2, 16, 0, 0, 0, bbbv]].concat();
        [&padded(&header, len), &b"text\0".repeat(strings)[..], blob, CELLS].concat()
    };
    let rmv1 = padded(b"*rmv\0\x01\0\0\0\0\0\x07\0\x02\0\x01", 28);
    let rmv2 = padded(b"*rmv\0\x02\0\0\0\0\0\0\0\x02\0\x01\0\x0c\0\x02", 30);
    let avf_end = format!("[x[3|W4H3M2|B{bbbv}T1.5]").into_bytes();
    vec![
        (Format::Avf, vec![52, 1, 2, 3, 4, 6, 3, 2, 0, 2, 1, 1, 3, 2], avf_end, true),
        (
            Format::Rmv,
            [&rmv1, format!("#3BV:{bbbv}#vvptime").as_bytes(), BLOCK].concat(),
            vec![],
            true,
        ),
        (
            Format::Rmv,
            [&rmv2, &b"vvptime"[..], BLOCK].concat(),
            vec![0, 0, 0, 0, 0, 0, bbbv, 0],
            true,
        ),
        (
            Format::Mvf,
            [&clone(b'5', 87), &padded(&[bbbv], 10), BLOCK_FROM_1].concat(),
            vec![],
            true,
        ),
        (Format::Mvf, [&clone(b'7', 84), BLOCK_FROM_1].concat(), vec![], false),
        (Format::Mvf, BLOCK.to_vec(), vec![], false),
        (Format::Evf, evf(&[0, 0], 14, 7, &[]), vec![], true),
        (Format::Evf, evf(&[2, 0], 14, 8, &[]), vec![], true),
        (Format::Evf, evf(&[3, 0, 0], 15, 8, &[]), vec![], true),
        (Format::Evf, evf(&[4, 0, 0], 34, 4, &[0, 1, 9]), vec![], true),
        (Format::Evf, evf(&[4, 8, 0], 34, 6, &[0, 0]), vec![], true),
    ]
}

#[test]
fn boards_are_found_and_a_wrong_3bv_warns() {
    for bbbv in [3, 7] {
        for (format, start, end, is_scored) in replays(bbbv) {
            let file = [start, end, b"events".to_vec()].concat();
            let name = format!("game.{format}");
            let plain = || Reader::new(&file[..]);
            for mut reader in [plain(), plain().format(format), plain().path_hint(name.as_ref())] {
                assert_eq!(
                    reader.next().unwrap().unwrap().to_string(),
                    "*.../..../.*..",
                    "{file:?}"
                );
                let warned =
                    reader.take_warnings().concat().contains("recorded 3BV 7, but the board has 3");
                assert_eq!(warned, is_scored && bbbv == 7, "{file:?}");
                assert!(reader.next().is_none());
            }
        }
    }
}

#[test]
fn a_replay_cut_inside_its_board_is_refused() {
    for (format, file, ..) in replays(3) {
        for len in 0..file.len() {
            let name = format!("game.{format}");
            let plain = || Reader::new(&file[..len]);
            for mut reader in [plain().format(format), plain().path_hint(name.as_ref())] {
                assert!(reader.next().unwrap().is_err(), "{:?}", &file[..len]);
            }
        }
    }
}
