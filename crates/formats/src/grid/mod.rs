//! The formats that draw a board row by row: `matrix`, `numbers` and `stars`.

pub(crate) mod cells;
mod layout;
mod read;
pub(crate) mod tokens;
pub(crate) mod write;

pub(crate) use read::Grids;
pub use write::write_bare_numbers;
