//! Seeded Minesweeper boards, by mine count or density, with a target 3BV or ZiNi, or needing no
//! guess.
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
mod condition;
mod density;
mod dice;
mod exact;
mod no_guess;
mod pattern;
mod pool;
mod positions;
mod runner;
mod search;
mod spec;
mod stream;
mod value_range;

pub mod walk;

// What the vector lanes need. The sibling crates share it, and it is outside the stability promise.
#[doc(hidden)]
pub mod scan;

pub use bbbv_core::{
    Board, Cell, FirstClick, Metrics, Orientation, ParseBoardError, Size, SizeError, oracle,
};
pub use bbbv_play as play;
pub use bbbv_play::{Metric, PlayError, Player};
pub use condition::{Condition, ConditionError, Conditions, Fit};
pub use density::{Density, DensityError};
pub use exact::{Counts, Exact, ExactError};
pub use num_bigint::BigUint;
pub use pattern::Pattern;
pub use positions::{NoSuchStep, PositionKind};
pub use runner::{Progress, Runner};
pub use search::{Found, Recall, Search, SearchError, SearchMethod, Summary, Target};
pub use spec::{Mines, Spec, SpecError};
pub use stream::Stream;
pub use value_range::{CountError, ValueRange, ValueRangeError, parse_count};
