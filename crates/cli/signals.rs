//! Ctrl-C, SIGTERM and SIGHUP. A command that can keep its work is asked to stop; any other ends at
//! once, and takes its unfinished files with it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// The latest signal, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static KEEPS_WORK: AtomicBool = AtomicBool::new(false);
static MUST_CLEAN_UP: AtomicBool = AtomicBool::new(false);

/// `timeout` and job schedulers may deliver one signal twice within this time.
const ECHO: Duration = Duration::from_millis(500);
/// A command that has not ended by now is stuck, perhaps on a pipe that nobody reads.
const PATIENCE: Duration = Duration::from_secs(20);

/// Starts to listen, and returns what tells whether a signal has come.
pub fn install() -> impl Fn() -> bool {
    let pressed = Arc::<AtomicBool>::default();
    // Without a handler, a signal still ends the program.
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        _ = flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize);
    }
    _ = flag::register(SIGINT, Arc::clone(&pressed));
    std::thread::spawn(move || watch(&pressed));
    || SIGNAL.load(SeqCst) != 0
}

/// SIGHUP, unless `nohup` has had it ignored. Only Linux tells that without `unsafe`; elsewhere
/// `nohup` is known by having taken the terminal away.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use std::io::IsTerminal;

    // Each signal has a bit, and SIGHUP, which is 1, has the lowest.
    let is_heard =
        ignored_signals().map_or_else(|| std::io::stderr().is_terminal(), |bits| bits & 1 == 0);
    is_heard.then_some(signal_hook::consts::SIGHUP)
}

#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    #[cfg(target_os = "linux")]
    {
        use procfs_core::{FromRead, process::Status};
        Some(Status::from_file("/proc/self/status").ok()?.sigign)
    }
    #[cfg(not(target_os = "linux"))]
    None
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}

/// Ends the program when a signal has come and the command will not, or is not waited for.
fn watch(pressed: &AtomicBool) {
    let mut first = None;
    loop {
        std::thread::sleep(Duration::from_millis(20));
        if SIGNAL.load(SeqCst) == 0 {
            continue;
        }
        let waited = first.get_or_insert_with(Instant::now).elapsed();
        let is_pressed_again =
            pressed.swap(false, SeqCst) && waited > ECHO && !MUST_CLEAN_UP.load(SeqCst);
        if !KEEPS_WORK.load(SeqCst) || is_pressed_again || waited > PATIENCE {
            exit();
        }
    }
}

fn exit() {
    bbbv::host::remove_unfinished(|| std::process::exit(exit_code().into()));
}

/// From now on a signal only asks the command to stop. A second Ctrl-C still ends it at once.
pub fn keep_work() {
    KEEPS_WORK.store(true, SeqCst);
}

/// The same for every Ctrl-C, for a command that stops promptly and must clean up.
pub fn always_wait() {
    MUST_CLEAN_UP.store(true, SeqCst);
    keep_work();
}

/// Ends the program now if a signal is about to. One signal reaches a whole pipeline, so without
/// this a command could take the end of its input for the real one, and finish its file.
pub fn exit_if_due() {
    if SIGNAL.load(SeqCst) != 0 && !KEEPS_WORK.load(SeqCst) {
        exit();
    }
}

/// 128 plus the signal, as a shell reports it.
pub fn exit_code() -> u8 {
    128 + SIGNAL.load(SeqCst) as u8
}
