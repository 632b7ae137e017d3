//! Reviews against a brute force over all placements.

use bbbv_core::{Board, Cell, Size, bits};
use bbbv_play::{Analyser, Click, Conclusion, Game, GameStatus, Position, Recording, Seen};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn mask(size: Size, cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().map(|cell| 1 << size.index_of(cell)).sum()
}

/// Each clue's closed cells and mines, with the total last.
fn clues(position: &Position) -> Vec<(u64, u32)> {
    let size = position.size();
    let closed = mask(size, position.closed());
    let number = |cell| match position.seen(cell) {
        Seen::Open(number) => Some((mask(size, size.neighbours(cell)) & closed, number.into())),
        _ => None,
    };
    let numbers = size.iter().filter_map(number).filter(|clue| clue.0 != 0);
    numbers.chain([(closed, position.mines() as u32)]).collect()
}

/// Every subset of `cells`.
fn subsets(cells: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(cells), move |&last| last.checked_sub(1).map(|less| less & cells))
}

fn fits(clues: &[(u64, u32)], mines: u64) -> bool {
    clues.iter().all(|&(cells, count)| (cells & mines).count_ones() == count)
}

/// Whether sets of up to `size` clues, one after another, prove the `wanted` cells safe.
fn is_proved(position: &Position, size: u32, wanted: u64) -> bool {
    let clues = clues(position);
    let mut mines = 0;
    let mut safe = 0;
    loop {
        let before = (mines, safe);
        for set in (1..1u64 << clues.len()).filter(|set| set.count_ones() <= size) {
            let chosen: Vec<_> = bits::ones(set).map(|at| clues[at]).collect();
            let unknown = chosen.iter().fold(0, |cells, clue| cells | clue.0) & !mines & !safe;
            let ways = subsets(unknown).filter(|&way| fits(&chosen, way | mines));
            let (always, ever) = ways.fold((unknown, 0), |(all, any), way| (all & way, any | way));
            mines |= always;
            safe |= unknown & !ever;
        }
        if (mines, safe) == before {
            return wanted & !safe == 0;
        }
    }
}

/// A player who mostly knows the board, but flags some wrong cells and chords on them.
fn careless_click(rng: &mut ChaCha8Rng, board: &Board) -> Click {
    let cell = board.size().cell_at(rng.random_range(0..board.size().cells()));
    match (rng.random_range(0..10), board.is_mine(cell) != rng.random_bool(0.15)) {
        (0..6, _) => Click::Chord(cell),
        (_, true) => Click::Flag(cell),
        (_, false) => Click::Open(cell),
    }
}

#[test]
fn risks_and_sizes_equal_a_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut analyser = Analyser::new();
    let mut risky_chords = 0;
    let mut by_size = [0; 8];
    for _ in 0..2500 {
        let size = Size::new(rng.random_range(2..=3), rng.random_range(4..=5)).unwrap();
        let board = Board::from_fn(size, |_| rng.random_bool(0.25));
        let recording: Recording = (0..80).map(|_| careless_click(&mut rng, &board)).collect();
        let judged = analyser.judge(&board, &recording).unwrap();

        let mut game = Game::new(board.clone());
        let mut moves = judged.moves.iter().enumerate().peekable();
        let mut survival = 1.0;
        for (index, &(click, _)) in recording.clicks.iter().enumerate() {
            let before = game.clone();
            game.click(click);
            let is_fatal = game.status() == GameStatus::Lost && before.status() != GameStatus::Lost;
            let opened = before.safe_left() - game.safe_left();
            let found = moves.next_if(|(_, one)| one.index == index);
            assert_eq!(found.is_some(), is_fatal || opened > 0);
            let Some((at, one)) = found else { continue };
            assert_eq!((one.is_fatal, one.opened), (is_fatal, opened));
            if at == 0 {
                assert_eq!(one.risk, Some(0.0));
                continue;
            }

            let position = before.position();
            let direct: Vec<Cell> = match click {
                Click::Chord(cell) => size.neighbours(cell).collect(),
                _ => vec![click.cell()],
            };
            let cells =
                mask(size, direct.into_iter().filter(|&cell| position.seen(cell) == Seen::Closed));
            let clues = clues(position);
            let closed = mask(size, position.closed());
            let placements: Vec<u64> = subsets(closed).filter(|&way| fits(&clues, way)).collect();
            let hits = placements.iter().filter(|&&way| way & cells != 0).count();
            let risk = hits as f64 / placements.len() as f64;
            assert!((one.risk.unwrap() - risk).abs() < 1e-12, "{position} {click}");
            survival *= 1.0 - risk;

            let safe = placements.iter().fold(closed, |safe, way| safe & !way);
            assert_eq!((one.is_guess(), one.is_needless()), (hits > 0, hits > 0 && safe != 0));
            match one.hint.as_ref().map(|hint| &hint.conclusion) {
                Some(&Conclusion::Safe(cell)) => assert_ne!(mask(size, [cell]) & safe, 0),
                other => assert!(other.is_none() && !one.is_needless()),
            }
            assert_eq!(one.size.is_some(), hits == 0);
            if let Some(found) = one.size {
                assert!(is_proved(position, found as u32, cells), "{position} {click}");
                assert!(!is_proved(position, found as u32 - 1, cells), "{position} {click}");
                by_size[found] += 1;
            }
            risky_chords += usize::from(cells.count_ones() > 1 && 0.0 < risk && risk < 1.0);
        }
        assert!((judged.survival().unwrap() - survival).abs() < 1e-12);
    }
    assert!(
        risky_chords > 200 && by_size[1..=4].iter().all(|&count| count > 5),
        "{risky_chords} {by_size:?}"
    );
}

#[test]
fn following_hints_is_never_a_guess_and_has_their_sizes() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let size = Size::new(16, 30).unwrap();
    for _ in 0..30 {
        let board = Board::from_fn(size, |cell| cell.row + cell.col > 3 && rng.random_bool(0.2));
        let mut game = Game::new(board.clone());
        let mut clicks = vec![Click::Open(Cell::new(0, 0))];
        let mut sizes = vec![None];
        game.click(clicks[0]);
        let mut analyser = Analyser::new().endgame_limit(0);
        while let Ok(hint) = analyser.hint_in_a_game(game.position())
            && let Conclusion::Safe(cell) = hint.conclusion
        {
            game.open(cell);
            clicks.push(Click::Open(cell));
            sizes.push(Some(hint.hardest()));
        }
        let judged = analyser.judge(&board, &clicks.into_iter().collect()).unwrap();
        assert_eq!(judged.moves.iter().map(|one| one.size).collect::<Vec<_>>(), sizes);
        assert_eq!(judged.survival(), Some(1.0));
    }
}

#[test]
fn a_limit_leaves_a_risk_undecided() {
    let board = "*.*/.../.*./*..".parse().unwrap();
    let judged = Analyser::new().limit(0).judge(&board, &"1,1 3,2".parse().unwrap()).unwrap();
    assert_eq!((judged.moves[1].risk, judged.survival()), (None, None));
}
