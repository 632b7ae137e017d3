//! Where play starts, and that measuring never changes the boards.

use crate::support::{Folder, column, feed, run};

#[test]
fn the_centre_is_assumed_only_where_it_is_a_blank() {
    let from_a_corner = run("gen expert --no-guess --safe 0,0 --count 100 --seed 1").ok();
    for command in [
        "calc --metric no_guess",
        "calc --no-guess",
        "dist --input - --metric win",
        "show --player simple",
    ] {
        feed(command, &*from_a_corner).ends(2, &["stdin, board ", "8,15", "--start centre"]);
    }
    assert_eq!(feed("calc --metric no_guess --start 0,0", &*from_a_corner).ok(), "1\n".repeat(100));
    let verdicts = |start: &str| {
        feed(&format!("calc --metric no_guess --start {start}"), &*from_a_corner).ok()
    };
    assert_eq!([verdicts("centre"), verdicts("Center")], [verdicts("8,15"), verdicts("8,15")]);

    let by_default = run("gen expert --no-guess --count 100 --seed 1");
    assert!(!by_default.err.contains("warning"), "{}", by_default.err);
    assert_eq!(feed("calc --metric no_guess", by_default.ok()).ok(), "1\n".repeat(100));
}

#[test]
fn the_centre_is_that_of_each_board() {
    let scores =
        feed("calc --metric logic --start centre --to csv", ".../.../...\n...../*....\n").ok();
    assert_eq!(column(&scores, "start_row"), ["1", "1"]);
    assert_eq!(column(&scores, "start_col"), ["1", "2"]);
    for rule in ["safe", "opening"] {
        let boards =
            |cell| run(&format!("gen --rows 5 --cols 8 --mines 9 --{rule} {cell} --seed 1")).ok();
        assert_eq!(boards("centre"), boards("2,4"));
    }
}

#[test]
fn a_pattern_is_played_only_from_a_blank() {
    run("gen beginner --pattern full --metric no_guess --to csv").ends(2, &["--start"]);
    assert_eq!(
        column(&run("gen beginner --pattern corners --metric no_guess --to csv").ok(), "no_guess"),
        ["1"]
    );
}

#[test]
fn measuring_never_changes_the_boards() {
    run("gen expert --metric win --to csv").ends(2, &["win needs a start", "--opening centre"]);
    for rule in ["--safe 0,0", "--opening centre", "--no-guess", "--where guesses=1.."] {
        let request = format!("gen intermediate {rule} --count 20 --seed 1 --to csv");
        let measured = run(&format!("{request} --metric win,zini,logic")).ok();
        assert_eq!(column(&measured, "board"), column(&run(&request).ok(), "board"));
    }
}

#[test]
fn no_guess_records_say_what_logic_they_took() {
    for method in ["rejection", "walk"] {
        let made = run(&format!(
            "gen beginner --mines 20 --no-guess --method {method} --count 20 --seed 1 --to csv"
        ))
        .ok();
        let measured = feed("calc --metric no_guess --to csv", &*made).ok();
        assert_eq!(column(&made, "logic"), column(&measured, "logic"));
        assert_eq!(column(&made, "cleared"), ["1"; 20]);
    }
}

#[test]
fn a_start_is_kept_though_the_first_board_has_none() {
    for mixed in [
        "4x3:u804\n4x3:3,1,u804\n",
        "{\"board\":\"*.\"}\n{\"board\":\"..../....\",\"start_row\":1,\"start_col\":3}\n",
    ] {
        assert_eq!(column(&feed("convert --to csv", mixed).ok(), "start_col"), ["", "3"]);
    }
    let folder = Folder::new();
    folder.write("plain.txt", "*.\n..\n");
    assert_eq!(
        column(&folder.feed("convert plain.txt - --to csv", "4x3:3,1,u804").ok(), "start_col"),
        ["", "3"]
    );
}
