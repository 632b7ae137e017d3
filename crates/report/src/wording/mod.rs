//! Numbers, boards and results in words, for titles and summaries. The exact words may change.

mod numbers;
mod results;

pub use numbers::{counted, decimal, grouped, power_of_ten, rounded, runs};
pub use results::{boards, outcome, rank};
