//! Records that have a seed and an index in place of their board.

use crate::support::{Folder, column, feed, run};

#[test]
fn every_method_gives_its_boards_back() {
    for request in [
        "expert --count 600 --start-index 200",
        "--rows 150 --cols 150 --density 0.2 --count 3",
        "beginner --density 0.125 --bernoulli --opening centre --count 20",
        "intermediate --no-guess --safe 0,0 --zini ..45 --count 9",
        "--rows 4 --cols 9 --mines 6 --3bv 20 --where openings=1 --method exact --count 20",
        "--rows 5 --cols 5 --mines 4 --safe 0,0 --3bv 12 --method walk --metric no_guess --count 20",
        "beginner --mines 25 --no-guess --method walk --count 3",
        "beginner --mines 20 --no-guess --3bv 40.. --method walk --count 3",
    ] {
        let boards = run(&format!("gen {request} --seed 1 --to csv")).ok();
        for format in ["csv", "jsonl"] {
            let bare = run(&format!("gen {request} --seed 1 --no-board --to {format}")).ok();
            assert!(!bare.contains('/'));
            let remade = feed("convert --to csv", bare).ok();
            for name in ["board", "index", "start_row"] {
                assert_eq!(column(&remade, name), column(&boards, name), "{request}");
            }
        }
    }
}

#[test]
fn the_records_of_calc_and_rank_give_them_back_too() {
    let boards = run("gen --rows 5 --cols 6 --mines 5 --safe 0,0 --count 5 --seed 1 --to csv").ok();
    for command in ["calc --metric win --start 2,2 --to csv", "rank --to jsonl"] {
        let remade = feed("convert --to csv", feed(command, &*boards).ok()).ok();
        assert_eq!(column(&remade, "board"), column(&boards, "board"), "{command}");
        assert_eq!(column(&remade, "method"), ["rejection"; 5]);
    }
}

#[test]
fn a_stored_data_set_gives_its_boards() {
    let boards = run("gen beginner --opening centre --seed 3 --count 3").ok();
    assert_eq!(feed("convert --to matrix", include_str!("../data/v2/data-set.csv")).ok(), boards);
    // This rank has lost the method of its boards.
    feed("convert --to matrix", include_str!("../data/v2/ranks.csv")).ends(1, &["board_method"]);
}

#[test]
fn a_changed_record_is_refused() {
    let folder = Folder::new();
    let record = folder.run("gen expert --seed 123456789012345678 --no-board --to csv").ok();
    for (seed, cause) in [("123456789012345000", "other figures"), ("1.23457E+17", "seed")] {
        let changed = record.replace("123456789012345678", seed);
        assert_eq!(folder.feed("convert --to matrix", changed).ends(1, &["line 2", cause]).out, "");
    }
}
