//! The formats with one record per board: `csv` and `jsonl`.

pub(crate) mod read;
pub(crate) mod write;

pub use write::Field;

pub(crate) const NO_BOARD: &str =
    "these records have no `board` field; `gen`, `convert` and `calc --with-board` write one";
