//! `judge plan`, `judge pack` and `judge validate`.

use std::fs;

use crate::support::Folder;

pub const PLAN: &str = r#"problem = "3bv"
samples = [{ name = "sample", board = "010/000" }]
[[subtask]]
name = "small"
score = 30
max_rows = 9
max_cols = 9
cases = [
  { name = "mine", board = "*" },
  { name = "random", rows = 5, cols = 5, density = 0.58 },
]
[[subtask]]
name = "large"
score = 70
max_rows = 30
max_cols = 30
[[subtask.cases]]
name = "target"
rows = 30
cols = 16
mines = 99
bbbv = 150
orientation = "transposed"
"#;

pub fn with_plan() -> Folder {
    let folder = Folder::new();
    folder.write("plan.toml", PLAN);
    folder
}

#[test]
fn the_built_in_packs_fit_every_judge() {
    for problem in ["3bv", "numbers"] {
        let folder = Folder::new();
        let table = folder.run(&format!("judge pack --problem {problem} --seed 1 -o pack")).ok();
        let files = folder.list("pack");
        assert!(files.len() <= 120 && files.len() == 2 * (table.lines().count() - 1));
        let len = |name: &String| folder.path("pack").join(name).metadata().unwrap().len();
        assert!(files.iter().map(len).sum::<u64>() <= 45_000_000);
        folder.run(&format!("judge validate --problem {problem} pack")).ok();
    }
}

#[test]
fn the_printed_plan_is_the_built_in_one_and_a_seed_fixes_every_byte() {
    let folder = Folder::new();
    folder.run("judge plan --problem numbers -o plan.toml").ok();
    for layout in ["plain", "luogu", "hydro", "dmoj", "kattis"] {
        let zip = |arguments| {
            folder.run(&format!("judge pack {arguments} --layout {layout} -o pack.zip")).ok();
            fs::read(folder.path("pack.zip")).unwrap()
        };
        let built_in = zip("--problem numbers --seed 1 --threads 1");
        assert!(
            built_in == zip("--plan plan.toml --seed 1")
                && built_in != zip("--plan plan.toml --seed 2")
        );
        folder.run("judge validate --problem numbers pack.zip").ends(0, &["34 valid"]);
    }
}

#[test]
fn each_judge_gets_its_configuration() {
    let folder = with_plan();
    for (layout, file, expected) in [
        (
            "luogu",
            "config.yml",
            "03.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n  score: 15\n  subtaskId: 1\n",
        ),
        (
            "hydro",
            "config.yaml",
            "memory: 256m\nsubtasks:\n  - id: 1\n    score: 30\n    type: min\n    cases:\n      - input: 01.in\n",
        ),
        ("dmoj", "init.yml", "  - points: 70\n    batched:\n      - {in: 04.in, out: 04.out}\n"),
        ("kattis", "input_validators/board.ctd", "INT(1, 30, n) SPACE INT(1, 30, m) NEWLINE"),
    ] {
        folder.run(&format!("judge pack --plan plan.toml --layout {layout} -o pack")).ok();
        assert!(folder.read(&format!("pack/{file}")).contains(expected), "{layout}");
    }
    assert_eq!(
        folder.list("pack"),
        ["data", "input_validators", "problem.yaml", "problem_statement", "submissions"]
    );
    assert_eq!(folder.read("pack/data/secret/04.ans"), "150\n");
    assert!(folder.read("pack/data/secret/04.in").starts_with("30 16\n"));
    assert_eq!(folder.read("pack/data/secret/03.in").matches('1').count(), 15);
    folder.run("judge pack --plan plan.toml --layout kattis -o My-Pack").ends(1, &["a-z and 0-9"]);
}

#[test]
fn a_title_stays_text() {
    let folder = Folder::new();
    folder.write("plan.toml", format!("title = 'a: \"\\input{{x}}\" #1'\n{PLAN}"));
    folder.run("judge pack --plan plan.toml --layout kattis -o pack").ok();
    assert!(folder.read("pack/problem.yaml").starts_with(r#"name: "a: \"\\input{x}\" #1""#));
    assert!(
        folder
            .read("pack/problem_statement/problem.en.tex")
            .contains(r"\textbackslash{}input\{x\}")
    );
}

#[test]
fn removing_a_case_changes_no_other_and_leaves_nothing_stale() {
    let folder = with_plan();
    let pack = "judge pack --plan plan.toml --seed 5 -o pack";
    folder.run(pack).ok();
    let before = ["pack/03.in", "pack/04.in"].map(|name| folder.read(name));
    folder.write("plan.toml", PLAN.replace("{ name = \"mine\", board = \"*\" },", ""));
    folder.run(pack).ok();
    assert_eq!(["pack/02.in", "pack/03.in"].map(|name| folder.read(name)), before);
    assert_eq!(folder.list("pack").len(), 6);
}

#[test]
fn other_files_are_never_overwritten_unasked() {
    let folder = with_plan();
    let pack = "judge pack --plan plan.toml -o pack";
    folder.run(pack).ok();
    folder.write("pack/02.in", "edited by the setter");
    folder.run(pack).ends(1, &["02.in", "--force"]);
    assert_eq!(folder.read("pack/02.in"), "edited by the setter");
    folder.write("pack/notes.txt", "mine");
    folder.write("pack/99.in", "stale");
    folder.run(&format!("{pack} --force")).ok();
    assert_eq!((folder.list("pack").len(), &*folder.read("pack/notes.txt")), (9, "mine"));
    for (plan, output) in [("pack/config.yml", "pack --force"), ("plan.zip", "plan.zip")] {
        folder.write(plan, PLAN);
        folder.run(&format!("judge pack --plan {plan} -o {output}")).ends(1, &["would overwrite"]);
        assert_eq!(folder.read(plan), PLAN);
    }
}

#[test]
fn a_mistake_in_a_plan_is_reported_with_its_line() {
    let folder = Folder::new();
    for (from, to, code, phrases) in [
        ("density = 0.58", "densty = 0.58", 1, ["line 10", "densty"]),
        ("density = 0.58", "density = 58", 1, ["line 10", "58%"]),
        ("density = 0.58", "pattern = \"spirl\"", 1, ["line 10", "spiral"]),
        ("density = 0.58", "density = 0.5, mines = 2", 1, ["line 10", "just one of"]),
        ("rows = 5", "rows = 10", 1, ["line 10", "allows 9×9"]),
        ("\"random\"", "\"mine\"", 1, ["line 10", "line 9"]),
        ("board = \"*\"", "board = \"*./*\"", 1, ["line 9", "row 1"]),
        ("score = 70", "score = 60", 1, ["line 14", "add up to 90"]),
        ("mines = 99", "mines = 999", 1, ["line 21", "do not fit"]),
        ("bbbv = 150", "bbbv = \"9..1\"", 1, ["line 22", "backwards"]),
        ("max_rows = 9", "max_rows = ", 1, ["line 6", "plan.toml"]),
        ("bbbv = 150", "bbbv = 999", 3, ["line 18", "3BV 999"]),
    ] {
        folder.write("plan.toml", PLAN.replace(from, to).replace('\n', "\r\n"));
        folder.run("judge pack --plan plan.toml -o pack").ends(code, &phrases);
        assert_eq!(folder.list(""), ["plan.toml"]);
    }
}

#[test]
fn validation_names_line_column_and_cause() {
    let folder = Folder::new();
    let check =
        |phrase: &str| folder.run("judge validate --problem numbers 1.in").ends(1, &[phrase]);
    for (input, fault) in [
        ("1 2\r\n0 1\r\n", "line 1, column 4: a carriage return"),
        ("1 2\n0 1 \n", "line 2, column 4: a trailing space"),
        ("1 2\n0 1", "line 2, column 4: the final newline is missing"),
        ("1 2\n0 01\n", "line 2, column 3: a number with a leading zero"),
        ("1 101\n", "line 1, column 3: the number of columns is 101, out of the range 1 to 100"),
        ("1 2\n0 2\n", "line 2, column 3: a cell is 2"),
        ("1 2\n0  1\n", "line 2, column 3: a doubled space"),
        ("1 2\n 0 1\n", "line 2, column 1: a leading space"),
        ("1 2\n0\n", "line 2, column 2: the line has too few"),
        ("1 2\n0 1 1\n", "line 2, column 4: the line has too many"),
        ("2 1\n0\n", "line 3, column 1: the file ends too early"),
        ("1 2\n0 1\n\n", "line 3, column 1: a blank line"),
        ("\u{feff}1 1\n0\n", "line 1, column 1: a byte-order mark"),
    ] {
        folder.write("1.in", input);
        check(&format!("1.in: {fault}"));
    }
    folder.write("1.in", "1 3\n0 0 1\n");
    folder.write("1.out", "0 0 9\n");
    check("1.out: line 1, column 3: the answer here is 1, not 0");
    folder.run("judge validate --problem numbers --inputs-only .").ok();
}

#[test]
fn domjudge_and_qduoj_get_their_own_names() {
    let folder = with_plan();
    folder.run("judge pack --plan plan.toml --layout qduoj -o flat").ok();
    assert_eq!(folder.list("flat")[..3], ["1.in", "1.out", "2.in"]);
    folder.run("judge pack --plan plan.toml --layout domjudge -o My-Pack.zip").ok();
    let suite = bbbv::judge::Suite::open(&folder.path("My-Pack.zip")).unwrap();
    assert_eq!((suite.layout().name(), &*suite.cases()[0].name), ("domjudge", "data/sample/01.in"));
    assert_eq!(suite.limits().time.as_secs(), 1);

    folder.write("plan.toml", format!("title = '<b>$x'\n{PLAN}"));
    folder.run("judge pack --plan plan.toml --layout domjudge -o pack").ok();
    let page = folder.read("pack/problem.html");
    assert!(
        page.contains("<h1>&#60;b&#62;&#36;x</h1>") && page.contains("<i>1 ≤ n ≤ 30</i>"),
        "{page}"
    );
    folder.write("own.pdf", "%PDF");
    folder.write("plan.toml", format!("statement.en = 'own.pdf'\n{PLAN}"));
    folder.run("judge pack --plan plan.toml --layout domjudge -o pack").ok();
    assert_eq!(folder.read("pack/problem.pdf"), "%PDF");
}

#[test]
fn a_setters_statement_is_used_and_never_overwritten() {
    let folder = with_plan();
    let pack = "judge pack --plan plan.toml --layout kattis -o pack";
    folder.run(pack).ok();
    folder.write("pack/problem_statement/problem.en.tex", "edited");
    for _ in 0..2 {
        folder.run(pack).ends(1, &["problem.en.tex"]);
        folder.run(&format!("{pack} --force")).ends(0, &["problem.en.tex", "kept"]);
        assert_eq!(folder.read("pack/problem_statement/problem.en.tex"), "edited");
    }

    fs::create_dir(folder.path("own")).unwrap();
    folder.write("own/题面.tex", "扫雷");
    folder.write("own/plan.toml", format!("statement.zh = '题面.tex'\n{PLAN}"));
    folder.run("judge pack --plan own/plan.toml --layout kattis -o second").ok();
    assert_eq!(folder.list("second/problem_statement"), ["problem.zh.tex"]);
    assert_eq!(folder.read("second/problem_statement/problem.zh.tex"), "扫雷");
}

#[test]
fn each_limit_of_a_judge_is_checked() {
    let folder = Folder::new();
    for (key, layout, code, phrase) in [
        ("memory_limit_mb = 1024", "hydro", 0, "lower `memory_limit_mb`"),
        ("time_limit_ms = 20000", "hydro", 0, "lower `time_limit_ms`"),
        ("license = 'MIT'", "kattis", 1, "cc by-sa"),
    ] {
        folder.write("plan.toml", format!("{key}\n{PLAN}"));
        folder
            .run(&format!("judge pack --plan plan.toml --layout {layout} -o pack.zip"))
            .ends(code, &[phrase]);
    }
}
