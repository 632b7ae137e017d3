//! The flags that several commands share.

pub mod boards;
pub mod conditions;
pub mod input;
pub mod output;
pub mod results;
pub mod study;
pub mod values;
