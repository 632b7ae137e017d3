//! The crate's tests, as one program, so that the long ones run beside the others.

mod analysis;
mod brute_force;
mod min_clicks;
mod players;
mod reasons;
mod review;
mod solver;
mod zini;
