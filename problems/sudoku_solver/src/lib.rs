//! Filling in a Sudoku. The lesson is in `README.md`.
//!
//! # Limits
//!
//! `solve_sudoku` panics, with the reason, on a board that is not 9 rows of 9 digits or dots, on
//! givens that clash, and on a puzzle with no solution. `solve` takes 81 numbers, and returns the
//! reason as an error.
//!
//! A sparse grid with no solution can keep a plain search busy for a very long time. [`row_by_row`]
//! gives up with a panic after it has placed 200 million digits, and [`fewest_candidates`] after 50
//! million. [`board_scan`] and [`exact_cover`] never give up. [`tightest_constraint`] and [`bands`]
//! take any grid.
//!
//! The program for `cargo run` uses [`tightest_constraint`], and prints the reason as an error.

pub mod bands;
pub mod board_scan;
pub mod exact_cover;
pub mod fewest_candidates;
mod grid;
pub mod row_by_row;
pub mod tightest_constraint;

pub use board_scan::Solution;
pub use tightest_constraint::solve; // The default has no `solve`.
