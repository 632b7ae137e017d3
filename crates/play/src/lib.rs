//! Measures of a Minesweeper board that need a simulated player: the clicks that chording takes
//! (ZiNi, and [`min_clicks`]), whether logic alone clears it, and whether a [`Player`] who guesses wins.
//!
//! ```
//! use bbbv_core::{Board, Cell};
//! use bbbv_play::{Logic, Solver, Ending};
//!
//! let board: Board = "..../..*./*..*/....".parse()?;
//! assert_eq!((board.bbbv(), bbbv_play::zini(&board), bbbv_play::zini8(&board)), (10, 8, 7));
//!
//! let board: Board = "....../...**./....*./..*.../..*.../.*....".parse()?;
//! let playthrough = Solver::new().solve(&board, Cell::new(0, 0))?;
//! assert_eq!(playthrough.ending(), Ending::NoGuess);
//! assert_eq!(playthrough.logic(), Logic::MineCount);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Measurer`] gives any [`Metric`] by name, and keeps its memory from board to board.

mod analysis;
mod budget;
mod clicks;
mod endgame;
mod game;
mod layout;
mod metrics;
mod player;
mod reasons;
mod review;
mod reviser;
mod solver;

pub use analysis::{Analyser, Analysis, AnalysisError};
pub use bbbv_core::{Position, Seen};
pub use bbbv_run::Stop;
pub use clicks::click::{Click, ClickError};
pub use clicks::min_clicks::{MinClicks, min_clicks};
pub use clicks::recording::Recording;
pub use clicks::zini::{zini, zini8};
pub use game::{Game, GameStatus};
pub use metrics::{
    Condition, ConditionError, Conditions, CountError, Fit, MAX_CELLS, Measurer, Metric,
    MetricKind, Part, PlayError, Reading, Readings, Subject, UnknownMetric, ValueRange,
    ValueRangeError, parse_count,
};
pub use player::{Guess, PlayedGame, Player, Style, UnknownPlayer};
pub use reasons::{Argument, Clue, Conclusion, Count, Explanation, Impasse, Step, Supposition};
pub use review::{JudgedGame, Move, ReviewError};
pub use reviser::{Reach, Reviser};
pub use solver::{Ending, Known, Logic, Playthrough, Solver};
