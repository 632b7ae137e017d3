//! Reads and writes Minesweeper boards: grids, MBF, calculator links, game IDs, records and replays.
//! A reader finds the format by itself, and refuses what could be read in two ways.
//!
//! ```
//! use bbbv_formats::{Format, Reader, Writer};
//!
//! let board = Reader::new("2 3\n1 0 0\n0 0 0\n".as_bytes()).next().unwrap()?;
//!
//! let mut writer = Writer::new(Vec::new(), Format::Stars);
//! writer.write(&board)?;
//! assert_eq!(writer.finish()?, b"2 3\n*..\n...\n0 0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bytes;
mod cursor;
mod decode;
mod detect;
mod error;
mod format;
mod grid;
mod lines;
mod links;
mod mbf;
mod packed;
mod ptt;
mod rawvf;
mod reader;
mod records;
mod replay;
mod tatham;
mod writer;

// Shared with the sibling crates, and outside the stability promise.
#[doc(hidden)]
pub mod counts;
#[doc(hidden)]
pub mod paths;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub use decode::read_text;

pub use error::{Place, ReadError, WriteError};
pub use format::{Format, UnknownFormat};
pub use grid::write_bare_numbers;
pub use reader::Reader;
pub use records::Field;
pub use writer::Writer;
