//! Every subset of some different values. The lesson is in `README.md`.

pub mod bitmask;
pub mod take_or_skip;
#[cfg(test)]
mod views;

pub use take_or_skip::Solution;
