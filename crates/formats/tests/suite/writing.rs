//! Every format, written and read back.

use bbbv_core::{Board, Size};
use bbbv_formats::{Format, Reader, WriteError, Writer};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn write(format: Format, boards: &[Board]) -> Result<Vec<u8>, WriteError> {
    let mut writer = Writer::new(Vec::new(), format);
    boards.iter().try_for_each(|board| writer.write(board))?;
    writer.finish()
}

fn empty(rows: usize, cols: usize) -> Board {
    Board::empty(Size::new(rows, cols).unwrap())
}

#[test]
fn one_board_in_every_format() {
    let board = ["*.../..../.*..".parse().unwrap()];
    for (format, expected) in [
        (Format::Matrix, "3 4\n1 0 0 0\n0 0 0 0\n0 1 0 0\n"),
        (Format::Numbers, "3 4\n9 1 0 0\n2 2 1 0\n1 9 1 0\n"),
        (Format::Stars, "3 4\n*...\n....\n.*..\n0 0\n"),
        (Format::Mbf, "\x04\x03\0\x02\0\0\x01\x02"),
        (Format::MbfHex, "04 03 00 02 00 00 01 02\n"),
        (Format::Ptt, "?b=43&m=g10\n"),
        (Format::Tatham, "4x3:u804\n"),
        (Format::TathamMasked, "4x3:mddd\n"),
        (
            Format::Rawvf,
            "RawVF_Version: Rev3\nWidth: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n0000\n0*00\nEvents:\n",
        ),
        (
            Format::Csv,
            "rows,cols,mines,bbbv,openings,lone,islands,board\n3,4,2,3,1,2,1,*.../..../.*..\n",
        ),
    ] {
        assert_eq!(String::from_utf8(write(format, &board).unwrap()).unwrap(), expected);
    }
    for (board, start) in
        [(empty(9, 30), "?b=3009&"), (empty(16, 30), "?b=3&"), (empty(100, 9), "?b=009100&")]
    {
        assert!(write(Format::Ptt, &[board]).unwrap().starts_with(start.as_bytes()));
    }
}

#[test]
fn random_boards_come_back_with_and_without_detection() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let sides = [1, 2, 3, 4, 7, 9, 10, 16, 17, 30, 63, 64, 65, 77, 100, 129, 254, 255];
    for (rows, cols) in sides.iter().flat_map(|&rows| sides.map(|cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let density = [0.0, 0.01, 0.2, 0.7, 1.0][rng.random_range(0..5)];
        let boards = [(); 2].map(|()| Board::from_fn(size, |_| rng.random_bool(density)));
        for &format in Format::ALL {
            let Some(count) = [2, 1].into_iter().find(|&n| format.check_fit(size, n).is_ok())
            else {
                continue;
            };
            let boards = &boards[..count as usize];
            let file = write(format, boards).unwrap();
            for reader in [Reader::new(&file[..]), Reader::new(&file[..]).format(format)] {
                let read = reader.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string());
                assert!(
                    read.as_deref() == Ok(boards),
                    "{format}, {size} at {density}: {:?}",
                    read.err()
                );
            }
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    for (format, boards, limit) in [
        (Format::Mbf, vec![empty(2, 300)], "255 rows and columns, not 2×300"),
        (Format::MbfHex, vec![empty(2, 2); 2], "one board"),
        (Format::Rawvf, vec![empty(2, 2); 2], "one board"),
        (Format::Ptt, vec![empty(101, 2)], "100 rows and columns"),
        (Format::Jsonl, vec![empty(5000, 5000)], "16 million cells"),
        (Format::Avf, vec![empty(2, 2)], "only be read"),
    ] {
        assert!(write(format, &boards).unwrap_err().to_string().contains(limit), "{format}");
    }
}
