//! What Linux tells of running processes.

use std::fs::Metadata;
use std::time::Duration;

use procfs_core::FromRead;
use procfs_core::process::{SmapsRollup, Stat, Status};
use rustix::param::{clock_ticks_per_second, page_size};

use super::Snapshot;

fn read<T: FromRead>(id: u32, file: &str) -> Option<T> {
    T::from_file(format!("/proc/{id}/{file}")).ok()
}

pub(crate) fn snapshot(id: u32) -> Option<Snapshot> {
    let stat: Stat = read(id, "stat")?;
    let of_children = u64::try_from(stat.cutime + stat.cstime).unwrap_or(0);
    let ticks = stat.utime + stat.stime + of_children;
    Some(Snapshot {
        id,
        parent: stat.ppid.try_into().ok()?,
        group: stat.pgrp.try_into().ok()?,
        time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        started: stat.starttime,
        resident: stat.rss * page_size() as u64,
    })
}

pub(crate) fn all() -> Vec<Snapshot> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| snapshot(entry.file_name().to_str()?.parse().ok()?)).collect()
}

/// The most bytes that it has held so far.
pub(crate) fn peak_memory(id: u32) -> Option<u64> {
    Some(read::<Status>(id, "status")?.vmhwm? * 1024)
}

/// Its bytes, where those that several processes share are divided among them.
pub(crate) fn share_of_memory(id: u32) -> Option<u64> {
    let maps = read::<SmapsRollup>(id, "smaps_rollup")?.memory_map_rollup;
    maps.iter().find_map(|map| map.extension.map.get("Pss").copied())
}

pub(crate) fn command_line(id: u32) -> Option<Vec<u8>> {
    // As bytes, because a command need not be UTF-8.
    std::fs::read(format!("/proc/{id}/cmdline")).ok()
}

pub(crate) fn has_variable(id: u32, name: &str, value: &str) -> bool {
    let environment = std::fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
    let wanted = format!("{name}={value}");
    environment.split(|&byte| byte == 0).any(|variable| variable == wanted.as_bytes())
}

pub(crate) fn standard_error(id: u32) -> Option<Metadata> {
    std::fs::metadata(format!("/proc/{id}/fd/2")).ok()
}
