//! Starts a solution under its limits, and watches it.
//!
//! All three streams are files, so a solution that never reads or never stops writing cannot
//! block anyone.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rustix::process::{Resource, Signal, getrlimit};
use wait4::{ResUse, Wait4};

use super::solution::temporary;
use super::tree::{Tree, Usage};
use crate::error::at;
use crate::{CaseResult, JudgeError, Solution, Verdict};

const MAX_PROCESSES: usize = 64;

/// A verdict, and the reason for it.
type Failure = (Verdict, String);

impl Solution {
    /// The verdict before any comparison, and the output.
    pub(super) fn run(&self, input: File) -> Result<(CaseResult, Vec<u8>), JudgeError> {
        // Orphans cannot be told apart by their run, so there is one run at a time.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let name = self
            .command
            .first()
            .ok_or_else(|| JudgeError::Invalid("the command is empty".into()))?;
        let not_found = |_| at(name)(io::Error::other("no such program, or it is not executable"));
        let program = which::which(name).map_err(not_found)?;
        let (mut output, mut errors) = (temporary(&[])?, temporary(&[])?);

        Tree::adopt_orphans();
        let mut child = self.spawn(&program, input, &output, &errors).map_err(at(name))?;
        let tree = Tree::new(child.id());
        let watched = self.watch(&mut child, &tree);
        tree.end();
        let (ended, peak, stopped_for) = watched.map_err(at(name))?;
        if self.runner.stopped() {
            return Err(JudgeError::Interrupted);
        }

        let time = peak.time.max(ended.rusage.utime + ended.rusage.stime);
        let usage = Usage { time, memory: peak.memory.max(ended.rusage.maxrss), ..peak };
        let written = [&output, &errors].map(|file| file.metadata().map_or(0, |file| file.len()));
        let too_large = ended.status.signal() == Some(Signal::XFSZ.as_raw());
        let (verdict, detail) = if too_large || written.iter().any(|&len| len > self.limits.output)
        {
            (Verdict::OutputLimit, format!("over {} MiB of output", self.limits.output >> 20))
        } else if let Some(failure) = stopped_for.or_else(|| self.excess(usage, Duration::ZERO)) {
            failure
        } else if !ended.status.success() {
            (Verdict::RuntimeError, describe(ended.status, &read(&mut errors, 200)?))
        } else {
            (Verdict::Accepted, String::new())
        };
        let output =
            read(&mut output, if verdict == Verdict::Accepted { self.limits.output } else { 0 })?;
        Ok((CaseResult { verdict, time, memory: usage.memory, detail }, output))
    }

    /// The shell sets the limits between fork and exec, which Rust could do only with `unsafe`.
    /// The command reaches it as arguments, never as script text.
    fn spawn(
        &self,
        program: &Path,
        input: File,
        output: &File,
        errors: &File,
    ) -> io::Result<Child> {
        let allowed =
            |resource, wanted: u64| wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX));
        let stack = allowed(Resource::Stack, self.limits.stack) / 1024;
        let blocks = allowed(Resource::Fsize, self.limits.output.saturating_add(512)) / 512;
        // The CPU limit is a last resort, in case this process dies first.
        let seconds = allowed(Resource::Cpu, self.limits.time.as_secs() + 2);
        let script = format!(
            "ulimit -c 0; ulimit -s {stack}; ulimit -f {blocks}; ulimit -t {seconds}; exec \"$@\""
        );
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script, "sh"]).arg(program).args(&self.command[1..]).process_group(0);
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?).spawn()
    }

    /// Waits for the end, or brings it about. Returns the most that was seen in use, and the limit
    /// that it was stopped for.
    fn watch(
        &self,
        child: &mut Child,
        tree: &Tree,
    ) -> io::Result<(ResUse, Usage, Option<Failure>)> {
        let (start, mut peak, mut stopped_for) = (Instant::now(), Usage::default(), None);
        loop {
            if let Some(ended) = child.try_wait4()? {
                return Ok((ended, peak, stopped_for));
            }
            if start.elapsed() > Duration::from_millis(5) {
                peak = peak.max(tree.usage());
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

fn read(file: &mut File, most: u64) -> Result<Vec<u8>, JudgeError> {
    let mut content = Vec::new();
    let read = file.rewind().and_then(|()| file.take(most).read_to_end(&mut content));
    read.map(|_| content).map_err(at(std::env::temp_dir()))
}

fn describe(status: ExitStatus, errors: &[u8]) -> String {
    let is_segfault = status.signal() == Some(Signal::SEGV.as_raw());
    let hint = if is_segfault { ", perhaps a stack overflow" } else { "" };
    let first_line = errors.trim_ascii().split(|&byte| byte == b'\n').next().unwrap_or_default();
    let said = if first_line.is_empty() {
        String::new()
    } else {
        format!("; {}", first_line.escape_ascii())
    };
    format!("{status}{hint}{said}")
}
