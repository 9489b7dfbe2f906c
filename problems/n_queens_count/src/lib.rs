//! The number of ways to place n queens so that none attacks another. The lesson is in `README.md`.

pub mod batched;
pub mod bitmask;
pub mod promising;
#[cfg(test)]
mod views;

pub use bitmask::{Solution, count};
