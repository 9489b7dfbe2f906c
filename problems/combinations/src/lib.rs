//! Every way to pick k of the numbers 1 to n. The lesson is in `README.md`.

pub mod enough_left;
pub mod start_index;
#[cfg(test)]
mod views;

pub use enough_left::Solution;
