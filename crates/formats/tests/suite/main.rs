//! The crate's tests, as one program, so that the long ones run beside the others.

mod events;
mod no_silent_loss;
mod positions;
mod positions_property;
mod reading;
mod replays;
mod writing;
