//! Numbers, boards and results in words, for titles and summaries.

mod numbers;
mod results;

pub use bbbv_formats::counts::{counted, grouped};
pub use numbers::{decimal, power_of_ten, rounded, runs};
pub use results::{boards, outcome, rank};
