//! `min_clicks` and its moves on the command line.

use crate::support::{Folder, feed, number, records, run};

const BOARD: &str = "..../..*./*..*/....";

#[test]
fn calc_gives_the_fewest_clicks_with_their_moves() {
    assert_eq!(feed("calc --metric min_clicks", BOARD).ok(), "7\n");
    let record = &records(&feed("calc --with-moves", BOARD).ok())[0];
    assert_eq!(
        ["min_clicks", "min_clicks_low", "min_clicks_high"].map(|name| &*record[name]),
        ["7"; 3]
    );
    let clicks = bbbv::play::min_clicks(&BOARD.parse().unwrap());
    let expected: Vec<_> = clicks.clicks().unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(record["moves"], expected.join(" "));
    assert!(["open:", " flag:", " chord:"].iter().all(|kind| record["moves"].contains(kind)));
}

#[test]
fn past_the_limit_there_are_only_bounds() {
    let board = run("gen expert --seed 1").ok();
    let exact: f64 = feed("calc --metric min_clicks", &*board).ok().trim().parse().unwrap();
    let record = &records(
        &feed("calc --with-moves --solver-limit 100", &*board).ends(0, &["undecided"]).out,
    )[0];
    assert_eq!((&*record["min_clicks"], &*record["moves"]), ("", ""));
    assert!(number(record, "min_clicks_low") < exact && exact <= number(record, "min_clicks_high"));
    assert!(feed("show --with-moves --solver-limit 100", board).ok().contains("undecided"));

    let study = run("dist expert --metric min_clicks --samples 5 --seed 1 --solver-limit 100");
    assert_eq!(records(&study.ends(0, &["5 boards undecided"]).out)[0]["undecided"], "5");
    run("gen expert --where min_clicks=..110 --seed 1 --solver-limit 100")
        .ends(3, &["--solver-limit"]);
}

#[test]
fn show_draws_the_clicks_in_order() {
    let moves = records(&feed("calc --with-moves", BOARD).ok())[0]["moves"].clone();
    let text = feed("show --with-moves", BOARD).ok();
    let listed: Vec<_> =
        text.split_whitespace().filter(|word| word.contains(':') && word.contains(',')).collect();
    assert!(text.starts_with("Fewest clicks: 7\n") && listed.join(" ") == moves, "{text}");

    let folder = Folder::new();
    folder.feed("show --with-moves -o moves.svg", BOARD).ok();
    let image = folder.read("moves.svg");
    assert!(image.contains("Fewest clicks: 7") && image.contains("Flag the mine."));
    feed("show --with-moves --start 0,0", BOARD).ends(2, &["takes no --start"]);
}
