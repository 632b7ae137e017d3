//! The command line, run as a user would run it.

mod boards;
mod games;
mod generate;
mod output;
mod packs;
mod play;
mod plots;
mod rare;
mod shards;
mod solutions;
mod stability;
mod studies;
mod support;
mod usage;
#[cfg(unix)]
mod writing;
