//! Every order of some different values. The lesson is in `README.md`.
//!
//! # Limits
//!
//! The functions that collect answers take up to 10 values, because 11 have 40 million orders.
//! [`path_scan`] also needs the values to differ: it would take a repeat for a used value.
//! [`swap::for_each_permutation`] stores nothing, so it has no limit. Other input causes a panic
//! that names the limit.

pub mod path_scan;
pub mod swap;
pub mod used_flags;

pub use used_flags::{Solution, permutations};
