//! The flags that ask for certain boards, and the words for how the search went.

use bbbv_generate::{Search, SearchError, SearchMethod, Stream, Summary, ValueRange};
use bbbv_report::wording::{counted, grouped, rounded};

use crate::failure::{Failure, Result};
use crate::solving::SolverArgs;
use crate::{study, values};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Rejection where it is practical, then exact where that is, and otherwise walk
    Auto,
    /// Keep the boards of the stream that meet the target; exactly uniform
    Rejection,
    /// Count all boards and draw from those with the 3BV; exactly uniform, for narrow boards
    Exact,
    /// Move mines until the 3BV is right; approximately uniform, and for --3bv alone
    Walk,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Target")]
pub struct TargetArgs {
    /// Only boards with this 3BV: 150, 100..120, ..99 or 200..
    #[arg(long = "3bv", alias = "bbbv", value_name = "RANGE", value_parser = values::range)]
    #[arg(allow_negative_numbers = true)]
    pub bbbv: Option<ValueRange>,

    /// Only boards with this ZiNi: the clicks that they take with chording
    #[arg(long, value_name = "RANGE", value_parser = values::range)]
    #[arg(allow_negative_numbers = true)]
    pub zini: Option<ValueRange>,

    /// Only boards that logic alone clears, from --opening or --safe [default: an opening at the centre]
    #[arg(long)]
    pub no_guess: bool,

    /// Give up when one board takes more attempts or moves than this [default: under a minute's worth]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    max_attempts: Option<u64>,

    /// How to meet the target
    #[arg(long, default_value = "auto")]
    method: Method,

    /// Refuse an exact count that would need more memory [default: 4096]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,

    #[command(flatten)]
    solver: SolverArgs,
}

impl TargetArgs {
    pub fn is_given(&self) -> bool {
        self.bbbv.or(self.zini).is_some() || self.no_guess
    }

    pub fn search(&self, stream: Stream) -> Result<Search> {
        let method = match self.method {
            Method::Exact | Method::Walk if self.bbbv.is_none() => {
                return Err(Failure::usage("this method is for a target 3BV; add --3bv RANGE"));
            }
            Method::Auto => None,
            Method::Rejection => Some(SearchMethod::Rejection),
            Method::Exact => Some(SearchMethod::Exact),
            Method::Walk => Some(SearchMethod::Walk),
        };
        let search = Search::new(stream);
        let search = self.bbbv.into_iter().fold(search, Search::bbbv);
        let search = self.zini.into_iter().fold(search, Search::zini);
        let search = if self.no_guess { search.no_guess() } else { search };
        let search = self
            .solver
            .limit(self.no_guess, "--no-guess")?
            .into_iter()
            .fold(search, Search::solver_limit);
        let search = self.memory_limit.into_iter().fold(search, Search::memory_limit);
        let search = self.max_attempts.into_iter().fold(search, Search::max_attempts);
        Ok(method.into_iter().fold(search, Search::method))
    }

    pub fn explain(&self, error: &SearchError, count: u64) -> Failure {
        match error {
            SearchError::OutOfAttempts { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {} in {}; widen the target, raise --max-attempts, or change the \
                 density (`bbbv sweep` shows what each one gives)",
                grouped(summary.found),
                counted(count, "board"),
                counted(summary.attempts, "attempt"),
            )),
            SearchError::OutOfMoves { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {}; there may be no such board, so widen --3bv or raise --max-attempts",
                grouped(summary.found),
                counted(count, "board"),
            )),
            SearchError::OutOfBounds { .. } => {
                Failure::target(format!("{error}; choose a target there, or other boards"))
            }
            SearchError::Undecided { summary, .. } => Failure::target(format!(
                "{error}\nfound {} of {}; raise --solver-limit",
                grouped(summary.found),
                counted(count, "board")
            )),
            SearchError::Exact(error) => study::cannot_count(
                error,
                match self.zini.is_some() || self.no_guess {
                    true => "--method rejection",
                    false => "--method rejection or --method walk",
                },
            ),
            SearchError::Interrupted(_) => Failure::interrupted(error),
            SearchError::EndOfStream | SearchError::CannotWalk | SearchError::Play(_) => {
                Failure::usage(error)
            }
            _ => Failure::target(error),
        }
    }
}

/// How the boards were found, and how uniform that makes them.
pub fn account(method: SearchMethod, summary: Summary) -> String {
    let (boards, rate) =
        (counted(summary.found, "board"), summary.found as f64 / summary.attempts as f64);
    match method {
        SearchMethod::Exact => format!("{boards} by the exact method, exactly uniform"),
        SearchMethod::Walk => format!(
            "{boards} in {} by walk, approximately uniform",
            counted(summary.attempts, "move")
        ),
        _ => format!(
            "{boards} in {} by rejection, exactly uniform; acceptance rate {}% (1 in {})",
            counted(summary.attempts, "attempt"),
            rounded(100.0 * rate),
            rounded(1.0 / rate),
        ),
    }
}
