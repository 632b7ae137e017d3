//! Reasons against their definition: a search over all sets of clues, each judged by brute force.

use std::collections::{BTreeMap, BTreeSet};

use bbbv_core::{Board, Cell, Orientation, Size, bits};
use bbbv_play::{
    Analyser, AnalysisError, Conclusion, Count, Explanation, Game, GameStatus, Measurer, Metric,
    Position, Seen, Step, Supposition,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::brute_force::{Clue, can_fit, settled};

/// A board of up to 64 cells, with what is known of it.
#[derive(Clone, Copy)]
struct State {
    size: Size,
    mines: u64,
    open: u64,
    flagged: u64,
}

impl State {
    fn new(board: &Board, position: &Position) -> Self {
        let size = board.size();
        let open = size.iter().filter(|&cell| matches!(position.seen(cell), Seen::Open(_)));
        let open = open.map(|cell| 1 << size.index_of(cell)).sum();
        Self { size, mines: board.words()[0], open, flagged: 0 }
    }

    fn mask(self, cells: &[Cell]) -> u64 {
        cells.iter().fold(0, |mask, &cell| mask | 1 << self.size.index_of(cell))
    }

    fn around(self, cell: Cell) -> u64 {
        self.mask(&self.size.neighbours(cell).collect::<Vec<_>>())
    }

    /// That of the number at `cell`, or of the total.
    fn clue(self, cell: Option<Cell>) -> Clue {
        assert!(cell.is_none_or(|cell| self.open & self.mask(&[cell]) != 0));
        let cells = cell.map_or(bits::low_bits(self.size.cells()), |cell| self.around(cell));
        let unknown = cells & !self.open & !self.flagged;
        (unknown, (unknown & self.mines).count_ones())
    }

    fn clues(self) -> Vec<Clue> {
        let numbers = bits::ones(self.open).map(|at| self.clue(Some(self.size.cell_at(at))));
        numbers.filter(|clue| clue.0 != 0).chain([self.clue(None)]).collect()
    }

    fn clues_of(self, step: &Step) -> Vec<Clue> {
        let cells = step.clues.iter().copied().map(Some).chain(step.uses_total.then_some(None));
        cells.map(|cell| self.clue(cell)).collect()
    }

    /// The size of the next round, and its cells.
    fn round(self) -> Option<(usize, u64)> {
        let clues = self.clues();
        let all = settled(&clues, self.mines);
        if all == 0 {
            return None;
        }
        let by_size = (1..=6).map(|size| (size, self.by_sets(&clues, &mut Vec::new(), size, all)));
        by_size.chain([(7, all)]).find(|&(_, cells)| cells != 0)
    }

    /// Those of the `wanted` cells that the `chosen` clues settle with any `more` of the `rest`.
    fn by_sets(self, rest: &[Clue], chosen: &mut Vec<Clue>, more: usize, wanted: u64) -> u64 {
        if more == 0 {
            let cells = chosen.iter().fold(0, |cells, clue| cells | clue.0);
            let each = bits::ones(cells & wanted).map(|at| 1 << at);
            return each.filter(|&cell| !can_fit(chosen, cells & !cell, cell & !self.mines)).sum();
        }
        let mut found = 0;
        for (at, &clue) in rest.iter().enumerate() {
            chosen.push(clue);
            found |= self.by_sets(&rest[at + 1..], chosen, more - 1, wanted & !found);
            chosen.pop();
        }
        found
    }

    fn play(&mut self, cells: u64) {
        self.flagged |= cells & self.mines;
        for at in bits::ones(cells & !self.mines & !self.open) {
            self.open |= 1 << at;
            let around = self.around(self.size.cell_at(at));
            if around & self.mines == 0 {
                self.play(around);
            }
        }
    }

    fn is_cleared(self) -> bool {
        self.open | self.mines == bits::low_bits(self.size.cells())
    }

    /// The size and the cells of each round, up to the last that opens a cell.
    fn rounds(mut self) -> (Vec<(usize, u64)>, bool) {
        let mut rounds = Vec::new();
        while !self.is_cleared()
            && let Some(round) = self.round()
        {
            self.play(round.1);
            rounds.push(round);
        }
        while rounds.pop_if(|round| round.1 & !self.mines == 0).is_some() {}
        (rounds, self.is_cleared())
    }
}

/// Checks that a count says what it claims in `state`, where the `supposed` cells are taken for mines.
fn check_count(count: &Count, state: State, supposed: u64, is_broken: bool) {
    let side = |clues: &[bbbv_play::Clue]| {
        let mut cells = 0;
        for clue in clues {
            let all = clue.cell.map_or(u64::MAX, |cell| state.around(cell));
            assert_eq!(clue.number as u32, (all & state.mines).count_ones());
            assert_eq!(clue.placed as u32, (all & supposed).count_ones());
            let own = all & bits::low_bits(state.size.cells()) & !state.open & !state.flagged;
            assert_eq!(cells & own, 0, "one side counts a cell twice");
            cells |= own;
        }
        (cells, clues.iter().map(|clue| clue.needs()).sum::<isize>())
    };
    let (allowing, allowed) = side(&count.allowing);
    let (needing, needed) = side(&count.needing);
    let parts = [&count.shared, &count.mines, &count.safe].map(|cells| state.mask(cells));
    assert_eq!(parts, [allowing & needing, needing & !allowing, allowing & !needing]);
    let slack = allowed + count.mines.len() as isize - needed;
    assert!(if is_broken { slack < 0 } else { slack == 0 }, "{count:?}");
}

/// Follows `counts` from `state`, in which `flagged` has every cell that is settled either way.
fn follow(counts: &[Count], state: &mut State, mines: &mut u64) {
    for count in counts {
        check_count(count, *state, *mines, false);
        *mines |= state.mask(&count.mines);
        state.flagged |= state.mask(&count.mines) | state.mask(&count.safe);
    }
}

fn check_supposition(supposition: &Supposition, mut state: State, mut mines: u64) {
    let cell = state.mask(&supposition.cells[..1]);
    assert_eq!(cell & (state.open | state.flagged), 0);
    state.flagged |= cell;
    mines |= if supposition.is_mine { cell } else { 0 };
    follow(&supposition.links, &mut state, &mut mines);
    if let Some(broken) = &supposition.broken {
        check_count(broken, state, mines, true);
    }
    if let [one, other] = &supposition.cases[..] {
        assert!(one.cells == other.cells && one.is_mine != other.is_mine);
        for case in [one, other] {
            assert!(case.broken.is_some());
            check_supposition(case, state, mines);
        }
    }
}

/// The step is right on its own clues, needs them all, and argues soundly.
fn check_step(step: &Step, state: State) {
    let clues = state.clues_of(step);
    let own = state.mask(&step.safe) | state.mask(&step.mines);
    assert!(own != 0 && own & !settled(&clues, state.mines) == 0, "{step:?}");
    assert_eq!(state.mask(&step.mines), own & state.mines);
    assert_eq!(clues.len().min(7), step.size);
    let argued: u64 = step.argument.settled().map(|(cell, _)| state.mask(&[cell])).sum();
    assert_eq!(own & !argued, 0);
    for dropped in (0..clues.len()).filter(|_| clues.len() > 1) {
        let fewer = [&clues[..dropped], &clues[dropped + 1..]].concat();
        assert_ne!(argued & !settled(&fewer, state.mines), 0, "{step:?}");
    }

    let mut after = state;
    let mut mines = state.flagged;
    if let Some(supposition) = &step.argument.supposition {
        check_supposition(supposition, state, mines);
        after.flagged |= state.mask(&supposition.cells);
        mines |= state.mask(&supposition.cells) & state.mines;
    }
    follow(&step.argument.counts, &mut after, &mut mines);
    assert_eq!(mines & !state.mines, 0);
    let text = step.to_string();
    assert!(step.clues.iter().all(|cell| text.contains(&cell.to_string())), "{text}");
}

/// Checks every step, and gives the size and the cells of each round.
fn check_steps(explanation: &Explanation, mut state: State) -> Vec<(usize, u64)> {
    let mut rounds = Vec::new();
    for steps in explanation.steps.chunk_by(|a, b| a.round == b.round) {
        let mut cells = 0;
        for step in steps {
            check_step(step, state);
            let own = state.mask(&step.safe) | state.mask(&step.mines);
            assert_eq!((step.round, step.size, cells & own), (rounds.len() + 1, steps[0].size, 0));
            cells |= own;
        }
        state.play(cells);
        rounds.push((steps[0].size, cells));
    }
    rounds
}

fn random_board(rng: &mut ChaCha8Rng, size: Size, density: f64, start: Cell) -> Board {
    let is_near = |cell: Cell| cell.row.abs_diff(start.row).max(cell.col.abs_diff(start.col)) <= 1;
    Board::from_fn(size, |cell| !is_near(cell) && rng.random_bool(density))
}

fn small_board(rng: &mut ChaCha8Rng) -> (Board, Cell) {
    let size = Size::new(rng.random_range(3..=7), rng.random_range(4..=8)).unwrap();
    let start = size.cell_at(rng.random_range(0..size.cells()));
    let density = rng.random_range(0.1..0.45);
    (random_board(rng, size, density, start), start)
}

fn metrics(measurer: &mut Measurer, board: &Board, start: Cell) -> [u64; 4] {
    let mut subject = measurer.subject(board, Some(start));
    [Metric::Hardest, Metric::Stalls, Metric::Difficulty, Metric::NoGuess]
        .map(|metric| subject.value(metric).unwrap())
}

/// The same from the sizes of the rounds.
fn expected_metrics(sizes: &[usize], is_cleared: bool) -> [u64; 4] {
    let hardest = sizes.iter().copied().max().unwrap_or(0);
    let stalls = sizes.iter().filter(|&&size| size > 1).count();
    let difficulty = if is_cleared { [0, 0, 1, 2, 2, 3, 3, 3][hardest] } else { 4 };
    [hardest as u64, stalls as u64, difficulty, is_cleared.into()]
}

/// Large reasons are rare, so they are looked for among many more boards than the oracle could take.
#[derive(Default)]
struct Rare(BTreeMap<(usize, bool), usize>);

impl Rare {
    fn wants(&mut self, explanation: &Explanation) -> bool {
        let Some(step) = explanation.steps.iter().max_by_key(|step| step.size) else {
            return false;
        };
        let seen = self.0.entry((step.size, step.uses_total)).or_default();
        *seen += 1;
        *seen <= 12
    }
}

#[test]
fn rounds_equal_a_search_over_all_sets_of_clues() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut measurer = Measurer::new();
    let mut analyser = Analyser::new().endgame_limit(0);
    let mut seen = BTreeSet::new();
    let mut has_cases = false;
    let mut rare = Rare::default();
    for drawn in 0..300_000 {
        let (board, start) = small_board(&mut rng);
        if drawn >= 3000 && metrics(&mut measurer, &board, start)[0] < 4 {
            continue;
        }
        let solve = analyser.explain(&board, start).unwrap();
        if drawn >= 3000 && !rare.wants(&solve) {
            continue;
        }
        let state = State::new(&board, &solve.position_before(0));
        let (rounds, is_cleared) = state.rounds();
        assert_eq!(check_steps(&solve, state), rounds, "{board} from {start}");
        assert_eq!(solve.conclusion == Conclusion::Cleared, is_cleared);
        let sizes: Vec<usize> = rounds.iter().map(|round| round.0).collect();
        let found = metrics(&mut measurer, &board, start);
        assert_eq!(found, expected_metrics(&sizes, is_cleared), "{board} from {start}");
        seen.extend(solve.steps.iter().map(|step| (step.size, step.uses_total)));
        has_cases |= solve.to_string().contains("Now there are two cases.");
    }
    assert!(has_cases);
    assert_eq!(seen.len(), 14, "every size occurs, with the total and without: {seen:?}");
}

/// Some safe cells are opened at random, which gives positions that no solve comes to.
fn scattered_game(rng: &mut ChaCha8Rng) -> (Board, Game) {
    let (board, _) = small_board(rng);
    let mut game = Game::new(board.clone());
    let share = rng.random_range(0.1..0.6);
    for cell in board.size().iter() {
        if !board.is_mine(cell) && rng.random_bool(share) {
            game.open(cell);
        }
    }
    (board, game)
}

#[test]
fn a_hint_has_the_least_size_and_no_idle_step() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut analyser = Analyser::new().endgame_limit(0);
    let mut sizes = BTreeSet::new();
    let mut rare = Rare::default();
    for drawn in 0..40_000 {
        let (board, game) = scattered_game(&mut rng);
        let state = State::new(&board, game.position());
        // With no safe cell a hint has no steps, and takes long to choose its guess.
        let mut is_rare = || {
            settled(&state.clues(), state.mines) & !state.mines != 0
                && rare.wants(&analyser.hint_in_a_game(game.position()).unwrap())
        };
        if !(drawn < 2000 || is_rare()) {
            continue;
        }
        let hint = analyser.hint(game.position()).unwrap();
        assert_eq!(hint, analyser.hint_in_a_game(game.position()).unwrap());

        let mut flagging = state;
        let mut hardest = 0;
        let mut safe = 0;
        while safe == 0
            && let Some((size, cells)) = flagging.round()
        {
            hardest = hardest.max(size);
            safe = cells & !state.mines;
            flagging.flagged |= cells & state.mines;
        }
        let Conclusion::Safe(cell) = hint.conclusion else {
            assert_eq!((safe, hint.steps.len()), (0, 0));
            assert_eq!(hint.conclusion == Conclusion::Cleared, game.status() == GameStatus::Won);
            continue;
        };
        assert_ne!(safe & state.mask(&[cell]), 0);
        assert_eq!(hint.hardest(), hardest, "{}", game.position());
        check_steps(&hint, state);
        let (last, earlier) = hint.steps.split_last().unwrap();
        assert!(last.safe.contains(&cell) && earlier.iter().all(|step| step.safe.is_empty()));
        for (at, step) in earlier.iter().enumerate() {
            let is_used = |later: &Step| {
                let mut around = later.clues.iter().map(|&clue| state.around(clue));
                later.uses_total || around.any(|cells| cells & state.mask(&step.mines) != 0)
            };
            assert!(hint.steps[at + 1..].iter().any(is_used), "{hint}");
        }
        sizes.insert(hardest);
    }
    assert_eq!(sizes.len(), 7);
}

#[test]
fn both_alternatives_of_a_guess_fit_every_clue() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut checked = 0;
    for _ in 0..2000 {
        let (board, game) = scattered_game(&mut rng);
        let hint = Analyser::new().endgame_limit(0).hint(game.position()).unwrap();
        let Conclusion::Guess(impasse) = hint.conclusion else { continue };
        let Some(ways) = impasse.alternatives else { continue };
        let state = State::new(&board, game.position());
        let clues = state.clues();
        let [one, other] = ways.map(|cells| state.mask(&cells));
        let free = state.clue(None).0 & !one & !other;
        assert!(one != 0 && one & other == 0);
        assert!(can_fit(&clues, free, one) && can_fit(&clues, free, other), "{}", game.position());
        checked += 1;
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn large_boards_grade_as_they_are_explained_however_they_are_turned() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut measurer = Measurer::new();
    let mut analyser = Analyser::new().endgame_limit(0);
    for (rows, cols, density, boards) in [(16, 30, 0.2, 300), (60, 60, 0.2, 20), (12, 12, 0.3, 500)]
    {
        let size = Size::new(rows, cols).unwrap();
        for _ in 0..boards {
            let board = random_board(&mut rng, size, density, size.centre());
            let solve = analyser.explain(&board, size.centre()).unwrap();
            let rounds = solve.steps.chunk_by(|a, b| a.round == b.round);
            let sizes: Vec<usize> = rounds.map(|steps| steps[0].size).collect();
            let expected = expected_metrics(&sizes, solve.conclusion == Conclusion::Cleared);
            let marker = Board::from_fn(size, |cell| cell == size.centre());
            for orientation in Orientation::ALL {
                let turned = marker.oriented(orientation);
                let start = turned.size().iter().find(|&cell| turned.is_mine(cell)).unwrap();
                assert_eq!(metrics(&mut measurer, &board.oriented(orientation), start), expected);
            }
        }
    }
}

#[test]
fn a_limit_gives_no_size_rather_than_a_wrong_one() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let size = Size::new(16, 30).unwrap();
    let mut undecided = 0;
    for limit in (0..3000).step_by(10) {
        let board = random_board(&mut rng, size, 0.2, size.centre());
        let start = Some(size.centre());
        let right = Measurer::new().measure(&board, Metric::Hardest, start).unwrap();
        let limited = Measurer::new().solver_limit(limit).measure(&board, Metric::Hardest, start);
        assert!([None, right].contains(&limited.clone().unwrap()));
        undecided += usize::from(limited.unwrap().is_none());

        let whole = Analyser::new().endgame_limit(0).explain(&board, size.centre()).unwrap();
        let part =
            Analyser::new().endgame_limit(0).limit(limit).explain(&board, size.centre()).unwrap();
        assert!(whole.steps.starts_with(&part.steps));
        assert!(part.conclusion == Conclusion::Undecided || part.steps == whole.steps);
    }
    assert!((20..280).contains(&undecided), "{undecided}");
}

fn position(view: &str, mines: usize) -> Position {
    let rows: Vec<&[u8]> = view.split('/').map(str::as_bytes).collect();
    Position::from_fn(Size::new(rows.len(), rows[0].len()).unwrap(), mines, |cell| {
        match rows[cell.row][cell.col] {
            b'?' => Seen::Closed,
            b'F' => Seen::Flag,
            b'*' => Seen::Mine,
            digit => Seen::Open(digit - b'0'),
        }
    })
}

#[test]
fn patterns_have_their_usual_names() {
    for (view, mines, name) in [
        ("??????/11????", 3, "1-1"),
        ("????/????/?13*", 5, "1-2"),
        ("?????/?????/*222*", 6, "1-2-1"),
        ("??????/??????/*2222*", 7, "1-2-2-1"),
        ("?????/??3??/**3**", 7, "hole"),
        ("*????/*52??/**???", 7, "triangle"),
        ("1??/???", 1, "mine counting"),
    ] {
        let hint = Analyser::new().hint(&position(view, mines)).unwrap();
        assert_eq!(hint.steps.last().unwrap().pattern, Some(name), "{hint}");
    }
}

#[test]
fn a_step_reads_as_a_count_or_else_as_a_supposition() {
    let text = |view, mines| Analyser::new().hint(&position(view, mines)).unwrap().to_string();
    assert_eq!(
        text("????/????/?13*", 5),
        "1. [2 clues] 1-2: the 1 at 2,1 allows only one mine in 1,1 and 1,2. The 3 at 2,2 needs two more \
         mines, with just one other cell, so 1,3 is a mine. The shared cells must then hold all that the 1 \
         at 2,1 allows, so 1,0 and 2,0 are safe.\n1,0 is safe."
    );
    assert_eq!(
        text("1??1?/???21/??5??/?????", 6),
        "1. [3 clues] Suppose that 0,4 is a mine. Then the 1 at 0,3 has its mine, so 0,2 and 1,2 are \
         safe. Then the 1 at 1,4 has its mine, so 2,3 and 2,4 are safe. But then the 2 at 1,3 needs one \
         more mine, with no cell for that. So 0,4 is safe.\n0,4 is safe."
    );
}

#[test]
fn a_hint_points_out_wrong_flags_and_refuses_what_cannot_be() {
    let hint = Analyser::new().hint(&position("FF?/121/000", 2)).unwrap();
    assert_eq!(hint.wrong_flags, [Cell::new(0, 1)]);
    assert!(hint.to_string().ends_with("The flag at 0,1 is certainly wrong."), "{hint}");

    let trusting = Analyser::new().trust_flags().hint(&position("F??/121/000", 2)).unwrap();
    assert_eq!((trusting.steps.len(), trusting.hardest()), (1, 1));
    let impossible = Analyser::new().hint(&position("???/131/000", 2));
    assert!(matches!(impossible, Err(AnalysisError::Conflict(_))));
}
