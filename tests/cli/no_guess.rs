//! `gen --no-guess --method walk`.

use sha1::{Digest, Sha1};

use crate::support::{column, feed, number, records, run};

const WALK: &str = "--no-guess --method walk --seed 1";

/// A failure here means that users' seeds would give other boards.
#[test]
fn the_boards_are_pinned_on_any_number_of_threads() {
    for (boards, expected) in [
        ("expert --mines 170", "688a6d4dbb70c080"),
        ("intermediate --mines 99 --safe 0,0", "945a45864284742c"),
        ("--rows 70 --cols 60 --density 0.1", "c8fa48718c81ae31"),
        ("beginner --mines 30 --3bv 20 --where max_number=..5", "14059a766f9e5ffa"),
    ] {
        for threads in [1, 3] {
            let made = run(&format!("gen {boards} {WALK} --count 2 --threads {threads}")).ok();
            let digest: String =
                Sha1::digest(made)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
            assert_eq!(digest, expected, "{boards}");
        }
    }
}

#[test]
fn records_meet_their_conditions_and_remake_their_boards() {
    let request = format!(
        "gen intermediate --mines 80 {WALK} --3bv 90..92 --where logic=..enumeration --to csv"
    );
    let made =
        run(&format!("{request} --count 3")).ends(0, &["by walk, approximately uniform"]).out;
    assert_eq!(column(&made, "method"), ["walk"; 3]);
    let measured = records(&feed("calc --metric no_guess --to csv", &*made).ok());
    assert_eq!(measured.len(), 3);
    for record in measured {
        assert!(record["no_guess"] == "1" && record["logic"] != "mine_count");
        assert!((90.0..=92.0).contains(&number(&record, "bbbv")));
    }
    let last = run(&format!("{request} --start-index 2")).ok();
    assert_eq!(column(&last, "board"), column(&made, "board")[2..]);
}

#[test]
fn a_request_that_cannot_be_met_gives_its_cause() {
    for (request, code, phrase) in [
        (
            "--rows 2 --cols 2 --mines 1 --safe 0,0 --max-attempts 500",
            3,
            "opened 1 of its 3 safe cells",
        ),
        ("beginner --3bv 60 --max-attempts 500", 3, "the nearest had 3BV"),
        ("beginner --mines 0 --where max_number=1 --max-attempts 500", 3, "highest number 0"),
        ("expert --mines 170 --solver-limit 0", 3, "--solver-limit"),
        ("expert --density 0.3 --bernoulli", 2, "fixed number of mines"),
        ("--rows 2 --cols 20 --mines 4", 2, "--method rejection"),
        ("--rows 100 --cols 5 --density 0.25", 2, "cannot mix"),
        ("--rows 400 --cols 400 --density 0.2", 2, "100,000"),
    ] {
        assert_eq!(run(&format!("gen {request} {WALK}")).ends(code, &[phrase]).out, "");
    }
}

#[test]
fn rejection_tells_of_the_walk_while_it_runs_and_when_it_fails() {
    let failed =
        run("gen expert --mines 220 --no-guess --method rejection --seed 1 --max-attempts 5e5");
    let said = failed.ends(3, &["note: no board yet"]).err;
    assert_eq!(said.matches("--method walk").count(), 2, "{said}");
    assert!(!run("gen expert --no-guess --count 50").err.contains("walk"));
}

#[test]
fn auto_walks_at_once_where_rejection_is_hopeless() {
    for boards in ["expert --mines 170", "intermediate --mines 110 --3bv 100.."] {
        // Rejection would fail within this limit, and so would a pilot.
        let auto = run(&format!("gen {boards} --no-guess --seed 1 --max-attempts 1e5"));
        assert_eq!(auto.ends(0, &["by walk"]).out, run(&format!("gen {boards} {WALK}")).ok());
    }
}

#[test]
fn auto_keeps_to_rejection_wherever_that_can_find_a_board() {
    for boards in ["expert --mines 135", "beginner --mines 70", "--rows 2 --cols 20 --mines 4"] {
        run(&format!("gen {boards} --no-guess --seed 1")).ends(0, &["by rejection"]);
    }
    // A limit can fail a run, but never changes its boards.
    run("gen expert --mines 135 --no-guess --seed 1 --max-attempts 9").ends(3, &["in 9 attempts"]);
}
