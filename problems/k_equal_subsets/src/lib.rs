//! Whether some numbers split into k groups with one sum. The lesson is in `README.md`.
//!
//! # Limits
//!
//! Each approach takes up to 18 numbers, and a positive k. The numbers must be positive: pruning a
//! bucket that is too full is right only if no later number can make it lighter. Other input causes
//! a panic that names the limit.

pub mod bucket_by_bucket;
pub mod number_by_number;

pub use number_by_number::Solution;
