//! All the processes that a solution has started, even those that left its process group.
//!
//! They are read from `/proc`. Without it, only the process group is known.

use std::fs;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// What the processes use together.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) time: Duration,
    pub(super) memory: u64,
    pub(super) processes: usize,
}

impl Usage {
    pub(super) fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            processes: self.processes.max(other.processes),
        }
    }
}

/// The fields of `/proc/PID/stat` that matter here.
struct Process {
    id: u64,
    parent: u64,
    group: u64,
    ticks: u64,
    started: u64,
    pages: u64,
}

impl Process {
    fn read(id: u64) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The second field is the program's name in brackets, which may hold anything.
        let rest = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = rest.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self {
            id,
            parent: field(4)?,
            group: field(5)?,
            ticks,
            started: field(22)?,
            pages: field(24)?,
        })
    }
}

fn pid(id: u64) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

pub(super) struct Tree {
    root: u64,
    started: u64,
}

impl Tree {
    /// Has processes whose parents die handed to this one, where they can be found and reaped.
    pub(super) fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        {
            _ = process::set_child_subreaper(Some(process::getpid()));
        }
    }

    /// `root` must lead a process group of its own.
    pub(super) fn new(root: u32) -> Self {
        Self {
            root: root.into(),
            started: Process::read(root.into()).map_or(u64::MAX, |root| root.started),
        }
    }

    fn members(&self) -> Vec<Process> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all =
            entries.filter_map(|entry| Process::read(entry.file_name().to_str()?.parse().ok()?));
        let (us, our_group) = (u64::from(std::process::id()), process::getpgrp());
        // The caller's own children stay in its process group.
        let is_adopted = |p: &Process| p.parent == us && pid(p.group) != Some(our_group);
        let recent = all.filter(|process| process.started >= self.started);
        let (mut members, mut others): (Vec<_>, Vec<_>) =
            recent.partition(|p| p.group == self.root || is_adopted(p));
        let mut visited = 0;
        while let Some(parent) = members.get(visited).map(|member| member.id) {
            members.extend(others.extract_if(.., |other| other.parent == parent));
            visited += 1;
        }
        members
    }

    pub(super) fn usage(&self) -> Usage {
        let members = self.members();
        let (ticks, pages) =
            members.iter().fold((0, 0), |sum, p| (sum.0 + p.ticks, sum.1 + p.pages));
        Usage {
            time: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            memory: pages * rustix::param::page_size() as u64,
            processes: members.len(),
        }
    }

    /// Kills them all, and returns those that were there.
    pub(super) fn kill(&self) -> Vec<Pid> {
        pid(self.root).inspect(|&group| _ = process::kill_process_group(group, Signal::KILL));
        let found: Vec<Pid> = self.members().iter().filter_map(|member| pid(member.id)).collect();
        found.iter().for_each(|&member| _ = process::kill_process(member, Signal::KILL));
        found
    }

    /// Kills and reaps whatever outlived the root. Gives up on one that the kernel holds for
    /// seconds.
    pub(super) fn end(&self) {
        for _ in 0..2000 {
            let left = self.kill();
            if left.is_empty() {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
            left.into_iter()
                .for_each(|member| _ = process::waitpid(Some(member), WaitOptions::NOHANG));
        }
    }
}
