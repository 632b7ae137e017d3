//! A progress bar, on a terminal and for long runs only.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use bbbv_generate::{Progress, Runner};
use bbbv_report::wording;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// A run that ends within this time shows no bar.
const QUIET_START: Duration = Duration::from_millis(300);

/// Clears the bar when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    /// A bar, and a runner that moves it. `unit` names what is attempted.
    pub fn attach(runner: Runner, unit: &'static str) -> (Self, Runner) {
        if !io::stderr().is_terminal() {
            return (Self(ProgressBar::hidden()), runner);
        }
        let style = ProgressStyle::with_template("{bar:24} {percent:>3}% {wide_msg}");
        let bar = ProgressBar::new(1).with_style(style.expect("the template is valid"));
        let (shown, start) = (bar.clone(), Instant::now());
        let runner = runner.on_progress(move |progress| {
            if start.elapsed() > QUIET_START {
                shown.update(|state| {
                    state.set_len(progress.total);
                    state.set_pos(progress.done);
                });
                shown.set_message(describe(progress, unit, start.elapsed().as_secs_f64()));
            }
        });
        (Self(bar), runner)
    }

    /// Runs `print` with the bar out of its way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

fn describe(progress: Progress, unit: &str, seconds: f64) -> String {
    let rate = progress.attempts as f64 / seconds;
    let (scale, prefix) = [(1e9, "G"), (1e6, "M"), (1e3, "k")]
        .into_iter()
        .find(|&(scale, _)| rate >= scale)
        .unwrap_or((1.0, ""));
    let to_do = progress.total.saturating_sub(progress.done);
    let left = match Duration::try_from_secs_f64(seconds * to_do as f64 / progress.done as f64) {
        Ok(left) => format!("{} left", HumanDuration(left.min(Duration::from_secs(1 << 40)))),
        Err(_) => format!("none yet in {}", wording::grouped(progress.attempts)),
    };
    format!("{:.1}{prefix} {unit}/s, {left}", rate / scale)
}
