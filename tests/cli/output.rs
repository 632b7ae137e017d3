//! Files are whole or absent, whatever happens.

use std::io::Read;
use std::process::Stdio;

use crate::support::Folder;

#[test]
fn output_paths_are_checked_before_the_work() {
    let folder = Folder::new();
    let endless = "dist expert --samples 1e18 --seed 1";
    folder.run(&format!("{endless} -o absent/a.csv")).ends(1, &["absent/a.csv", "folder"]);
    folder.run(&format!("{endless} --plot absent/a.png")).ends(1, &["absent/a.png"]);
    folder.run(&format!("{endless} -o .")).ends(1, &["is a folder"]);
    folder.run(&format!("{endless} -o a.svg --plot ./a.svg")).ends(2, &["given twice"]);
    assert!(folder.list("").is_empty());
}

#[test]
fn no_input_and_no_earlier_result_is_lost() {
    let folder = Folder::new();
    folder.write("board.txt", "1 1\n0\n");
    folder.write("scores.txt", "precious");
    folder.run("calc board.txt -o ./board.txt").ends(2, &["overwritten"]);
    folder.run("calc board.txt absent.txt -o scores.txt").ends(1, &["scores.partial.txt"]);
    let contents = ["board.txt", "scores.txt", "scores.partial.txt"].map(|name| folder.read(name));
    assert_eq!(contents, ["1 1\n0\n", "precious", "1\n"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    for format in ["matrix", "csv", "jsonl"] {
        let mut command =
            folder.command(&format!("gen expert --seed 1 --count 1e15 --to {format}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_device_is_written_to_and_not_replaced() {
    crate::support::run("gen expert -o /dev/full").ends(1, &["/dev/full", "No space"]);
}

/// Sends Ctrl-C once the command is at work.
#[cfg(unix)]
fn interrupt(folder: &Folder, arguments: &str) {
    let mut child = folder.command(arguments).stderr(Stdio::piped()).spawn().unwrap();
    // The fresh seed is printed just before the work starts.
    child.stderr.as_mut().unwrap().read_exact(&mut [0; 5]).unwrap();
    crate::support::press_ctrl_c(&child, std::time::Duration::from_millis(500));
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_an_unbroken_start_of_the_stream() {
    use crate::support::{column, records};

    let folder = Folder::new();
    interrupt(&folder, "dist expert --samples 1e15 -o dist.csv");
    interrupt(&folder, "sweep expert --density 0.2,0.3 --samples 1e15 -o sweep.csv");
    assert_eq!(folder.list(""), ["dist.partial.csv", "sweep.partial.csv"]);

    let partial = folder.read("dist.partial.csv");
    let first = &records(&partial)[0];
    assert_eq!(first["planned_samples"], "1000000000000000");
    let again =
        folder.run(&format!("dist expert --seed {} --samples {}", first["seed"], first["samples"]));
    assert_eq!(column(&again.ok(), "count"), column(&partial, "count"));

    let point = &records(&folder.read("sweep.partial.csv"))[0];
    let again = format!(
        "sweep expert --density 0.2 --seed {} --samples {}",
        point["seed"], point["samples"]
    );
    assert_eq!(column(&folder.run(&again).ok(), "mean"), [&*point["mean"]]);
}
