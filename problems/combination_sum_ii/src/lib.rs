//! Every different way to reach a sum with single-use candidates. The lesson is in `README.md`.

pub mod skip_equal_siblings;
#[cfg(test)]
mod views;

pub use skip_equal_siblings::Solution;
