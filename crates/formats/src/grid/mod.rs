//! The formats that draw a board row by row: `matrix`, `numbers` and `stars`.

mod cells;
mod layout;
mod lists;
mod read;
pub(crate) mod tokens;
pub(crate) mod write;

pub(crate) use lists::{Lists, starts_list};
pub(crate) use read::Grids;
pub use write::write_bare_numbers;
