//! Version 1 of the stream. A failure here means that users' seeds would give other boards.

use crate::specification;
use bbbv_core::vector;
use bbbv_generate::{Board, Cell, FirstClick, Mines, Search, SearchMethod, Size, Spec, Stream};

const FAR: u64 = 0xfedc_ba98_7654_3210;

/// A description for each way of placing mines, with the digest of its boards.
fn cases() -> Vec<(Spec, u64)> {
    let count = Mines::Count;
    let independent = |p: &str| Mines::Bernoulli(p.parse().unwrap());
    let safe = Some(FirstClick::Safe(Cell::new(0, 2)));
    let opening = Some(FirstClick::Opening(Cell::new(1, 1)));
    let cases = [
        // In lanes, with rounds.
        (1, 3, count(1), None, 0x8083bb03c6d27383),
        (9, 9, count(10), None, 0xf72fe438b03107eb),
        (9, 9, count(10), opening, 0xd99ba5a0a10ea6b7),
        (9, 9, count(70), safe, 0x78d177f3dd29fea2),
        (16, 16, count(40), None, 0x2619f488827b2ddb),
        // In lanes, without.
        (16, 30, count(99), None, 0xf171f71fe4ca88eb),
        (16, 30, count(99), safe, 0x1fea83b484bdafb9),
        (16, 30, count(99), opening, 0x73f91851db8a76e7),
        (16, 30, count(5), None, 0xd029952861a083af),
        (16, 30, count(240), None, 0x4a70bffa0526f81f),
        (16, 30, count(400), opening, 0x0859ff6d84195c36),
        (3, 700, count(500), None, 0x2d3e09d864f15a9e),
        (128, 128, count(3000), None, 0x1da2ce700c9d2edb),
        (16, 30, independent("0.2"), None, 0xbb5013980d8e36f7),
        (9, 9, independent("0.625"), opening, 0x1b1d7b118ab8af7c),
        // One by one.
        (1, 16385, count(3000), None, 0xaefc09f0e6f973cf),
        (200, 300, count(12_000), safe, 0xf0cb6e5ec8fbcee5),
        (200, 300, count(30_000), opening, 0x42275cef76a6d6b4),
        (200, 300, count(50), None, 0x8ee84b46917e5369),
        (200, 300, count(55_000), opening, 0xeeea4cc6938606b6),
        (200, 300, independent("0.2"), safe, 0x1017a5f678b9972e),
        (2049, 2048, count(840_000), None, 0x4b8b8803ff813d37),
    ];
    let spec =
        |rows, cols, mines, click| Spec::from_parts(Size::new(rows, cols).unwrap(), mines, click);
    cases.map(|(r, c, mines, click, digest)| (spec(r, c, mines, click).unwrap(), digest)).to_vec()
}

/// FNV-1a over the words.
fn digest(boards: impl Iterator<Item = Board>) -> u64 {
    let words = boards.flat_map(|board| board.words().to_vec());
    let bytes = words.flat_map(u64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn every_vector_level_gives_the_pinned_boards() {
    assert_eq!(Stream::VERSION, 1);
    for (name, level) in vector::available() {
        for (spec, expected) in cases() {
            let stream = Stream::new(spec, 2026).at_level(level);
            let count = if spec.size().cells() > 10_000 { 2 } else { 300 };
            let boards =
                stream.boards().take(count).chain([FAR, u64::MAX].map(|i| stream.board(i)));
            assert_eq!(digest(boards), expected, "{spec}, {name}");
        }
    }
}

#[test]
fn the_example_in_the_specification() {
    assert_eq!(
        Stream::new(Spec::BEGINNER, 1).board(0).to_string(),
        "........./*.......*/........./*.....*.*/..*.....*/........./.*......./.....*.../...*....."
    );
}

#[test]
fn a_plain_reading_of_the_specification_gives_the_same_boards() {
    for (spec, _) in cases() {
        let stream = Stream::new(spec, u64::MAX - 5);
        let len = if spec.size().cells() <= 16_384 { 256 } else { 1 };
        let block = FAR / len;
        let expected = specification::block(spec, stream.seed(), block);
        assert_eq!(expected.len() as u64, len);
        assert!(stream.boards_from(block * len).zip(expected).all(|(a, b)| a == b), "{spec}");
    }
}

fn described(rows: usize, cols: usize, mines: usize, rule: FirstClick) -> Spec {
    Spec::from_parts(Size::new(rows, cols).unwrap(), Mines::Count(mines), Some(rule)).unwrap()
}

#[test]
fn the_walk_to_a_3bv_follows_its_specification() {
    let spec = described(5, 7, 6, FirstClick::Opening(Cell::new(0, 2)));
    for target in [1..=1, 17..=19] {
        let search = Search::new(Stream::new(spec, 3)).bbbv(target.clone()).start_index(5);
        for found in search.method(SearchMethod::Walk).take(3).unwrap() {
            assert_eq!(found.board, specification::walks::to_bbbv(spec, 3, found.index, &target));
        }
    }
}

/// The plain code plays the whole board after each proposal, so this checks the shortcuts too.
#[test]
fn the_walk_to_no_guess_boards_follows_its_specification() {
    let corner = FirstClick::Safe(Cell::new(0, 0));
    let inside = FirstClick::Opening(Cell::new(2, 3));
    for (spec, target) in [
        (described(1, 1, 0, corner), None),
        (described(1, 18, 3, corner), None),
        (described(9, 2, 4, corner), None),
        (described(20, 3, 8, corner), None),
        (described(4, 5, 8, corner), None),
        (described(9, 9, 44, inside), None),
        (described(16, 30, 170, inside), None),
        (described(64, 65, 100, corner), None),
        (described(9, 9, 25, inside), Some(12..=13)),
    ] {
        let mut search = Search::new(Stream::new(spec, 9)).no_guess().start_index(FAR);
        if let Some(target) = &target {
            search = search.bbbv(target.clone());
        }
        for found in search.method(SearchMethod::NoGuessWalk).take(2).unwrap() {
            let expected = specification::walks::to_no_guess(spec, 9, found.index, target.clone());
            assert_eq!(found.board, expected, "{spec}");
        }
    }
}
