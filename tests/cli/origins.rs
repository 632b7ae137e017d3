//! Records keep where their boards came from.

use crate::support::{column, feed, run};

const ORIGIN: [&str; 5] = ["seed", "index", "first_click", "start_row", "start_col"];

fn from_the_corner() -> String {
    run("gen intermediate --no-guess --opening 0,0 --count 100 --seed 1 --to csv").ok()
}

#[test]
fn every_command_keeps_the_origin() {
    let made = from_the_corner();
    for command in ["convert", "calc --with-board", "calc --with-board --metric no_guess"] {
        let between = feed(&format!("{command} --to jsonl"), &*made).ok();
        assert_eq!(feed("calc --metric no_guess", &*between).ok(), "1\n".repeat(100), "{command}");
        for last in ["convert --to csv", "calc --to csv", "rank --to csv"] {
            let found = feed(last, &*between).ok();
            for name in ORIGIN {
                assert_eq!(column(&found, name), column(&made, name), "{command} | {last}");
            }
        }
    }
}

#[test]
fn a_format_keeps_the_start_or_says_that_it_cannot() {
    let made = from_the_corner();
    for format in ["matrix", "stars", "numbers", "ptt", "tatham", "tatham-masked"] {
        let converted = feed(&format!("convert --to {format}"), &*made);
        let has_warned = converted.err.contains("cannot hold the start");
        let is_kept = feed("calc --metric no_guess", converted.ok()).out == "1\n".repeat(100);
        assert_ne!(has_warned, is_kept, "{format}");
    }
}

#[test]
fn dist_of_records_names_their_rule() {
    let counted = feed("dist --input - --metric no_guess", from_the_corner()).ok();
    assert_eq!(column(&counted, "first_click"), ["opening"]);
}

#[test]
fn the_printed_index_continues_a_run() {
    let request = "gen expert --no-guess --seed 1";
    let first = run(&format!("{request} --count 20"));
    let (_, continuation) = first.err.split_once("continues with ").unwrap();
    let second = run(&format!("{request} --count 20 {continuation}")).ok();
    assert_eq!(first.ok() + &second, run(&format!("{request} --count 40")).ok());
}
