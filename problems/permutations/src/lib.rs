//! Every order of some different values. The lesson is in `README.md`.

pub mod path_scan;
pub mod swap;
pub mod used_flags;
#[cfg(test)]
mod views;

pub use swap::{Solution, permutations};
