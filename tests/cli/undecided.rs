//! Boards on which the solver gives up, in results.

use crate::support::{Folder, column, number, records, run};

const BOARDS: &str = "intermediate --density 20% --samples 1000 --seed 1";

#[test]
fn counts_and_shares_agree_and_intervals_cover_the_decided_result() {
    for question in ["--no-guess", "--metric no_guess", "--metric logic,win --no-guess"] {
        let whole = records(&run(&format!("dist {BOARDS} {question}")).ok());
        let rows = records(&run(&format!("dist {BOARDS} {question} --solver-limit 200")).ok());
        let sum = |name| rows.iter().map(|row| number(row, name)).sum::<f64>();
        assert!(number(&rows[0], "undecided") > 10.0);
        assert_eq!(sum("count"), number(&rows[0], "samples"));
        assert!((sum("probability") - 1.0).abs() < 1e-9);
        for row in &rows {
            let is_same = |other: &&crate::support::Record| {
                (&other["value"], other.get("value2")) == (&row["value"], row.get("value2"))
            };
            let Some(decided) = whole.iter().find(is_same) else { continue };
            assert!(number(row, "ci_low") <= number(decided, "ci_low"), "{question}: {row:?}");
            assert!(number(row, "ci_high") >= number(decided, "ci_high"), "{question}: {row:?}");
        }
    }
}

#[test]
fn summaries_count_them_as_neither_answer() {
    let said = run(&format!("dist {BOARDS} --no-guess --solver-limit 200"))
        .ends(0, &["293 of 972 decided boards (30.14%)", "left 28 boards undecided"]);
    assert!(!said.err.contains("mean 9"), "{}", said.err);
    run(&format!("dist {BOARDS} --metric no_guess --solver-limit 200")).ends(0, &["between"]);

    let folder = Folder::new();
    folder
        .run("gen intermediate --density 20% --opening centre --count 1000 --seed 1 -o all.csv")
        .ok();
    folder
        .run("calc all.csv --no-guess --solver-limit 200")
        .ends(0, &["293 of 972 decided boards"]);
}

#[test]
fn a_sweep_leaves_an_open_mean_empty_through_shards_and_plots() {
    let folder = Folder::new();
    let sweep = "sweep intermediate --metric min_clicks --density 1%,20% --samples 200 --seed 1 --solver-limit 3000";
    let whole = folder.run(sweep).ends(0, &["the mean is left open at 1 density"]).out;
    let open = &records(&whole)[1];
    assert_eq!((&*open["mean"], &*open["median"]), ("", ""));
    assert_ne!(column(&whole, "mean")[0], "");
    assert_eq!(number(open, "samples") + number(open, "undecided"), 200.0);
    // The boards' own bounds are far narrower than the metric's, of 1 to 205.
    assert!(number(open, "ci_low") > 10.0 && number(open, "ci_high") < 90.0, "{open:?}");

    for shard in 1..=2 {
        folder.run(&format!("{sweep} --shard {shard}/2 -o {shard}.csv")).ok();
    }
    assert_eq!(folder.run("merge 1.csv 2.csv").ok(), whole);
    folder.write("whole.csv", whole);
    folder.run("plot whole.csv -o whole.svg").ok();
    assert!(folder.read("whole.svg").contains("too many boards undecided"));
}
