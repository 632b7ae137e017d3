//! The formats with one record per board: `csv` and `jsonl`.

pub(crate) mod write;

pub use write::Field;
