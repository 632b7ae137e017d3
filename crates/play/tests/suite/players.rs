//! The players, against exact play, the solver and the analyser.

use std::collections::HashMap;

use bbbv_core::{Board, Cell, Size};
use bbbv_play::{Analyser, Ending, Game, GameStatus, PlayError, Player, Solver};
use rand::SeedableRng;
use rand::seq::index::sample;
use rand_chacha::ChaCha8Rng;

const CORNER: Cell = Cell::new(0, 0);

fn all_boards(rows: usize, cols: usize, mines: u32) -> Vec<Board> {
    let size = Size::new(rows, cols).unwrap();
    let words = (0..1u64 << size.cells()).filter(|word| word.count_ones() == mines);
    words.map(|word| Board::from_words(size, vec![word])).collect()
}

/// Boards with a safe corner.
fn random_boards(rows: usize, cols: usize, mines: usize, count: usize) -> Vec<Board> {
    let size = Size::new(rows, cols).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let board = |_| {
        let places = sample(&mut rng, size.cells() - 1, mines).into_vec();
        Board::from_fn(size, |cell| places.iter().any(|place| place + 1 == size.index_of(cell)))
    };
    (0..count).map(board).collect()
}

/// Exact play, by trying every cell that tells any boards apart.
struct Exact {
    /// Each board's numbers.
    numbers: Vec<Vec<u8>>,
    known: HashMap<Vec<usize>, usize>,
}

impl Exact {
    fn wins_from(boards: &[Board], start: Cell) -> usize {
        let numbers = |board: &Board| board.size().iter().map(|cell| board.number(cell)).collect();
        let mut exact =
            Self { numbers: boards.iter().map(numbers).collect(), known: HashMap::new() };
        exact.wins_after(&(0..boards.len()).collect::<Vec<_>>(), boards[0].size().index_of(start))
    }

    fn wins_after(&mut self, set: &[usize], cell: usize) -> usize {
        let showing = |number| {
            set.iter().copied().filter(|&board| self.numbers[board][cell] == number).collect()
        };
        let groups: Vec<Vec<usize>> = (0..9).map(showing).collect();
        groups.into_iter().map(|group| self.wins(group)).sum()
    }

    fn wins(&mut self, set: Vec<usize>) -> usize {
        if let Some(&wins) = self.known.get(&set).or((set.len() < 2).then_some(&set.len())) {
            return wins;
        }
        let tells = |&cell: &usize| {
            set.iter().any(|&board| self.numbers[board][cell] != self.numbers[set[0]][cell])
        };
        let cells: Vec<usize> = (0..self.numbers[0].len()).filter(tells).collect();
        let wins = cells.into_iter().map(|cell| self.wins_after(&set, cell)).max().unwrap();
        self.known.insert(set, wins);
        wins
    }
}

fn wins(boards: &[Board], start: Cell, player: Player) -> usize {
    let mut solver = Solver::new();
    boards.iter().filter(|board| solver.play(board, start, player).unwrap().is_won()).count()
}

#[test]
fn on_tiny_boards_strong_plays_exactly_and_simple_no_better() {
    let sizes =
        [(1, 9, 3), (2, 6, 3), (2, 6, 5), (3, 3, 2), (3, 3, 5), (3, 4, 3), (3, 4, 5), (3, 5, 3)];
    for (rows, cols, mines) in sizes {
        let boards = all_boards(rows, cols, mines);
        for start in [CORNER, Cell::new(rows / 2, 1)] {
            let exact = Exact::wins_from(&boards, start);
            assert_eq!(
                wins(&boards, start, Player::Strong),
                exact,
                "{rows}×{cols}/{mines} from {start}"
            );
            assert!(
                wins(&boards, start, Player::Simple) <= exact,
                "{rows}×{cols}/{mines} from {start}"
            );
        }
    }
}

/// From Code Golf question 34276.
#[test]
fn strong_wins_as_many_4x4_boards_as_best_play_is_known_to() {
    let boards = all_boards(4, 4, 4);
    assert_eq!(
        [CORNER, Cell::new(0, 1)].map(|start| wins(&boards, start, Player::Strong)),
        [949, 961]
    );
    assert!(wins(&boards, CORNER, Player::Simple) < 949, "its endgame is too short for that");
}

#[test]
fn a_player_guesses_only_on_boards_that_need_it() {
    let mut solver = Solver::new();
    let mut no_guess = 0;
    for board in [random_boards(9, 9, 14, 1500), random_boards(16, 30, 80, 300)].concat() {
        let is_no_guess = solver.solve(&board, CORNER).unwrap().ending() == Ending::NoGuess;
        no_guess += usize::from(is_no_guess);
        for &player in Player::ALL {
            let game = solver.play(&board, CORNER, player).unwrap();
            assert_eq!(game.guesses().is_empty(), is_no_guess);
            assert!(game.is_won() || !is_no_guess);
        }
    }
    assert!(no_guess > 300, "{no_guess}");
}

/// The second game is played through positions alone, so the first cannot have looked at the board.
#[test]
fn boards_that_look_alike_get_the_same_move() {
    let mut solver = Solver::new();
    let mut analyser = Analyser::new().endgame_limit(0);
    let mut moves = HashMap::new();
    let mut repeats = 0;
    for board in [random_boards(8, 8, 13, 400), random_boards(16, 30, 99, 100)].concat() {
        for &player in Player::ALL {
            let played = solver.play(&board, CORNER, player).unwrap();
            let mut game = Game::new(board.clone());
            let mut guesses = played.guesses().iter();
            game.open(CORNER);
            while game.status() == GameStatus::Playing {
                let analysis = analyser.analyse(game.position()).unwrap();
                if !analysis.safe().is_empty() {
                    analysis.safe().iter().for_each(|&cell| _ = game.open(cell));
                    continue;
                }
                let guess = guesses.next().unwrap();
                let view = game.position().to_string();
                assert_eq!(player.choose(game.position()), Ok(Some(guess.cell)), "{view}");
                assert!(
                    (guess.probability.unwrap() - analysis.probability(guess.cell)).abs() < 1e-12
                );
                assert!(player != Player::Strong || analysis.best() == Some(guess.cell));
                if let Some(earlier) = moves.insert((player, view), guess.cell) {
                    assert_eq!(earlier, guess.cell);
                    repeats += 1;
                }
                game.open(guess.cell);
            }
            assert_eq!((game.status() == GameStatus::Won, guesses.next()), (played.is_won(), None));
        }
    }
    assert!(repeats > 300, "{repeats}");
}

#[test]
fn past_the_limit_a_player_goes_on_by_its_fallback() {
    let mut solver = Solver::new().limit(0);
    let boards = random_boards(9, 9, 12, 1000);
    let games: Vec<_> =
        boards.iter().map(|board| solver.play(board, CORNER, Player::Strong).unwrap()).collect();
    for (game, board) in games.iter().zip(&boards) {
        let hit = game.guesses().iter().position(|guess| board.is_mine(guess.cell));
        assert_eq!(hit, (!game.is_won()).then(|| game.guesses().len() - 1));
        assert!(game.guesses().iter().all(|guess| guess.probability.is_none()));
    }
    let won = games.iter().filter(|game| game.is_won()).count();
    assert!((600..wins(&boards, CORNER, Player::Strong)).contains(&won), "{won}");
}

#[test]
fn any_board_is_played_to_its_end_or_refused() {
    let mut solver = Solver::new();
    for (rows, cols, mines) in
        [(1, 2, 1), (1, 300, 40), (5, 5, 23), (9, 9, 60), (40, 40, 1500), (120, 120, 2400)]
    {
        for board in random_boards(rows, cols, mines, 10) {
            for &player in Player::ALL {
                let game = solver.play(&board, CORNER, player).unwrap();
                assert_eq!(
                    game.is_won(),
                    game.guesses().iter().all(|guess| !board.is_mine(guess.cell))
                );
            }
        }
    }
    let on_a_mine = solver.play(&"*.".parse().unwrap(), CORNER, Player::Simple).unwrap();
    assert!(!on_a_mine.is_won() && on_a_mine.guesses().is_empty());
    let size = Size::new(1001, 1000).unwrap();
    let refused = solver.play(&Board::from_fn(size, |_| false), CORNER, Player::Simple);
    assert_eq!(refused, Err(PlayError::TooLargeToGuess(size)));
}
