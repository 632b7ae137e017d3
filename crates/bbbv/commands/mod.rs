//! The requests, a module for each command or family of commands.

pub(crate) mod analyse;
pub(crate) mod calc;
pub(crate) mod convert;
#[cfg(feature = "plot")]
pub(crate) mod draw;
pub(crate) mod generate;
pub(crate) mod positions;
pub(crate) mod rank;
pub(crate) mod study;
