//! The fewest clicks, against a search of real games and against every set of chords.

use std::collections::HashSet;

use bbbv_core::oracle::{self, Role};
use bbbv_core::{Board, Cell, Orientation, Seen, Size};
use bbbv_play::{Click, Game, GameStatus, Measurer, MinClicks, min_clicks, zini, zini8};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn random_board(rng: &mut ChaCha8Rng, rows: usize, cols: usize, density: f64) -> Board {
    Board::from_fn(Size::new(rows, cols).unwrap(), |_| rng.random_bool(density))
}

fn apply(game: &mut Game, click: Click) {
    match click {
        Click::Open(cell) => _ = game.open(cell),
        Click::Flag(cell) => game.flag(cell),
        Click::Chord(cell) => _ = game.chord(cell),
    }
}

/// The fewest clicks, once they have been seen to clear the board, each of them changing something.
fn replayed(board: &Board) -> u64 {
    let found = min_clicks(board);
    let mut game = Game::new(board.clone());
    for &click in found.clicks().unwrap() {
        let before = game.position().clone();
        apply(&mut game, click);
        assert_ne!(*game.position(), before, "{board} {click}");
    }
    assert_eq!(game.status(), GameStatus::Won, "{board}");
    found.count().unwrap()
}

/// A breadth-first search over all that a player can do.
fn by_playing(board: &Board) -> u64 {
    let mut games = vec![Game::new(board.clone())];
    let mut seen = HashSet::new();
    for clicks in 0.. {
        if games.iter().any(|game| game.status() == GameStatus::Won) {
            return clicks;
        }
        for game in std::mem::take(&mut games) {
            for cell in board.size().iter() {
                let click = match game.position().seen(cell) {
                    Seen::Open(_) => Click::Chord(cell),
                    _ if board.is_mine(cell) => Click::Flag(cell),
                    _ => Click::Open(cell),
                };
                let mut next = game.clone();
                apply(&mut next, click);
                if seen.insert(next.position().clone()) {
                    games.push(next);
                }
            }
        }
    }
    unreachable!()
}

/// The least cost of any set of chords, in bitboards.
fn by_all_chord_sets(board: &Board) -> u64 {
    let size = board.size();
    let roles = oracle::roles(board);
    let mask = |wanted: &dyn Fn(Cell) -> bool| {
        size.iter()
            .filter(|&cell| wanted(cell))
            .map(|cell| 1u64 << size.index_of(cell))
            .sum::<u64>()
    };
    let role = |cell| roles[size.index_of(cell)];
    let block = |cell: Cell| {
        mask(&|other| other == cell || size.neighbours(cell).any(|near| near == other))
    };
    let openings = |cell: Cell| {
        let bit = |other| if let Role::Blank(opening) = role(other) { 1u64 << opening } else { 0 };
        size.neighbours(cell).fold(0, |all, other| all | bit(other))
    };
    let numbers: Vec<Cell> =
        size.iter().filter(|&cell| matches!(role(cell), Role::Lone(_) | Role::Border)).collect();
    let effects: Vec<(u64, u64)> =
        numbers.iter().map(|&cell| (block(cell), openings(cell))).collect();
    let linked_to = |&(block, openings): &(u64, u64)| {
        let is_linked = |&at: &usize| {
            block >> size.index_of(numbers[at]) & 1 == 1 || effects[at].1 & openings != 0
        };
        (0..numbers.len()).filter(is_linked).map(|at| 1u32 << at).sum::<u32>()
    };
    let links: Vec<u32> = effects.iter().map(linked_to).collect();
    let mines = mask(&|cell| board.is_mine(cell));
    let lone = mask(&|cell| matches!(role(cell), Role::Lone(_)));
    let all_openings = board.metrics().openings as u32;
    let cost = |set: u32| {
        let mut near = 0;
        let mut opened = 0;
        let mut groups = 0;
        let mut left = set;
        let mut next = 0u32;
        while left != 0 {
            groups += u32::from(next & left == 0);
            let at = if next & left == 0 { left } else { next & left }.trailing_zeros() as usize;
            near |= effects[at].0;
            opened |= effects[at].1;
            left &= !(1 << at);
            next |= links[at];
        }
        set.count_ones() + (near & mines).count_ones() + groups + all_openings - opened.count_ones()
            + (lone & !near).count_ones()
    };
    (0..1 << numbers.len()).map(cost).min().unwrap().into()
}

#[test]
fn all_tiny_boards_agree_with_a_search_of_real_games() {
    let mut with_chords = 0;
    for (rows, cols) in [(1, 1), (1, 8), (2, 4), (3, 3), (2, 5)] {
        for word in 0..1 << (rows * cols) {
            let board = Board::from_words(Size::new(rows, cols).unwrap(), vec![word]);
            assert_eq!(replayed(&board), by_playing(&board), "{board}");
            with_chords += usize::from(replayed(&board) < board.bbbv());
        }
    }
    assert!(with_chords > 200, "{with_chords}");
}

/// These have openings that link chords, which the tiniest boards lack.
#[test]
fn boards_with_few_mines_agree_with_a_search_of_real_games() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (rows, cols) in [(4, 4), (3, 6), (4, 5)].repeat(40) {
        let board = random_board(&mut rng, rows, cols, 0.14);
        if board.bbbv() <= 9 && board.mine_count() <= 4 {
            assert_eq!(replayed(&board), by_playing(&board), "{board}");
        }
    }
}

#[test]
fn small_boards_agree_with_the_best_of_all_chord_sets() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut compared = 0;
    let mut beats_zini = 0;
    while compared < 1000 {
        let rows = rng.random_range(2..7);
        let cols = rng.random_range(4..9);
        let density = rng.random_range(0.05..0.4);
        let board = random_board(&mut rng, rows, cols, density);
        if board.size().iter().filter(|&cell| (1..=8).contains(&board.number(cell))).count() <= 18 {
            assert_eq!(replayed(&board), by_all_chord_sets(&board), "{board}");
            compared += 1;
            beats_zini += usize::from(replayed(&board) < zini(&board));
        }
    }
    assert!(beats_zini > 20, "{beats_zini}");
}

/// Each orientation removes other chords and takes another order, so this checks the pruning on
/// boards that are too large for an oracle.
#[test]
fn all_orientations_agree_and_no_zini_is_lower() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (rows, cols, boards) in [(9, 9, 300), (16, 16, 40), (16, 30, 12)] {
        for _ in 0..boards {
            let density = rng.random_range(0.08..0.35);
            let board = random_board(&mut rng, rows, cols, density);
            let fewest = replayed(&board);
            for orientation in Orientation::ALL {
                assert_eq!(replayed(&board.oriented(orientation)), fewest, "{board}");
            }
            assert!(
                [zini(&board), human_zini(&board), zini8(&board)]
                    .iter()
                    .all(|&clicks| fewest <= clicks)
            );

            let cut_short =
                Measurer::new().solver_limit(0).subject(&board, None).min_clicks().clone();
            assert!(cut_short.bounds().contains(&fewest), "{board}");
            assert!(cut_short.count().is_none() || rows == 9);
        }
    }
}

#[test]
fn long_boards_are_decided_and_wide_ones_get_bounds() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (rows, cols, density) in [(8, 1500, 0.2), (1500, 3, 0.2), (150, 150, 0.02)] {
        replayed(&random_board(&mut rng, rows, cols, density));
    }
    let wide = random_board(&mut rng, 120, 120, 0.2);
    let MinClicks::Undecided(bounds) = min_clicks(&wide) else { panic!("it is far too wide") };
    assert!(
        *bounds.end() <= zini(&wide) && (bounds.end() / 3..*bounds.end()).contains(bounds.start())
    );
}

fn human_zini(board: &Board) -> u64 {
    bbbv_play::Measurer::new().measure(board, bbbv_play::Metric::HumanZini, None).unwrap().unwrap()
}
