//! Seeded Minesweeper boards, by mine count or density, with a target 3BV, needing no guess, or
//! meeting any other conditions.
//!
//! ```
//! use bbbv_generate::{Cell, FirstClick, Search, Spec, Stream};
//!
//! let spec = Spec::EXPERT.with_first_click(FirstClick::Opening(Cell::new(8, 15)))?;
//! let stream = Stream::new(spec, 42);
//!
//! // Any board of the stream, the same on every machine and in every release.
//! assert_eq!(stream.board(1_000_000).mine_count(), 99);
//!
//! // The first three whose 3BV is at most 120.
//! for found in Search::new(stream).bbbv(..=120).take(3)? {
//!     assert!(found.board.bbbv() <= 120);
//! }
//!
//! // One that logic alone clears from the opening.
//! let fair = Search::new(Stream::new(spec, 7)).no_guess().take(1)?.remove(0).board;
//! assert!(bbbv_generate::play::zini(&fair) < fair.bbbv());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The types of `bbbv-core` are re-exported, and so is `bbbv-play`, so this is the only dependency
//! that a game needs.

mod bounds;
mod density;
mod dice;
mod exact;
mod no_guess;
mod pattern;
mod positions;
mod search;
mod spec;
mod stream;

// What the sibling crates share. It is outside the stability promise.
#[doc(hidden)]
pub mod scan;
#[doc(hidden)]
pub mod walk;

pub use bbbv_core::{
    Board, Cell, FirstClick, Metrics, Orientation, ParseBoardError, Size, SizeError, oracle,
};
pub use bbbv_play as play;
pub use bbbv_play::{Condition, Conditions, Metric, PlayError, Player, ValueRange};
pub use bbbv_run::{Progress, Runner};
pub use density::{Density, DensityError};
pub use exact::{Counts, Exact, ExactError};
pub use num_bigint::BigUint;
pub use pattern::Pattern;
pub use positions::PositionTarget;
pub use search::{Found, Recall, Search, SearchError, SearchMethod, Summary};
pub use spec::{Mines, Spec, SpecError};
pub use stream::{Cursor, Stream};
