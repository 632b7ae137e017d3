//! Refuses a request that would not fit. Running out of memory would end the whole interpreter.

use bbbv::generate::Exact;
use bbbv::{Metric, Size};
use pyo3::PyResult;
use pyo3::exceptions::PyMemoryError;
use sysinfo::System;

/// Less than this is not worth asking the system about.
const SURELY_FREE: f64 = 64e6;

/// The bytes that this process can still take, or no limit if the system does not tell.
fn available() -> u64 {
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory();
    // What a container has free leaves out its caches, which would be given back.
    let container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    container.unwrap_or(u64::MAX).min(system.available_memory())
}

/// The `limit` on an exact count, by default the library's, but no more than there is.
pub fn limit_for_counting(limit: Option<u64>) -> u64 {
    limit.unwrap_or(Exact::DEFAULT_MEMORY_LIMIT).min(available())
}

/// Checks that there are so many `bytes` for `what`.
pub fn check(bytes: f64, what: &str) -> PyResult<()> {
    // A limit on the address space shows only when memory is asked for.
    let can_reserve =
        || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes as usize).is_ok();
    if bytes < SURELY_FREE || bytes <= available() as f64 && can_reserve() {
        return Ok(());
    }
    Err(PyMemoryError::new_err(format!(
        "{what} would take about {:.1} GB, which is more than there is",
        bytes / 1e9
    )))
}

/// Checks that a board of `size` can be measured. A board that is too large for a metric is left for
/// the library to refuse.
pub fn check_measuring(size: Size, mut metrics: impl Iterator<Item = Metric>) -> PyResult<()> {
    let is_played = size.cells() <= bbbv::play::MAX_CELLS && metrics.any(Metric::needs_player);
    check(size.cells() as f64 * if is_played { 40.0 } else { 0.5 }, &format!("a {size} board"))
}
