//! Runs the binary in a folder of its own.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Folder(tempfile::TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a subfolder, sorted.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bbbv"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        execute(self.command(arguments), input)
    }
}

pub fn execute(command: Command, input: impl Into<Vec<u8>>) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[cfg(unix)]
pub fn press_ctrl_c(child: &std::process::Child, time: std::time::Duration) {
    send_signal(child, "INT", time);
}

/// Signals `child` once it has had `time` to work. On Linux that time starts when it is ready for
/// the signal, so that a busy machine cannot fail a test.
#[cfg(unix)]
pub fn send_signal(child: &std::process::Child, signal: &str, time: std::time::Duration) {
    let is_starting = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:"))?;
        Some(u64::from_str_radix(caught.trim(), 16).ok()? & 2 == 0 && !status.contains("zombie"))
    };
    while is_starting() == Some(true) {
        std::thread::sleep(time / 20);
    }
    std::thread::sleep(time);
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

pub fn run(arguments: &str) -> Ran {
    Folder::new().run(arguments)
}

pub fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    Folder::new().feed(arguments, input)
}

impl Ran {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    /// Checks the exit code, and that the messages hold each of `phrases`.
    #[track_caller]
    pub fn ends(self, code: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.code, code, "{}", self.err);
        for phrase in phrases {
            assert!(self.err.contains(phrase), "{phrase:?} is not in: {}", self.err);
        }
        self
    }
}

pub type Record = HashMap<String, String>;

pub fn records(csv: &str) -> Vec<Record> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn number(record: &Record, column: &str) -> f64 {
    record[column].parse().unwrap()
}

pub fn column(csv: &str, name: &str) -> Vec<String> {
    records(csv).iter().map(|record| record[name].clone()).collect()
}
