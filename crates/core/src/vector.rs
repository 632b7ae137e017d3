//! The choice of vector instructions, made at run time.

use std::sync::LazyLock;

pub use fearless_simd::Level;

/// The environment variable that lowers the level, for benchmarks and tests.
pub const OVERRIDE: &str = "BBBV_VECTOR";

/// The levels that this CPU can run, best first, with their names.
pub fn available() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        ("avx512", best.as_avx512().map(Level::Avx512)),
        ("avx2", best.as_avx2().map(Level::Avx2)),
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("sse2", best.as_sse2().map(Level::Sse2)),
        ("scalar", best.is_fallback().then_some(best)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [(if best.is_fallback() { "scalar" } else { "simd128" }, Some(best))];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

static CHOSEN: LazyLock<(&str, Level)> = LazyLock::new(|| {
    let levels = available();
    let wanted = std::env::var(OVERRIDE).unwrap_or_default();
    levels.iter().copied().find(|(name, _)| *name == wanted).unwrap_or(levels[0])
});

/// The level in use.
pub fn level() -> Level {
    CHOSEN.1
}

/// The name of the level in use.
pub fn level_name() -> &'static str {
    CHOSEN.0
}

/// Runs `work` with AVX2 and its bit instructions, or else with the platform's baseline. Large code that
/// gains little from other levels is so compiled twice, not four times. `work` must be
/// `#[inline(always)]`.
#[inline(always)]
pub fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = level().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
