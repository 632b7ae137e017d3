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

mod binary;
mod bytes;
mod counts;
mod cursor;
mod decode;
mod definition;
mod detect;
mod error;
mod foreign;
mod format;
mod grid;
mod keys;
mod lines;
mod link;
mod meaning;
mod mistaken;
mod packed;
mod positions;
mod reader;
mod records;
pub mod table;
mod writer;

pub use decode::read_text;
pub use error::{Place, ReadError, Remedy, WriteError};
pub use format::{Format, UnknownFormat};
pub use grid::{CellSymbol, CellSymbolError, Gaps, write_bare_numbers};
pub use positions::PositionReader;
pub use reader::Reader;
pub use records::{Columns, Field, Fields, Origin, TableWriter, figures};
pub use writer::Writer;
