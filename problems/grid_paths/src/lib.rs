//! The number of paths over a whole grid that match a description. The lesson is in `README.md`.

pub mod dead_end_check;
pub mod split_check;
#[cfg(test)]
mod views;
mod walk;

pub use dead_end_check::Solution;
