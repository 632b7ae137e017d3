//! `judge test` and `judge stress`, with shell scripts for solutions.
#![cfg(target_os = "linux")]

use crate::packs::with_plan;
use crate::support::{Folder, Ran, execute};

const BBBV: &str = env!("CARGO_BIN_EXE_bbbv");

/// In `script`, `$0` is bbbv itself.
pub fn judge(folder: &Folder, arguments: &str, script: &str) -> Ran {
    let mut command = folder.command(&format!("judge {arguments} -- sh -c"));
    command.args([script, BBBV]);
    execute(command, "")
}

fn one_case() -> Folder {
    let folder = Folder::new();
    folder.write("1.in", "0\n".repeat(100_000));
    folder.write("1.ans", "1\n");
    folder
}

#[test]
fn scores_follow_each_layout() {
    let folder = with_plan();
    let at_least_1 = r#"n=$("$0" calc); echo $((n > 0 ? n : 1))"#;
    for (layout, score) in [
        ("plain", 75),
        ("luogu", 85),
        ("hydro", 70),
        ("dmoj", 70),
        ("kattis", 0),
        ("domjudge", 0),
        ("qduoj", 75),
    ] {
        folder.run(&format!("judge pack --plan plan.toml --layout {layout} -o pack.zip")).ok();
        assert!(judge(&folder, "test pack.zip", r#""$0" calc"#).ok().ends_with("score 100/100\n"));
        let report = judge(&folder, "test pack.zip", at_least_1).ends(1, &[]).out;
        assert!(report.contains(" 1: expected \"0\", found \"1\""), "{report}");
        assert!(report.ends_with(&format!("3 of 4 accepted, score {score}/100\n")), "{report}");
    }
}

#[test]
fn every_kind_of_failure_gets_its_verdict() {
    let folder = one_case();
    for (limits, script, verdict) in [
        ("", "echo '1 '; echo", " AC "),
        ("--time-limit 0.1", "while :; do :; done", " TLE "),
        ("--time-limit 0.1", "sleep 100", " TLE "),
        ("--output-limit 1", "yes", " OLE "),
        (
            "--memory-limit 30 --time-limit 20",
            "x=$(head -c 90000000 /dev/zero | tr '\\0' a)",
            " MLE ",
        ),
        ("", "echo 1; echo oops >&2; exit 3", "exit status: 3; oops"),
        ("", "kill -SEGV $$", "SIGSEGV"),
        ("--stack-limit 3", "echo $(($(ulimit -s) / 3072))", " AC "),
        ("--time-limit 20", "for i in $(seq 80); do sleep 100 & done; wait", "over 64 processes"),
    ] {
        let ran = judge(&folder, &format!("test . {limits}"), script);
        assert!(ran.out.contains(verdict), "{script}: {}{}", ran.out, ran.err);
        assert_eq!(ran.code, i32::from(verdict != " AC "));
    }
    folder.write("main.py", "print(1)");
    folder.run("judge test . -- main.py").ends(1, &["main.py", "name its interpreter"]);
    folder.run("judge test . -- ./absent").ends(1, &["./absent", "no such program"]);
}

#[test]
fn no_process_is_left_behind() {
    let folder = one_case();
    let forks = "sleep 100 & echo $! > pids; setsid sh -c 'sleep 100 & echo $! >> pids'";
    for ending in ["echo 1", "sleep 100"] {
        judge(&folder, "test . --time-limit 0.3", &format!("{forks}; {ending}"));
        let pids = folder.read("pids");
        assert_eq!(pids.lines().count(), 2);
        assert!(pids.lines().all(|pid| !std::path::Path::new("/proc").join(pid).exists()));
    }
}

#[test]
fn stress_shrinks_to_a_minimal_board() {
    let folder = Folder::new();
    // Wrong once a board has seven rows and two mines.
    let script = r#"cat > board; read n m < board
        [ "$n" -ge 7 ] && [ "$(tail -n +2 board | tr -cd 1 | wc -c)" -ge 2 ] || "$0" calc board"#;
    let board = judge(&folder, "stress --problem 3bv --seed 1", script)
        .ends(1, &["WA on this minimal 7×"])
        .out;
    let (header, cells) = board.split_once('\n').unwrap();
    assert!(["7 1", "7 2"].contains(&header) && cells.matches('1').count() == 2, "{board}");
    assert_eq!(judge(&folder, "stress --problem numbers --count 20", r#""$0" numbers"#).ok(), "");
}

#[test]
fn a_setters_program_can_give_the_answers() {
    let folder = with_plan();
    let pack = |solution: &str| {
        let mut command = folder.command("judge pack --plan plan.toml -o pack --solution");
        command.arg(solution);
        execute(command, "")
    };
    pack("false").ends(1, &["case `sample`", "RE"]);
    assert_eq!(folder.list(""), ["plan.toml"]);
    pack("echo 0").ends(0, &["the same answer to every case", "the sample `sample`"]);
    assert!(!pack(&format!("'{BBBV}' calc")).err.contains("warning"));
    pack("sh -c 'read n m; printf \"%s \\r\\n\" $((n * m))'").ok();
    assert_eq!(folder.read("pack/04.out"), "480\n");
}
