//! Output files, which are written whole or not at all, and never in the place of an input.

mod destination;
mod folder;
mod unfinished;

pub use destination::{Destination, InUse, Output};
pub use folder::Folder;
pub use unfinished::remove_unfinished;
