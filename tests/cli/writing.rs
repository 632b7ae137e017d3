//! Every command that writes, under each thing that can go wrong.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{Folder, execute};

/// Each command, and the file that it can write to.
const COMMANDS: [(&str, &str); 15] = [
    ("calc board.txt", "out.txt"),
    ("calc board.txt --to csv", "out.csv"),
    ("numbers board.txt", "out.txt"),
    ("convert board.txt --to jsonl", "out.txt"),
    ("rank board.txt", "out.txt"),
    ("show board.txt", "out.svg"),
    ("gen expert --seed 1", "out.txt"),
    ("gen beginner --pattern spiral", "out.txt"),
    ("dist beginner --seed 1 --samples 10", "out.csv"),
    ("dist --input board.txt", "out.csv"),
    ("sweep beginner --seed 1 --samples 10", "out.csv"),
    ("merge shard.csv", "out.csv"),
    ("judge plan --problem 3bv", "out.toml"),
    // These two have no form for standard output.
    ("plot shard.csv", "out.svg"),
    ("judge pack --problem numbers --seed 1", "out.zip"),
];

const INPUTS: [&str; 2] = ["board.txt", "shard.csv"];

fn prepared() -> Folder {
    let folder = Folder::new();
    folder.write("board.txt", "2 3\n1 0 0\n0 0 0\n");
    folder.run("dist beginner --seed 1 --samples 10 --shard 1/1 -o shard.csv").ok();
    folder
}

fn to_standard_output() -> impl Iterator<Item = &'static str> {
    COMMANDS[..13].iter().map(|command| command.0).chain(["completions bash"])
}

/// Checks that `name` is as it was and that nothing is left beside it, and removes it.
#[track_caller]
fn assert_untouched(folder: &Folder, name: &str, command: &str) {
    assert_eq!(folder.read(name), "precious", "{command}");
    std::fs::remove_file(folder.path(name)).unwrap();
    assert_eq!(folder.list(""), INPUTS, "{command}");
}

#[test]
fn an_unwritable_path_is_named() {
    let folder = prepared();
    for (command, name) in COMMANDS {
        folder
            .run(&format!("{command} -o board.txt/{name}"))
            .ends(1, &[&format!("board.txt/{name}")]);
    }
    assert_eq!(folder.list(""), INPUTS);
}

/// A limit of 0 on the size of files fails a write just where a full disk would.
#[test]
fn a_failed_write_keeps_the_earlier_file() {
    let folder = prepared();
    for (command, name) in COMMANDS {
        folder.write(name, "precious");
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {command} -o {name}");
        let mut limited = Command::new("sh");
        limited.current_dir(folder.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_bbbv")]);
        execute(limited, "").ends(1, &[name, "too large"]);
        assert_untouched(&folder, name, command);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn full_standard_output_is_an_error() {
    let folder = prepared();
    for command in to_standard_output() {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ended = folder.command(command).stdout(full).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.code() == Some(1) && said.contains("No space"), "{command}: {said}");
    }
}

#[test]
fn a_pipe_that_is_closed_already_is_no_error() {
    let folder = prepared();
    for command in to_standard_output() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = folder.command(command).stdout(writer).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.success() && !said.contains("error:"), "{command}: {said}");
    }
}

#[test]
fn ctrl_c_keeps_the_earlier_file() {
    let folder = prepared();
    let inputs =
        COMMANDS.iter().filter(|(command, _)| INPUTS.iter().any(|name| command.contains(name)));
    // Each of these waits for more input. The others compute.
    let waiting = inputs
        .map(|&(command, name)| (command.replace(INPUTS[0], "-").replace(INPUTS[1], "-"), name));
    let busy = [
        ("gen expert --mines 200 --no-guess --max-attempts 1e15", "out.txt"),
        ("dist --rows 11 --cols 11 --mines 15 --method exact --threads 1", "out.csv"),
        ("judge pack --problem numbers --solution", "out.zip"),
    ];
    for (command, name) in waiting.chain(busy.map(|(command, name)| (command.to_owned(), name))) {
        folder.write(name, "precious");
        let mut run = folder.command(&command);
        run.args(command.ends_with("--solution").then_some("sleep 50")).args(["-o", name]);
        let mut child = run.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let _open_input = child.stdin.take();
        crate::support::press_ctrl_c(&child, Duration::from_millis(200));
        assert_eq!(child.wait().unwrap().code(), Some(130), "{command}");
        assert_untouched(&folder, name, &command);
    }
}

#[test]
fn a_file_on_standard_input_is_not_replaced() {
    let folder = prepared();
    for command in ["calc", "numbers", "convert --to stars", "rank", "dist --input -"] {
        let boards = std::fs::File::open(folder.path("board.txt")).unwrap();
        let ended =
            folder.command(&format!("{command} -o board.txt")).stdin(boards).output().unwrap();
        assert_eq!(ended.status.code(), Some(2), "{command}");
        assert_eq!(folder.read("board.txt"), "2 3\n1 0 0\n0 0 0\n");
    }
}

#[test]
fn a_dangling_link_is_followed() {
    let folder = prepared();
    std::os::unix::fs::symlink("target.txt", folder.path("link.txt")).unwrap();
    folder.run("calc board.txt -o link.txt").ok();
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!(folder.read("target.txt"), "2\n");
}

#[test]
fn a_partial_result_replaces_no_file() {
    let folder = Folder::new();
    folder.write("out.partial.txt", "*.\n..\n");
    for name in ["out.partial-2.txt", "out.partial-3.txt"] {
        folder.run("calc out.partial.txt missing.txt -o out.txt").ends(1, &[name]);
        assert_eq!(folder.read(name), "3\n");
    }
    assert_eq!(folder.read("out.partial.txt"), "*.\n..\n");
}

#[test]
fn a_name_that_promises_other_content_gets_a_warning() {
    let folder = prepared();
    for (command, name) in [
        ("gen beginner", "a.json"),
        ("gen beginner", "a.npy"),
        ("convert board.txt --to stars", "a.png"),
        ("dist beginner --samples 9", "a.png"),
        ("calc board.txt --to csv", "a.xlsx"),
    ] {
        folder.run(&format!("{command} -o {name}")).ends(0, &["warning", name]);
    }
    assert_eq!(folder.run("gen beginner --seed 1 -o a.csv").err, "");
}
