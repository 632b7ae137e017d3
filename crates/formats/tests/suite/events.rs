//! The games in replays of every version, built here from the layouts.

use bbbv_formats::{Format, Origin, Reader};

/// On `*.../..../.*..`: what the mouse does, by its code in EVF, at which millisecond, and on which row
/// and column. It opens 0,3, flags 0,0, chords on 1,2 in vain and then on 0,1, and opens the last cells.
const GAME: [(u8, u32, u16, u16); 17] = [
    (2, 0, 0, 3),
    (3, 0, 0, 3),
    (4, 500, 0, 0),
    (5, 550, 0, 0),
    (4, 900, 1, 2),
    (2, 950, 1, 2),
    (3, 1000, 1, 2),
    (5, 1020, 1, 2),
    (6, 1400, 0, 1),
    (7, 1500, 0, 1),
    (2, 1600, 2, 2),
    (3, 1650, 2, 2),
    (2, 1700, 2, 3),
    (3, 1750, 2, 3),
    (1, 1800, 2, 0),
    (2, 2100, 2, 0),
    (3, 2250, 2, 0),
];
const CLICKS: &str =
    "open:0,3@0 flag:0,0@0.5 chord:1,2@1 chord:0,1@1.5 open:2,2@1.65 open:2,3@1.75 open:2,0@2.25";
const BLOCK: &[u8] = &[4, 3, 0, 2, 0, 0, 1, 2];
const BLOCK_FROM_1: &[u8] = &[4, 3, 0, 2, 1, 1, 2, 3];
const CELLS: &[u8] = &[0b1000_0000, 0b0100_0000];

fn padded(start: &[u8], len: usize) -> Vec<u8> {
    start.iter().copied().chain(std::iter::repeat(0)).take(len).collect()
}

/// Each event with its pixel, for cells of this `side`.
fn events(side: u16) -> impl Iterator<Item = (u8, u32, u16, u16)> {
    GAME.into_iter().map(move |(code, time, row, col)| (code, time, col * side + 5, row * side + 5))
}

fn avf() -> Vec<u8> {
    let mut file = vec![52, 1, 2, 3, 4, 6, 3, 2, 0, 2, 1, 1, 3, 2, 127, 9];
    file.extend(b"[3|W4H3M2|B3T3.25]\x07\x01\x01");
    for (code, time, x, y) in events(16) {
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(code) - 1];
        file.extend([
            code,
            0,
            1 + (time / 1000) as u8,
            x as u8,
            (time % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    file.extend([0; 8]);
    file
}

fn rmv(version: u8) -> Vec<u8> {
    let (header, side, corner) = match version {
        1 => (padded(b"*rmv\0\x01\0\0\0\0\0\0\0\0\0\0\0\x0c\0\0\0\x04", 28), 16, (12, 56)),
        _ => (padded(b"*rmv\0\x02\0\0\0\0\0\0\0\0\0\0\0\x0c\0\0\0\x07\0\x02", 30), 24, (0, 0)),
    };
    let properties = if version == 1 { &[0; 4][..] } else { &[0, 0, 0, 0, 3, 0, 24, 0, 0] };
    let mut file = [&header, &b"time"[..], BLOCK, properties].concat();
    // The first press is not recorded.
    for (code, time, x, y) in events(side).skip(1) {
        file.push(code);
        file.extend((time << 8).to_be_bytes());
        file.extend([x + corner.0, y + corner.1].map(u16::to_be_bytes).concat());
        file.extend([9, 0, 0]);
    }
    file.push(16);
    file
}

fn evf(version: u8) -> Vec<u8> {
    let (start, len, strings) = match version {
        0 | 1 => (vec![version, 0x80], 14, 7),
        2 => (vec![2, 0x80], 14, 8),
        3 => (vec![3, 0x80, 0], 15, 8),
        _ => (vec![4, 0x80, 0], 34, 4),
    };
    let mut file = padded(&[&start, &[3, 4, 0, 2, 20, 0, 0, 0, 3][..]].concat(), len);
    file.extend(b"text\0".repeat(strings));
    if version < 4 {
        file.extend(CELLS);
        for (code, time, x, y) in events(20) {
            file.extend((u32::from(code) << 24 | (time + 70)).to_be_bytes());
            file.extend([x, y].map(u16::to_be_bytes).concat());
        }
        file.push(255);
        return file;
    }
    file.extend([&[0, 0], CELLS, b"\0\x01key\0"].concat());
    let mut before = (0, 0, 0);
    for (code, time, x, y) in events(20) {
        file.push(255);
        file.extend(((time - before.0) as u16).to_be_bytes());
        file.extend([code, 0]);
        file.extend(
            [x.wrapping_sub(before.1), y.wrapping_sub(before.2)].map(u16::to_be_bytes).concat(),
        );
        file.extend([100, 0, 1, 1, 201, 0, 0x27, 0x10, b'a', 0]);
        before = (time, x, y);
    }
    file.extend([82, 0, 0]);
    file
}

/// Each event with the buttons that are then down: the left, the middle and the right as bits.
fn samples() -> impl Iterator<Item = (u8, u32, u16, u16)> {
    events(16).scan(0, |down, (code, time, x, y)| {
        *down ^= [0, 1, 1, 4, 4, 2, 2][usize::from(code) - 1];
        Some((*down, time, x, y))
    })
}

fn oldest_mvf(trailer: &[u8]) -> Vec<u8> {
    let mut file = [BLOCK, &[0, 0]].concat();
    // The last release is not recorded.
    for (down, time, x, y) in samples().take(GAME.len() - 1) {
        file.extend([
            (time / 1000) as u8,
            (time % 1000 / 10) as u8,
            down,
            0,
            x as u8,
            0,
            y as u8,
            0,
        ]);
    }
    [&file, &[0, 2, 25][..], trailer].concat()
}

/// The key is 0. Its digits are worked out apart from the reader.
fn shuffled_mvf(year: u8) -> Vec<u8> {
    const DIGITS: &[u8] = b"380567696129367697868270826879547629329264647766";
    let (board_at, bytes) = if year == b'5' { (97, 5) } else { (84, 6) };
    let mut order: Vec<usize> = (0..8 * bytes).collect();
    order.sort_by_key(|&at| DIGITS[at]);
    let mut file = padded(&[padded(b"\x11Minesweeper Clone", 27), vec![year]].concat(), board_at);
    if year == b'5' {
        file[86..90].copy_from_slice(&[0, 3, 0, 3]);
    }
    file.extend([BLOCK_FROM_1, b"\x04name\0\0\0\0", &[GAME.len() as u8]].concat());
    for (down, time, x, y) in samples() {
        let [time, x, y] = [time.into(), x.into(), u64::from(y)];
        let buttons = u64::from(down >> 2 | down & 2 | (down & 1) << 2);
        let plain = match year {
            b'5' => buttons | y << 3 | x << 12 | (time % 1000 / 10) << 21 | (time / 1000) << 28,
            _ => buttons | (y + 32) << 3 | (x + 32) << 14 | time << 25,
        };
        let shuffled: u64 =
            order.iter().enumerate().map(|(bit, at)| (plain >> bit & 1) << at).sum();
        file.extend(&shuffled.to_le_bytes()[..bytes]);
    }
    file
}

fn rawvf(header: &str, line: impl Fn(f64, &str, u16, u16) -> String) -> Vec<u8> {
    let mut text = format!(
        "RawVF_Version: 6\r\nWidth: 4\nHeight: 3\n{header}Board:\n*000\n0000\n0*00\nEvents:\n"
    );
    for (code, time, row, col) in GAME {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1];
        text += &(line(f64::from(time) / 1000.0, name, row, col) + "\r\nnumber0 1 1\n");
    }
    (text + "2.25 won\n").into_bytes()
}

fn replays() -> Vec<(Format, Vec<u8>)> {
    let name = [b' '; 100];
    let mut all = vec![
        (Format::Avf, avf()),
        (Format::Rmv, rmv(1)),
        (Format::Rmv, rmv(2)),
        (Format::Mvf, oldest_mvf(b"0123456789")),
        (Format::Mvf, oldest_mvf(&[&name[..], b"0123456789"].concat())),
        (Format::Mvf, oldest_mvf(&[&name[..], b"\0abcdefghijklmnopqrst\0"].concat())),
        (Format::Mvf, shuffled_mvf(b'5')),
        (Format::Mvf, shuffled_mvf(b'7')),
        (
            Format::Rawvf,
            rawvf("", |t, name, row, col| format!("{t} {name} {} {}", col + 1, row + 1)),
        ),
        (
            Format::Rawvf,
            rawvf("SquareSize: 8\n", |t, name, row, col| {
                format!("{t} {name} ({} {})", 8 * col, 8 * row)
            }),
        ),
        (
            Format::Rawvf,
            rawvf("", |t, name, row, col| format!("{t:.3} {name} 9 9 ({} {})", 16 * col, 16 * row)),
        ),
    ];
    all.extend((0..=4).map(|version| (Format::Evf, evf(version))));
    all
}

fn origin(format: Format, file: &[u8]) -> Option<Origin> {
    let mut reader = Reader::new(file).format(format);
    reader.next()?.ok().map(|_| reader.origin().clone())
}

#[test]
fn every_version_gives_the_same_clicks() {
    for (format, file) in replays() {
        let origin = origin(format, &file).unwrap();
        assert_eq!(origin.recording(), Some(Ok(&CLICKS.parse().unwrap())), "{format} {file:?}");
        assert_eq!(origin.start().unwrap().to_string(), "0,3");
    }
}

#[test]
fn a_replay_that_is_cut_off_gives_its_board_and_no_other_game() {
    let whole = CLICKS.parse().unwrap();
    for (format, file) in replays().into_iter().filter(|(format, _)| *format != Format::Rawvf) {
        let origins: Vec<Origin> =
            (0..file.len()).filter_map(|len| origin(format, &file[..len])).collect();
        let faults: Vec<_> =
            origins.iter().filter_map(|origin| origin.recording()?.err()).collect();
        assert!(faults.len() > 50, "{format}");
        for origin in &origins {
            let recording = origin.recording().unwrap();
            assert!(recording.is_err() || recording == Ok(&whole), "{format}: {recording:?}");
            assert!(origin.start().is_none_or(|start| start.to_string() == "0,3"));
        }
    }
}

/// The clicks of some events on the same board, as `lc 1 1`, which counts from 1, and their three counts.
fn played(header: &str, events: &str) -> Result<(String, [u64; 3]), String> {
    let lines: String = events.split(", ").map(|event| format!("1.0 {event}\n")).collect();
    let file = format!("Width: 4\nHeight: 3\n{header}\nBoard:\n*000\n0000\n0*00\n{lines}");
    let origin = origin(Format::Rawvf, file.as_bytes()).unwrap();
    let recording = origin.recording().unwrap().map_err(str::to_owned)?;
    let clicks: Vec<String> = recording.clicks.iter().map(|(click, _)| click.to_string()).collect();
    Ok((clicks.join(" "), [recording.left, recording.right, recording.double]))
}

#[test]
fn the_buttons_work_as_in_the_games() {
    let flag = "rc 1 1, rr 1 1";
    for (header, events, clicks, counts) in [
        // What is taken back before the start does not count, and a flag that stays does.
        ("", format!("{flag}, {flag}, lc 4 1, lr 4 1"), "open:0,3", [1, 0, 0]),
        ("", format!("{flag}, lc 4 1, lr 4 1"), "flag:0,0 open:0,3", [1, 1, 0]),
        // The third right click only takes a question mark away.
        (
            "Marks: On",
            format!("lr 4 1, {flag}, {flag}, {flag}"),
            "open:0,3 flag:0,0 flag:0,0",
            [1, 3, 0],
        ),
        // After a chord, the left button opens nothing.
        ("", "lr 4 1, lc 2 1, rc 2 1, rr 2 1, lr 1 2".to_owned(), "open:0,3 chord:0,1", [1, 0, 1]),
        ("", "lr 4 1, sc 2 1, lr 2 1".to_owned(), "open:0,3 chord:0,1", [1, 0, 1]),
        // A click off the board counts, and none after the end does.
        (
            "",
            "lr 4 1, lc 9 9, lr 9 9, lc 1 1, lr 1 1, lc 1 2, lr 1 2".to_owned(),
            "open:0,3 open:0,0",
            [3, 0, 0],
        ),
    ] {
        assert_eq!(played(header, &events), Ok((clicks.to_owned(), counts)), "{events}");
    }
    for (header, events, cause) in [
        ("Status: Won", "lr 4 1", "says that it was won"),
        ("", "lr 4 1, zz (3 3)", "line 9, column 1: \"zz\" is no event"),
        ("", "lr 4 1, lc x y", "the event has no place"),
        ("", "mv 1 1", "open no cell"),
    ] {
        let fault = played(header, events).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}
