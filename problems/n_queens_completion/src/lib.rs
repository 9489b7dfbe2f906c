//! Finishing an N-Queens board that already holds some queens. The lesson is in `README.md`.
//!
//! # Limits
//!
//! Each approach takes up to 24 rows. Every given queen must be on the board. Other input causes a
//! panic that names the limit.
//!
//! If the givens attack each other, there is no completion, and the program prints `-1`. The
//! program for `cargo run` uses [`fewest_squares`].

pub mod fewest_squares;
pub mod row_by_row;

pub use row_by_row::Solution;
