//! The command line, run as a user would run it.

mod boards;
mod games;
mod generate;
mod output;
mod plots;
mod shards;
mod studies;
mod support;
mod usage;
