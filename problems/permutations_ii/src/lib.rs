//! Every different order of values that may repeat. The lesson is in `README.md`.

pub mod copy_counts;
pub mod skip_equal_siblings;
#[cfg(test)]
mod views;

pub use skip_equal_siblings::Solution;
