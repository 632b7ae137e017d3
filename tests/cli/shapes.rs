//! Problems whose files are not one matrix: their packs, validation and shrinking.

use std::collections::HashMap;

use crate::packs::PLAN;
use crate::support::{Folder, execute, feed};

const CASES: &str = r#"
samples = [{ name = "two", boards = [{ board = ".*./.../*.." }, { board = "*", repeat = 2 }] }]
[[subtask]]
name = "all"
score = 100
max_rows = 9
max_cols = 9
max_boards = 3
cases = [{ name = "random", rows = 9, cols = 9, mines = 9, repeat = 3 }]
"#;

#[test]
fn a_few_lines_give_each_variant() {
    let folder = Folder::new();
    let stars = "3 3\n.*.\n...\n*..\n1 1\n*\n1 1\n*\n";
    for (problem, tables, input, answer) in [
        (
            "kickstart",
            "",
            "3\n3\n.*.\n...\n*..\n1\n*\n1\n*\n",
            "Case #1: 4\nCase #2: 0\nCase #3: 0\n",
        ),
        (
            "kickstart",
            "[output]\nlabel = '#{k} '",
            "3\n3\n.*.\n...\n*..\n1\n*\n1\n*\n",
            "#1 4\n#2 0\n#3 0\n",
        ),
        (
            "uva10189",
            "",
            &format!("{stars}0 0\n"),
            "Field #1:\n1*1\n221\n*10\n\nField #2:\n*\n\nField #3:\n*\n",
        ),
        (
            "p2670",
            "[input]\nmine = '#'\nsafe = '.'\nboards = 'until-end'\n[output]\nmine = '#'",
            &stars.replace('*', "#"),
            "1#1\n221\n#10\n#\n#\n",
        ),
    ] {
        folder.write("plan.toml", format!("problem = '{problem}'{CASES}{tables}"));
        folder.run("judge pack --plan plan.toml --seed 1 -o pack").ok();
        assert_eq!((&*folder.read("pack/01.in"), &*folder.read("pack/01.out")), (input, answer));
        folder.run("judge validate --plan plan.toml pack").ends(0, &["2 valid"]);

        let mine = if input.contains('#') { "--mine #" } else { "" };
        assert_eq!(folder.run(&format!("calc pack/01.in {mine}")).ok(), "4\n0\n0\n");
        let random = folder.run(&format!("convert pack/02.in --to ptt {mine}")).ok();
        assert_eq!(random.lines().collect::<std::collections::HashSet<_>>().len(), 3);
    }
}

#[test]
fn a_counted_file_must_have_its_count() {
    feed("calc", "2\n2\n*.\n..\n").ends(1, &["says 2 boards", "after 1"]);
    feed("calc", "1\n2\n*.\n..\n2\n").ends(1, &["line 5", "more follows"]);
    feed("calc", "1\n2\n*.\n.\n").ends(1, &["line 4", "1 cell"]);
    feed("calc", "1\n2\n*2\n11\n").ends(1, &["line 3, column 2", "says 2 but touches 1"]);
    feed("calc", "1\n2\n*x\nxx\n").ends(1, &["line 3, column 2", "--mine"]);
    assert_eq!(feed("convert --to stars", "1\n1\n0\n").ok(), "3 1\n*\n*\n.\n0 0\n");
}

#[test]
fn validation_follows_the_shape() {
    let folder = Folder::new();
    for (problem, input, answer, fault) in [
        ("p2670", "1 2\n*.\n", "", "line 2, column 2: a cell is '*' or '?', not '.'"),
        ("p2670", "1 2\n*??\n", "", "line 2, column 3: the line is too long"),
        ("p2670", "1 2\n*?\n", "*2\n", "1.out: line 1, column 1: the answer here is *1, not *2"),
        ("uva10189", "1 1\n*\n", "", "the last line, `0 0`, is missing"),
        ("uva10189", "1 1\n*\n0 0\n", "Field #1:\n*\n\n", "1.out: line 3, column 1: a blank line"),
        ("kickstart", "2\n1\n*\n", "", "line 4, column 1: the file ends too early"),
        ("kickstart", "101\n", "", "the number of boards is 101"),
        (
            "kickstart",
            "1\n1\n.\n",
            "Case #1: 2\n",
            "line 1, column 10: the answer here is 1, not 2",
        ),
    ] {
        folder.write("1.in", input);
        folder.write("1.out", answer);
        folder.run(&format!("judge validate --problem {problem} 1.in")).ends(1, &[fault]);
    }
}

#[test]
fn an_input_must_fit_one_subtask_whole() {
    let folder = Folder::new();
    folder.write("plan.toml", PLAN.replace("max_cols = 9", "max_cols = 50"));
    for (size, code) in [("9 --cols 50", 0), ("30 --cols 30", 0), ("30 --cols 50", 1)] {
        folder.run(&format!("gen --rows {size} --mines 1 -o 1.in")).ok();
        folder.run("judge validate --plan plan.toml 1.in").ends(code, &[]);
    }
}

#[test]
fn a_mistake_in_a_shape_is_reported_with_its_line() {
    let folder = Folder::new();
    for (problem, tables, phrase) in [
        ("kickstart", "[input]\nmine = '.'", "line 11: a mine and a safe cell"),
        ("kickstart", "[input]\nmine = '💣'", "line 11: a symbol is one ASCII"),
        ("kickstart", "[input]\nheader = 'n m'", "rows cols"),
        ("uva10189", "[input]\nterminator = '1 1'", "line 11: a terminator"),
        ("p2670", "", "line 2: case `two` has several boards"),
    ] {
        folder.write("plan.toml", format!("problem = '{problem}'{CASES}{tables}"));
        folder.run("judge pack --plan plan.toml -o pack").ends(1, &[phrase]);
    }
}

#[test]
fn default_packs_upload_and_pay_no_constant_answer() {
    for problem in ["3bv", "numbers", "p2670", "uva10189", "kickstart", "click"] {
        let folder = Folder::new();
        let pack = format!("judge pack --problem {problem} --seed 1 -o pack --layout");
        assert!(!folder.run(&format!("{pack} hydro")).err.contains("warning"), "{problem}");
        // Hydro counts a language's rate into its total.
        let suite = bbbv::judge::Suite::open(&folder.path("pack")).unwrap();
        let seconds: f64 = suite.cases().iter().map(|case| case.limits.time.as_secs_f64()).sum();
        assert!(seconds * suite.rules().time_factors.last().unwrap().1 <= 60.0, "{problem}");
        folder.run(&format!("{pack} luogu")).ok();
        let config = folder.read("pack/config.yml");
        let scores: Vec<f64> = config
            .lines()
            .filter_map(|line| line.strip_prefix("  score: ")?.parse().ok())
            .collect();
        assert!((15..=45).contains(&scores.len()), "{problem}");
        // On Luogu, and where all the cases are worth the same.
        let mut earned: HashMap<String, (f64, f64)> = HashMap::new();
        for (at, score) in scores.iter().enumerate() {
            let points = earned.entry(folder.read(&format!("pack/{:02}.out", at + 1))).or_default();
            *points = (points.0 + score, points.1 + 100.0 / scores.len() as f64);
        }
        assert!(
            earned.values().all(|points| points.0.max(points.1) <= 10.0),
            "{problem}: {:?}",
            earned.values()
        );
    }
    Folder::new()
        .run("judge pack --problem 3bv --long --layout hydro -o pack")
        .ends(0, &["121", "at most 49 cases"]);
}

#[cfg(target_os = "linux")]
#[test]
fn stress_shrinks_a_file_of_several_boards() {
    // Wrong from the second board on, and only after a board with a mine.
    let script = r#"cat > in; "$0" calc in | awk -v bad="$(sed -n '3,$p' in | sed '/^[0-9]/,$d' | grep -c '\*')" \
        '{ print "Case #" NR ": " $1 + (NR > 1 && bad) }'"#;
    let folder = Folder::new();
    let mut command = folder.command("judge stress --problem kickstart --seed 1 -- sh -c");
    command.args([script, env!("CARGO_BIN_EXE_bbbv")]);
    assert_eq!(execute(command, "").ends(1, &["minimal", "2 boards"]).out, "2\n1\n*\n1\n.\n");
}

#[cfg(target_os = "linux")]
#[test]
fn inputs_can_be_rewritten() {
    let folder = Folder::new();
    folder.write("plan.toml", PLAN);
    let pack = |layout: &str, rewrite: &str| {
        let mut command =
            folder.command(&format!("judge pack --plan plan.toml --layout {layout} -o pack"));
        command.args(["--rewrite", rewrite, "--solution", "grep -c M"]);
        execute(command, "")
    };
    pack("plain", "false").ends(1, &["rewriting failed on case `sample`"]);
    let letters = "sed -e 1d -e 's/ //g' -e y/01/EM/";
    assert!(!pack("plain", letters).err.contains("warning"));
    assert_eq!([folder.read("pack/01.in"), folder.read("pack/01.out")], ["EME\nEEE\n", "1\n"]);
    pack("kattis", letters).ends(0, &["no validator", "no statement"]);
    assert_eq!(folder.list("pack"), ["data", "problem.yaml"]);
    folder.run("judge pack --plan plan.toml --rewrite cat -o other").ends(2, &["--solution"]);
}
