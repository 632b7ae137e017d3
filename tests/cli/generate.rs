//! `gen`.

use crate::support::{Folder, column, feed, number, records, run};

#[test]
fn threads_never_change_a_byte() {
    for arguments in [
        "gen expert --count 3000 --to csv",
        "gen expert --3bv ..115 --count 60 --opening 3,3 --to jsonl",
        "gen --rows 150 --cols 150 --density 0.2 --3bv 8000.. --count 9",
        "dist expert --samples 200001",
        "dist --rows 150 --cols 150 --density 0.2 --bernoulli --samples 2000 --metric islands",
        "sweep beginner --samples 90000 --step 0.1",
    ] {
        let [one, several] =
            [1, 5].map(|threads| run(&format!("{arguments} --seed 3 --threads {threads}")));
        assert_eq!(one.err, several.err);
        assert!(one.ok() == several.ok(), "{arguments}");
    }
}

#[test]
fn every_grid_format_holds_the_same_boards() {
    let made = |format| run(&format!("gen expert --seed 4 --count 5 --to {format}")).ok();
    let expected = column(&made("csv"), "board");
    for format in ["matrix", "numbers", "stars"] {
        assert_eq!(
            column(&feed("calc --to csv --with-board", made(format)).ok(), "board"),
            expected
        );
    }
}

#[test]
fn a_record_is_enough_to_make_its_board_again() {
    let ran = run("gen beginner --3bv 30..31 --safe 1,2 --count 3 --to csv");
    let found = records(&ran.out);
    assert!(ran.err.starts_with(&format!("seed: {}\n", found[0]["seed"])));
    let attempts = bbbv_report::wording::grouped(number(&found[2], "index") + 1.0);
    ran.ends(0, &[&format!("3 boards in {attempts} attempts"), "acceptance rate"]);
    for record in found {
        assert!((30.0..=31.0).contains(&number(&record, "bbbv")));
        let [rows, cols, mines, seed, index, rule, row, col] =
            ["rows", "cols", "mines", "seed", "index", "first_click", "start_row", "start_col"]
                .map(|name| &record[name]);
        let boards = format!("--rows {rows} --cols {cols} --mines {mines} --{rule} {row},{col}");
        let again = run(&format!("gen {boards} --seed {seed} --start-index {index} --to csv"));
        assert_eq!(column(&again.ok(), "board"), [&*record["board"]]);
    }
}

#[test]
fn densities_are_exact_decimals() {
    let mines = |density| {
        column(&run(&format!("gen --rows 5 --cols 5 --density {density} --to csv")).ok(), "mines")
    };
    assert_eq!([mines("0.58"), mines("10%")], [["15"], ["3"]]);
}

#[test]
fn a_target_that_is_not_met_exits_3() {
    run("gen expert --3bv 400").ends(3, &["3BV 400", "1 to 381"]);
    let hopeless = run("gen expert --3bv 20 --method rejection --max-attempts 1e4 --seed 1");
    assert_eq!(
        hopeless.ends(3, &["10,000 attempts", "nearest had 3BV 1", "--max-attempts"]).out,
        ""
    );
}

#[test]
fn boards_found_before_the_budget_ran_out_go_beside_the_output() {
    let folder = Folder::new();
    folder.write("boards.txt", "precious");
    let search = "gen beginner --3bv 30 --seed 1 --count 1000";
    folder
        .run(&format!("{search} --max-attempts 900 -o boards.txt"))
        .ends(3, &["boards.partial.txt"]);
    assert_eq!(folder.read("boards.txt"), "precious");
    assert!(folder.run(search).ok().starts_with(&folder.read("boards.partial.txt")));
}
