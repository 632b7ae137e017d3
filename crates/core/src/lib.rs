//! Minesweeper boards and their 3BV: the fewest left clicks that clear them.
//!
//! ```
//! use bbbv_core::Board;
//!
//! let board: Board = "
//!     .*..
//!     ....
//!     ...."
//!     .parse()?;
//! let metrics = board.metrics();
//! assert_eq!((metrics.bbbv, metrics.openings, metrics.lone), (2, 1, 1));
//! # Ok::<(), bbbv_core::ParseBoardError>(())
//! ```
//!
//! A *blank* is a safe cell with no mine among its up to eight neighbours, and an *opening* is a
//! group of touching blanks. A *lone cell* is a numbered cell that touches no blank, and an
//! *island* is a group of touching lone cells. 3BV is openings plus lone cells.

mod board;
mod first_click;
mod metrics;
mod numbers;
mod one_pass;
mod orientation;
mod picture;
mod position;
mod size;

pub mod oracle;

// What the vector lanes need. The sibling crates share it, and it is outside the stability promise.
#[doc(hidden)]
pub mod bits;
#[doc(hidden)]
pub mod lanes;
#[doc(hidden)]
pub mod vector;

pub use board::Board;
pub use first_click::FirstClick;
pub use metrics::Metrics;
pub use orientation::Orientation;
pub use picture::ParseBoardError;
pub use position::{Position, Seen};
pub use size::{Cell, Size, SizeError};
