//! Probabilities, placements and best play, against brute force and published figures.

use bbbv_core::{Board, Cell, Position, Seen, Size};
use bbbv_play::{Analyser, AnalysisError, Game, GameStatus};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn position(view: &str, mines: usize) -> Position {
    let rows: Vec<&[u8]> = view.split('/').map(str::as_bytes).collect();
    Position::from_fn(Size::new(rows.len(), rows[0].len()).unwrap(), mines, |cell| {
        match rows[cell.row][cell.col] {
            b'?' => Seen::Closed,
            digit => Seen::Open(digit - b'0'),
        }
    })
}

fn all_placements(position: &Position, trusts_flags: bool) -> Vec<Board> {
    let (size, closed): (_, Vec<Cell>) = (position.size(), position.closed().collect());
    let choices =
        (0..1u32 << closed.len()).filter(|choice| choice.count_ones() as usize == position.mines());
    let board = |choice: u32| {
        Board::from_fn(size, |cell| {
            closed.iter().position(|&own| own == cell).is_some_and(|at| choice >> at & 1 == 1)
        })
    };
    let fits = |board: &Board| {
        size.iter().all(|cell| match position.seen(cell) {
            Seen::Open(number) => board.number(cell) == number,
            Seen::Flag => !trusts_flags || board.is_mine(cell),
            Seen::Mine => board.is_mine(cell),
            Seen::Closed => true,
        })
    };
    choices.map(board).filter(fits).collect()
}

/// The placements that best play wins, by trying every move that tells any of them apart.
fn most_wins(boards: &[&Board]) -> usize {
    let tells_apart =
        |&cell: &Cell| boards.iter().any(|board| board.number(cell) != boards[0].number(cell));
    let Some(first) = boards.first() else { return 0 };
    first.size().iter().filter(tells_apart).map(|cell| wins_after(boards, cell)).max().unwrap_or(1)
}

fn wins_after(boards: &[&Board], cell: Cell) -> usize {
    let showing = |number| {
        boards.iter().copied().filter(|board| board.number(cell) == number).collect::<Vec<_>>()
    };
    (0..9).map(|number| most_wins(&showing(number))).sum()
}

/// Cells are opened at random, which no game does, and now and then a number or the total is wrong.
fn random_position(rng: &mut ChaCha8Rng) -> Position {
    let size = Size::new(rng.random_range(1..6), rng.random_range(1..8)).unwrap();
    let density = rng.random_range(0.1..0.5);
    let mut closed = 0;
    let board = Board::from_fn(size, |_| rng.random_bool(density));
    let mines = board.mine_count() + usize::from(rng.random_bool(0.15));
    Position::from_fn(size, mines, |cell| {
        if board.is_mine(cell) || closed < 9 && rng.random_bool(0.55) {
            closed += 1;
            return match rng.random_range(0..100) {
                0..5 => Seen::Flag,
                5..7 => Seen::Mine,
                _ => Seen::Closed,
            };
        }
        Seen::Open(if rng.random_bool(0.02) { rng.random_range(0..9) } else { board.number(cell) })
    })
}

#[test]
fn small_positions_agree_with_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut possible = 0;
    let mut impossible = 0;
    let mut analysers =
        [Analyser::new().endgame_limit(12), Analyser::new().endgame_limit(12).trust_flags()];
    for case in 0..8000 {
        let position = random_position(&mut rng);
        if position.closed().count() > 14 {
            continue;
        }
        let boards = all_placements(&position, case % 2 == 1);
        let analysis = match analysers[case % 2].analyse(&position) {
            Ok(analysis) => analysis,
            Err(error) => {
                assert!(
                    boards.is_empty() && error != AnalysisError::Undecided,
                    "{position}: {error}"
                );
                impossible += 1;
                continue;
            }
        };
        possible += 1;
        assert_eq!(analysis.placements(), boards.len().to_string(), "{position}");
        for cell in position.closed() {
            let mines = boards.iter().filter(|board| board.is_mine(cell)).count();
            assert!(
                (analysis.probability(cell) - mines as f64 / boards.len() as f64).abs() < 1e-13,
                "{position}"
            );
            assert_eq!(analysis.safe().contains(&cell), mines == 0, "{position}");
            assert_eq!(
                analysis.certain_mines().contains(&cell),
                mines == boards.len(),
                "{position}"
            );
        }
        assert_eq!(analysis.win_probability().is_some(), boards.len() <= 12, "{position}");
        if (2..=7).contains(&boards.len()) {
            let boards: Vec<&Board> = boards.iter().collect();
            let wins = most_wins(&boards);
            assert_eq!(
                analysis.win_probability(),
                Some(wins as f64 / boards.len() as f64),
                "{position}"
            );
            assert_eq!(wins_after(&boards, analysis.best().unwrap()), wins, "{position}");
        }
    }
    assert!(possible > 3000 && impossible > 1000, "{possible} {impossible}");
}

/// From Code Golf question 34276.
#[test]
fn best_play_wins_as_published() {
    let closed = Analyser::new().analyse(&position("????/????/????/????", 4)).unwrap();
    assert_eq!(
        (closed.win_probability(), closed.best()),
        (Some(961.0 / 1820.0), Some(Cell::new(0, 1)))
    );
    let begun = Analyser::new().analyse(&position("?????/?1???/?3???/?????", 5)).unwrap();
    assert_eq!((&*begun.placements(), begun.win_probability()), ("360", Some(285.0 / 360.0)));
}

/// Each `?1?1?` holds one mine, in its middle, or two. With k of the n holding two, the middle has a
/// mine in (n − k) / n of the C(n, k) placements.
#[test]
fn thousands_of_components_get_exact_answers() {
    const PARTS: usize = 5000;
    let view = "?1?1?".repeat(PARTS);
    for doubled in [0, 1, 1500, PARTS - 1] {
        let analysis = Analyser::new().analyse(&position(&view, PARTS + doubled)).unwrap();
        let expected = (PARTS - doubled) as f64 / PARTS as f64;
        for middle in (2..5 * PARTS).step_by(5) {
            assert!((analysis.probabilities()[middle] - expected).abs() < 1e-11, "{doubled}");
        }
        assert_eq!(analysis.certain_mines().len(), if doubled == 0 { PARTS } else { 0 });
        let log: f64 = (0..doubled).map(|k| ((PARTS - k) as f64 / (k + 1) as f64).log10()).sum();
        let placements = analysis.placements();
        let (digits, exponent) = placements.split_once('e').unwrap_or((&placements, "0"));
        assert!(
            (digits.parse::<f64>().unwrap().log10() + exponent.parse::<f64>().unwrap() - log).abs()
                < 1e-7
        );
    }
}

#[test]
fn a_game_opens_flags_and_chords() {
    let mut game = Game::new("*.../..../..*.".parse().unwrap());
    assert_eq!(game.open(Cell::new(0, 3)), GameStatus::Playing);
    game.flag(Cell::new(0, 0));
    game.open(Cell::new(0, 0));
    game.chord(Cell::new(1, 1));
    assert_eq!(game.position().to_string(), "F100/?211/????");
    let mut careless = game.clone();
    careless.flag(Cell::new(2, 1));
    assert_eq!(careless.chord(Cell::new(1, 1)), GameStatus::Lost);
    game.flag(Cell::new(2, 2));
    assert_eq!(game.chord(Cell::new(1, 1)), GameStatus::Playing);
    assert_eq!(game.chord(Cell::new(1, 3)), GameStatus::Won);
}

#[test]
fn a_stopped_analyser_gives_up() {
    let mut stopped = Analyser::new().stop(bbbv_play::Stop::when(|| true));
    assert_eq!(
        stopped.analyse(&position("????/????/????/????", 4)).unwrap().win_probability(),
        None
    );
    assert_eq!(stopped.analyse(&position("1?/??", 1)).unwrap_err(), AnalysisError::Undecided);
}
