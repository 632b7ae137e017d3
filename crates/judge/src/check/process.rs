//! Starts a solution under its limits, and watches it.
//!
//! All three streams are files, so a solution that never reads or never stops writing cannot
//! block anyone.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::process::{Resource, Signal, getrlimit};
use wait4::{ResUse, Wait4};

use super::solution::{Run, temporary};
use super::tree::{Mark, Tree, Usage};
use crate::error::at;
use crate::{CaseResult, JudgeError, Language, Limits, Solution, Verdict};

const MAX_PROCESSES: usize = 64;
/// The `java` command reads its options from this variable too.
const JAVA_OPTIONS: &str = "JDK_JAVA_OPTIONS";

/// A verdict, and the reason for it.
type Failure = (Verdict, String);

impl Solution {
    pub(super) fn run(&self, mut input: File) -> Result<Run, JudgeError> {
        let Some(name) = &self.file_io else {
            return self.run_in(self.folder.as_deref(), &self.command, input);
        };
        if name.is_empty() || name.contains('/') {
            return Err(JudgeError::Invalid(format!(
                "{name:?} cannot start the name of a solution's files"
            )));
        }
        let scratch = tempfile::tempdir().map_err(at(std::env::temp_dir()))?;
        let [read_file, written_file] =
            ["in", "out"].map(|extension| scratch.path().join(format!("{name}.{extension}")));
        File::create(&read_file)
            .and_then(|mut file| io::copy(&mut input, &mut file))
            .map_err(at(&read_file))?;
        // A word that names a file where the command was given must go on naming it.
        let home = self.folder.clone().map_or_else(std::env::current_dir, Ok).map_err(at("."))?;
        let in_full = |word: &OsString| {
            let path = home.join(word);
            if !word.is_empty() && path.exists() { path.into() } else { word.clone() }
        };
        let (program, arguments) = (self.command.iter().take(1), self.command.iter().skip(1));
        let command: Vec<OsString> = program.cloned().chain(arguments.map(in_full)).collect();

        let mut run = self.run_in(Some(scratch.path()), &command, temporary(&[])?)?;
        if run.result.verdict == Verdict::Accepted {
            match File::open(&written_file) {
                Ok(mut file) => run.output = read(&mut file, 0, self.limits.output)?,
                Err(_) => {
                    (run.result.verdict, run.result.detail) =
                        (Verdict::WrongAnswer, format!("it wrote no {name}.out"))
                }
            }
        }
        Ok(run)
    }

    fn run_in(
        &self,
        folder: Option<&Path>,
        command: &[OsString],
        input: File,
    ) -> Result<Run, JudgeError> {
        let (name, arguments) = command
            .split_first()
            .ok_or_else(|| JudgeError::Invalid("the command is empty".into()))?;
        let cause = match Language::of(Path::new(name)).filter(|_| Path::new(name).is_file()) {
            Some(_) => "this is a source file; compile it, or name its interpreter before it",
            None => "no such program, or it is not executable",
        };
        let not_found = |_| at(name)(io::Error::other(cause));
        let program = which::which(name).map_err(not_found)?;
        let (mut output, mut errors) = (temporary(&[])?, temporary(&[])?);

        let mut shell = self.shell();
        shell.arg(std::path::absolute(program).map_err(at(name))?).args(arguments).stdin(input);
        shell
            .stdout(output.try_clone().map_err(at(name))?)
            .stderr(errors.try_clone().map_err(at(name))?);
        if let Some(folder) = folder {
            shell.current_dir(folder);
        }
        let mark = Mark::put_on(&mut shell, &errors).map_err(at(name))?;
        let mut child = shell.spawn().map_err(at(name))?;
        let mut tree = Tree::new(child.id(), mark);
        let watched = self.watch(&mut child, &mut tree);
        tree.end();
        let (ended, peak, stopped_for) = watched.map_err(at(name))?;
        if self.runner.stopped() {
            return Err(JudgeError::Interrupted);
        }

        let time = peak.time.max(ended.rusage.utime + ended.rusage.stime);
        let usage =
            Usage { time, memory: peak.memory.max(tree.own_part_of(ended.rusage.maxrss)), ..peak };
        let said = ends_of(&mut errors)?;
        let written = [&output, &errors].map(|file| file.metadata().map_or(0, |file| file.len()));
        let too_large = ended.status.signal() == Some(Signal::XFSZ.as_raw());
        let (verdict, detail) = if too_large || written.iter().any(|&len| len > self.limits.output)
        {
            (Verdict::OutputLimit, format!("over {} MiB of output", self.limits.output >> 20))
        } else if let Some(failure) = stopped_for.or_else(|| self.excess(usage, Duration::ZERO)) {
            failure
        } else if !ended.status.success() && said.contains("java.lang.OutOfMemoryError") {
            (
                Verdict::MemoryLimit,
                format!("Java's heap of {} MiB is full", java_heap(self.limits) >> 20),
            )
        } else if !ended.status.success() {
            (Verdict::RuntimeError, describe(ended.status, &said))
        } else {
            (Verdict::Accepted, String::new())
        };
        let output = read(
            &mut output,
            0,
            if verdict == Verdict::Accepted { self.limits.output } else { 0 },
        )?;
        Ok(Run {
            result: CaseResult { verdict, time, memory: usage.memory, detail },
            output,
            errors: said,
        })
    }

    /// A shell that sets the limits between fork and exec, which Rust could do only with `unsafe`.
    /// The command reaches it as arguments, never as script text.
    fn shell(&self) -> Command {
        let allowed =
            |resource, wanted: u64| wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX));
        let stack = match allowed(Resource::Stack, self.limits.stack) {
            Limits::UNLIMITED => "unlimited".to_owned(),
            bytes => (bytes / 1024).to_string(),
        };
        let blocks = allowed(Resource::Fsize, self.limits.output.saturating_add(512)) / 512;
        // The CPU limit is a last resort, in case this process dies first.
        let seconds = allowed(Resource::Cpu, self.limits.time.as_secs() + 2);
        let script = format!(
            "ulimit -c 0; ulimit -s {stack}; ulimit -f {blocks}; ulimit -t {seconds}; exec \"$@\""
        );
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, "sh"]).process_group(0);
        // Left to itself, Java sizes its heap by the machine, and lets garbage grow past the limit.
        let java_stack = self.limits.stack.min(self.limits.memory).clamp(1 << 20, 1 << 30);
        let own = std::env::var(JAVA_OPTIONS).unwrap_or_default();
        shell.env(
            JAVA_OPTIONS,
            format!("-Xmx{}m -Xss{}m {own}", java_heap(self.limits) >> 20, java_stack >> 20),
        );
        shell
    }

    /// Waits for the end, or brings it about. Returns the most that was seen in use, and the limit
    /// that it was stopped for.
    fn watch(
        &self,
        child: &mut Child,
        tree: &mut Tree,
    ) -> io::Result<(ResUse, Usage, Option<Failure>)> {
        let (start, mut peak, mut stopped_for) = (Instant::now(), Usage::default(), None);
        loop {
            if let Some(ended) = child.try_wait4()? {
                return Ok((ended, peak, stopped_for));
            }
            if tree.has_begun() {
                peak.memory = peak.memory.max(tree.peak_of_root());
                // Looking for all the processes takes longer than many a run.
                if start.elapsed() > Duration::from_millis(5) {
                    peak = peak.max(tree.usage());
                }
            }
            stopped_for = stopped_for.or_else(|| self.excess(peak, start.elapsed()));
            if stopped_for.is_some() || self.runner.stopped() {
                tree.kill();
                child.kill()?;
            }
            std::thread::sleep((start.elapsed() / 8).min(Duration::from_millis(10)));
        }
    }

    fn excess(&self, usage: Usage, elapsed: Duration) -> Option<Failure> {
        let (limits, patience) = (self.limits, 2 * self.limits.time + Duration::from_secs(1));
        Some(if usage.processes > MAX_PROCESSES {
            (Verdict::RuntimeError, format!("over {MAX_PROCESSES} processes"))
        } else if usage.memory > limits.memory {
            (Verdict::MemoryLimit, format!("over {} MiB of memory", limits.memory >> 20))
        } else if usage.time > limits.time {
            (Verdict::TimeLimit, format!("over {:?} of CPU time", limits.time))
        } else {
            (elapsed > patience)
                .then(|| (Verdict::TimeLimit, format!("still running after {patience:?}")))?
        })
    }
}

/// What is left of the memory limit once Java's own needs are met.
fn java_heap(limits: Limits) -> u64 {
    let own_needs = (64 << 20) + limits.memory / 10;
    limits.memory.saturating_sub(own_needs).max(limits.memory / 4).clamp(4 << 20, 64 << 30)
}

fn read(file: &mut File, from: u64, most: u64) -> Result<Vec<u8>, JudgeError> {
    let mut content = Vec::new();
    let read = file
        .seek(io::SeekFrom::Start(from))
        .and_then(|_| file.take(most).read_to_end(&mut content));
    read.map(|_| content).map_err(at(std::env::temp_dir()))
}

/// The text of a file, without its middle if it is long.
fn ends_of(file: &mut File) -> Result<String, JudgeError> {
    const END: u64 = 32 << 10;
    let (len, mut text) = (file.metadata().map_or(0, |file| file.len()), read(file, 0, END)?);
    text.extend(read(file, len.saturating_sub(END).max(END), END)?);
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn describe(status: ExitStatus, errors: &str) -> String {
    let is_segfault = status.signal() == Some(Signal::SEGV.as_raw());
    let hint = if is_segfault { ", perhaps a stack overflow" } else { "" };
    // The cause is the last line of a traceback that is no frame and no remark.
    let is_cause = |line: &&str| {
        line.starts_with(|c: char| !c.is_whitespace())
            && !["note:", "NOTE:", "stack backtrace:"].iter().any(|remark| line.starts_with(remark))
    };
    match errors.lines().rfind(is_cause) {
        Some(line) => {
            let line: String = line.trim_end().chars().take(200).collect();
            format!("{status}{hint}; {}", line.replace(char::is_control, " "))
        }
        None => format!("{status}{hint}"),
    }
}
