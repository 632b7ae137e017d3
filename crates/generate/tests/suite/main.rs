//! The crate's tests, as one program, so that the long ones run beside the others.

mod exact;
mod no_guess;
mod players;
mod positions;
mod search;
mod specification;
mod stream;
mod uniformity;
