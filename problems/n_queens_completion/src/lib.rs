//! Finishing an N-Queens board that already holds some queens. The lesson is in `README.md`.

mod board;
pub mod fewest_squares;
pub mod row_by_row;
#[cfg(test)]
mod views;

pub use fewest_squares::Solution;
