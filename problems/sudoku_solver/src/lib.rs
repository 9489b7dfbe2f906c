//! Filling in a Sudoku. The lesson is in `README.md`.

pub mod fewest_candidates;
mod marks;
mod puzzle;
pub mod row_by_row;
pub mod tightest_constraint;
#[cfg(test)]
mod views;

pub use tightest_constraint::{Solution, solve};
