//! Ctrl-C. A command that can keep its work is asked to stop; any other ends at once, and takes
//! its unfinished files with it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use crate::failure::INTERRUPTED;

static STOP: OnceLock<Arc<AtomicBool>> = OnceLock::new();
static PATIENT: AtomicBool = AtomicBool::new(false);
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn install() {
    let mut first_press = None;
    // Without a handler, Ctrl-C still ends the program.
    _ = ctrlc::set_handler(move || {
        // `timeout` and job schedulers may deliver one interrupt twice, which is no second press.
        let waited = first_press.get_or_insert_with(Instant::now).elapsed();
        let defers = waited < Duration::from_millis(500) || PATIENT.load(Ordering::Relaxed);
        if let Some(stop) = STOP.get().filter(|_| defers) {
            return stop.store(true, Ordering::Relaxed);
        }
        let unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        unfinished.iter().for_each(|path| _ = std::fs::remove_file(path));
        std::process::exit(INTERRUPTED.into());
    });
}

/// From now on the first Ctrl-C only sets the returned flag.
pub fn defer() -> Arc<AtomicBool> {
    Arc::clone(STOP.get_or_init(Arc::default))
}

/// The same for every Ctrl-C, for a command that stops promptly and must clean up.
pub fn defer_always() -> Arc<AtomicBool> {
    PATIENT.store(true, Ordering::Relaxed);
    defer()
}

/// Has a temporary file removed if the program is ended at once.
pub fn remove_on_exit(path: &Path) {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
}
