//! The crate's tests, as one program, so that the long ones run beside the others.

mod joint;
mod landmarks;
mod means;
mod tails;
mod walk;
