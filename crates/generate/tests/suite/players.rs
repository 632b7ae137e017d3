//! The players' moves are frozen, because conditions on `win` and `guesses` choose boards by them.

use bbbv_generate::play::{Player, Solver};
use bbbv_generate::{Cell, FirstClick, Size, Spec, Stream};
use sha1::{Digest, Sha1};

/// A digest of every guess on the first boards of seed 1.
fn digest(
    spec: Spec,
    rule: FirstClick,
    games: usize,
    player: Player,
    solver: &mut Solver,
) -> String {
    let mut digest = Sha1::new();
    for board in Stream::new(spec.with_first_click(rule).unwrap(), 1).boards().take(games) {
        let game = solver.play(&board, rule.cell(), player).unwrap();
        game.guesses().iter().for_each(|guess| digest.update(format!("{} ", guess.cell)));
        digest.update("\n");
    }
    digest.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A failure here means that users' seeds would give other boards. A better player needs a new name.
#[test]
fn every_move_is_pinned() {
    let corner = FirstClick::Safe(Cell::new(0, 0));
    let opening = FirstClick::Opening(Cell::new(3, 3));
    let custom = |rows, cols, mines| Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap();
    let mut usual = Solver::new();
    let mut limited = Solver::new().limit(200);
    let found = [Player::Simple, Player::Strong].map(|player| {
        [
            digest(Spec::EXPERT, corner, 1000, player, &mut usual),
            digest(Spec::EXPERT, opening, 500, player, &mut usual),
            digest(custom(8, 8, 20), corner, 1000, player, &mut usual),
            digest(custom(60, 60, 700), opening, 50, player, &mut usual),
            digest(Spec::EXPERT, opening, 300, player, &mut limited),
        ]
    });
    assert_eq!(
        found,
        [
            [
                "fdde40a4ca195083",
                "695c1b9716acec9e",
                "5ae20c1957338844",
                "1ece2b6200f1b31b",
                "5cd2abd69fd1ee32"
            ],
            [
                "11c89c34f4a88275",
                "1a0194d5220b196d",
                "4a34be05be2ab03e",
                "a0859c451f5ddc92",
                "5f8fa6ca3c0e1d94"
            ]
        ]
    );
}
