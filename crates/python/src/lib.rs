//! `bbbv._native`. Each function turns a dictionary of keywords into a request of the `bbbv` library,
//! and its result into plain values. `python/bbbv` makes arrays and tables of those.

mod boards;
mod errors;
mod images;
mod keywords;
mod memory;
mod playing;
mod running;
mod sources;
mod studies;
mod table;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::boards::{calc, convert, dataset, generate, measure, numbers, rank, read, write};
    #[pymodule_export]
    use crate::images::{draw_position, plot, save, show};
    #[pymodule_export]
    use crate::playing::{Game, analyse, choose, play, positions, read_positions};
    #[pymodule_export]
    use crate::studies::{dist, dist_of_boards, merge, sweep};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
