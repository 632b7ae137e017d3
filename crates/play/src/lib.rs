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

mod budget;
mod game;
mod layout;
mod measurer;
mod metrics;
mod min_clicks;
mod pace;
mod solver;
mod stop;
mod subject;
mod zini;

pub use bbbv_core::{Position, Seen};
pub use game::{Game, GameStatus};
pub use measurer::{MAX_CELLS, Measurer, PlayError};
pub use metrics::{Metric, MetricKind, Part, UnknownMetric};
pub use min_clicks::{Click, MinClicks, min_clicks};
pub use pace::{bbbv_per_second, efficiency};
pub use solver::{
    Analyser, Analysis, AnalysisError, Ending, Guess, Known, Logic, PlayedGame, Player,
    Playthrough, Reviser, Solver, Style, UnknownPlayer,
};
pub use subject::{Reading, Readings, Subject};
pub use zini::{human_zini, zini, zini8};
