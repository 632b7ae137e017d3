//! Scores and limits as each judge gives them, and grading a class.
#![cfg(target_os = "linux")]

use std::time::Duration;

use bbbv::judge::{Limits, Solution, Suite};

use crate::packs::with_plan;
use crate::solutions::judge;
use crate::support::{Folder, column, number, records};

/// A solution that prints 1 passes the first case and fails the second.
fn two_cases(name: &str, config: &str) -> Folder {
    let folder = Folder::new();
    for (file, content) in
        [("1.in", "a\n"), ("1.out", "1\n"), ("2.in", "b\n"), ("2.out", "2\n"), (name, config)]
    {
        folder.write(file, content);
    }
    folder
}

const ONE: &str = "cases: [{input: 1.in, output: 1.out}]";
const TWO: &str = "cases: [{input: 2.in, output: 2.out}]";
const BOTH: &str = "cases: [{input: 1.in}, {input: 2.in}]";

#[test]
fn scores_are_the_judges() {
    for (name, config, score) in [
        ("config.yaml", format!("subtasks: [{{score: 30, {ONE}}}, {{{TWO}}}]"), 30.0),
        ("config.yaml", format!("subtasks: [{{{ONE}}}, {{score: 30, {TWO}}}]"), 70.0),
        ("config.yaml", format!("subtasks: [{{id: 5, {TWO}}}, {{if: [5], {ONE}}}]"), 0.0),
        ("config.yaml", format!("subtasks: [{{id: 5, {ONE}}}, {{if: [5], {ONE}}}]"), 100.0),
        ("config.yaml", format!("subtasks: [{{{BOTH}}}]"), 0.0),
        ("config.yaml", format!("subtasks: [{{type: max, {BOTH}}}]"), 100.0),
        (
            "config.yml",
            "subtasks: [{type: sum, cases: [{input: 1.in}, {input: 2.in, score: 85}]}]".into(),
            15.0,
        ),
        ("config.yaml", format!("subtasks: [{{score: 0, {ONE}}}, {{{TWO}}}]"), 50.0),
        ("config.yaml", format!("score: 10\n{BOTH}\nsubtasks: [{{{TWO}}}]"), 50.0),
        ("config.yaml", format!("subtasks: [{{type: max, {BOTH}}}, {{if: [1], {ONE}}}]"), 100.0),
        ("config.ini", "2\n1.in|1.out|1|30|65536\n2.in|2.out|1|70|65536".into(), 30.0),
        ("init.yml", "points: 50\ntest_cases: [{in: 1.in}, {in: 2.in}]".into(), 50.0),
        (
            "init.yml",
            "test_cases: [&one {<<: {points: 70}, in: 1.in}, {<<: *one, in: 2.in, points: 30}]"
                .into(),
            70.0,
        ),
        ("config.yml", "1.out: {score: 10}\n2.out: {score: 90}".into(), 10.0),
        ("init.yml", "test_cases: [{in: 2.in, points: 0}, {in: 1.in, points: 100}]".into(), 0.0),
        ("init.yml", "test_cases: [{in: 1.in, points: 100}, {in: 2.in, points: 0}]".into(), 100.0),
        ("problem.yaml", "name: x".into(), 0.0),
    ] {
        let folder = two_cases(name, &config);
        assert!(
            judge(&folder, "test .", "echo 1").out.ends_with(&format!("score {score}/100\n")),
            "{config}"
        );
        let table = records(&judge(&folder, "test . --to csv", "echo 1").ends(1, &[]).out);
        assert_eq!(table.iter().map(|case| number(case, "score")).sum::<f64>(), score, "{config}");
        assert_eq!([&table[0]["case"], &table[1]["verdict"]], ["1.in", "WA"]);
    }
}

#[test]
fn each_case_has_its_own_limits() {
    const MIB: u64 = 1 << 20;
    for (name, config, milliseconds, memory, stack) in [
        (
            "config.yaml",
            "time: 3000\nmemory: 512".into(),
            [3000, 3000],
            512 * MIB,
            Limits::UNLIMITED,
        ),
        (
            "config.yaml",
            format!(
                "time: 2s\nsubtasks: [{{time: 3s, memory: 1g, cases: [{{input: 1.in, time: 500ms}}]}}, {{{TWO}}}]"
            ),
            [500, 2000],
            1024 * MIB,
            Limits::UNLIMITED,
        ),
        (
            "config.yml",
            "1.out: {timeLimit: 3000, memoryLimit: 2048}\n2.in: {timeLimit: 1500}".into(),
            [3000, 1500],
            2 * MIB,
            Limits::UNLIMITED,
        ),
        (
            "domjudge-problem.ini",
            "timelimit = '3' ; s".into(),
            [3000; 2],
            2048 * MIB,
            Limits::UNLIMITED,
        ),
        (
            "problem.yaml",
            "limits: {time_limit: 2.5}".into(),
            [2500; 2],
            1024 * MIB,
            Limits::UNLIMITED,
        ),
        (
            "problem.xml",
            "<problem><testset name='tests'><time-limit>3000</time-limit>\
             <memory-limit>67108864</memory-limit></testset></problem>"
                .into(),
            [3000; 2],
            64 * MIB,
            Limits::UNLIMITED,
        ),
        ("notes.txt", String::new(), [10_000; 2], 1024 * MIB, Limits::UNLIMITED),
    ] {
        let folder = two_cases(name, &config);
        let suite = Suite::open(&folder.path("")).unwrap();
        let limits = [0, 1].map(|at| suite.cases()[at].limits);
        assert_eq!(limits.map(|limits| limits.time), milliseconds.map(Duration::from_millis));
        assert_eq!((limits[0].memory, limits[0].stack), (memory, stack), "{config}");
    }
}

#[test]
fn what_is_not_understood_is_said() {
    for (name, config, phrase) in [
        ("config.yaml", "checker_type: testlib", "`checker_type: testlib` is not understood"),
        ("config.yaml", "type: interactive", "error: config.yaml: `type`"),
        ("config.yaml", "time: soon", "error: config.yaml: `time` must be"),
        ("config.yaml", "time: .inf", "`.inf` is not a finite number at line 1"),
        ("config.yaml", "time: 1s\ntime: 2s", "key `time` is not allowed here at line 2"),
        ("config.yml", "1.in: {scor: 5}", "`scor` is not understood"),
        (
            "problem.yaml",
            "limits: {disk: 1}",
            "error: problem.yaml: bbbv cannot keep the limit `disk`",
        ),
        ("init.yml", "checker: floats", "`checker: floats`"),
        ("problem.yaml", "validator_flags: case_sensitive", "`validator_flags`"),
    ] {
        judge(&two_cases(name, config), "test .", "echo 1").ends(1, &[phrase]);
    }
}

#[test]
fn output_is_compared_and_the_stack_is_set_as_the_judge_does() {
    let folder = Folder::new();
    folder.write("1.in", "");
    folder.write("1.ans", "Stack: unlimited\n");
    let script = r#"printf 'STACK:\n  %s' "$(ulimit -s)""#;
    judge(&folder, "test .", script).ends(1, &["the judge's own is not known", "by lines"]);
    folder.write("problem.yaml", "name: x");
    judge(&folder, "test . --stack-limit 8", script).ends(1, &["as kattis", "by tokens"]);
    judge(&folder, "test .", r#"printf 'STACK:\n  unlimited'"#)
        .ends(0, &["the stack is unlimited"]);
    let allowed = judge(
        &folder,
        "test . --compare lines",
        r#"[ "$(ulimit -s)" = "$(ulimit -Hs)" ] && echo Stack: unlimited"#,
    );
    allowed.ok();
    judge(&folder, "test . --compare exact", "echo Stack: unlimited; echo").ends(1, &[]);
}

#[test]
fn a_report_names_cases_and_subtasks_in_a_folder_and_in_a_zip() {
    let folder = with_plan();
    folder.write(
        "plan.toml",
        folder.read("plan.toml").replace("\"*\" }", "\"*\", purpose = \"=1+1\" }"),
    );
    for pack in ["pack", "pack.zip"] {
        folder.run(&format!("judge pack --plan plan.toml --layout hydro -o {pack}")).ok();
        let report = judge(&folder, &format!("test {pack}"), "echo 150").out;
        assert!(
            report.contains("[mine: =1+1]")
                && report.contains("subtask 1: 0/30\nsubtask 2: 70/70\n"),
            "{report}"
        );
        assert_eq!(
            column(&judge(&folder, &format!("test {pack} --to csv"), "echo 150").out, "purpose")[1],
            "'=1+1"
        );
    }
}

#[test]
fn other_names_for_cases_are_found() {
    for (input, answer) in [("input1.txt", "output1.txt"), ("01", "01.a")] {
        let folder = Folder::new();
        folder.write(input, "7\n");
        folder.write(answer, "7\n");
        assert!(judge(&folder, "test .", "cat").ok().ends_with("1 of 1 accepted, score 100/100\n"));
    }
}

#[test]
fn a_solution_can_use_files() {
    let folder = two_cases("config.yaml", "filename: mine");
    folder.write("solution.sh", "tr ab 12 < mine.in > mine.out");
    folder.run("judge test . -- sh solution.sh").ends(0, &["read mine.in"]);
    assert!(
        judge(&folder, "test . --file-io x", "echo 1")
            .ends(1, &[])
            .out
            .contains("it wrote no x.out")
    );
    assert!(!folder.path("mine.out").exists());
}

#[test]
fn memory_is_the_solutions_own() {
    let folder = two_cases("notes.txt", "");
    let large_then_small =
        r#"read x; if [ "$x" = a ]; then head -c 60000000 /dev/zero; else echo 2; fi"#;
    let table = judge(&folder, "test . --memory-limit 30 --to csv", large_then_small).out;
    assert_eq!(column(&table, "verdict"), ["WA", "AC"]);

    let forks = r"x=$(head -c 20000000 /dev/zero | tr '\0' a); for i in 1 2 3 4 5 6 7 8; do (sleep 0.3; :) & done; wait; tr ab 12";
    judge(&folder, "test . --memory-limit 120 --time-limit 20", forks).ok();
}

#[test]
fn another_child_of_the_host_is_left_alone() {
    use std::os::unix::process::CommandExt;

    let folder = two_cases("notes.txt", "");
    let started = folder.path("started");
    let done = folder.path("done");
    let script = r#"touch "$0"; until [ -e "$1" ]; do sleep 0.01; done; echo 1"#;
    let mut limits = Limits::default();
    limits.time = Duration::from_secs(30);
    let solution = Solution::new(
        ["sh", "-c", script, started.to_str().unwrap(), done.to_str().unwrap()],
        limits,
    );
    let suite = Suite::open(&folder.path("")).unwrap();
    let running = std::thread::spawn(move || solution.test(&suite.cases()[0]).unwrap());
    while !started.exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let mut other =
        std::process::Command::new("sleep").arg("100").process_group(0).spawn().unwrap();
    std::fs::write(done, "").unwrap();
    assert_eq!(running.join().unwrap().verdict.name(), "AC");
    assert!(other.try_wait().unwrap().is_none());
    other.kill().unwrap();
    other.wait().unwrap();
}

#[test]
fn cases_that_are_not_listed_are_grouped_by_their_names() {
    let folder = Folder::new();
    for (stem, answer) in [("1-1", "1"), ("1-2", "2"), ("2-1", "1"), ("2-2", "1")] {
        folder.write(&format!("{stem}.in"), "");
        folder.write(&format!("{stem}.out"), answer);
    }
    folder.write("config.yaml", "time: 1s");
    let report = judge(&folder, "test .", "echo 1").out;
    assert!(report.contains("subtask 1: 0/50\nsubtask 2: 50/50\n"), "{report}");

    let dmoj = Folder::new();
    let files = ["x.1.1", "x.1.2", "x.2"]
        .map(|stem| [(format!("{stem}.in"), ""), (format!("{stem}.out"), "1")]);
    dmoj.write("data.zip", crate::grading::zipped(files.as_flattened()));
    dmoj.write("init.yml", "archive: data.zip");
    assert!(judge(&dmoj, "test .", "echo 1").ok().ends_with("3 of 3 accepted, score 2/2\n"));
}

#[test]
fn each_judge_compares_in_its_own_way() {
    let folder = with_plan();
    for (layout, script, code) in [
        ("dmoj", r#"echo; echo " $("$0" calc)""#, 0),
        ("hydro", r#"echo; "$0" calc"#, 1),
        ("qduoj", r#""$0" calc; echo " ""#, 0),
        ("qduoj", r#""$0" calc; echo done >&2"#, 1),
        ("luogu", r#""$0" calc; echo done >&2"#, 0),
    ] {
        folder.run(&format!("judge pack --plan plan.toml --layout {layout} -o pack.zip")).ok();
        judge(&folder, "test pack.zip", script).ends(code, &[layout]);
    }
}
