//! Whether some numbers split into k groups with one sum. The lesson is in `README.md`.

pub mod bucket_by_bucket;
pub mod number_by_number;
mod share;
#[cfg(test)]
mod views;

pub use bucket_by_bucket::Solution;
