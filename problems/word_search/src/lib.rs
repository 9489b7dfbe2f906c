//! Whether a walk over a grid of letters can spell a word. The lesson is in `README.md`.
//!
//! # Limits
//!
//! Each approach takes a rectangle of up to 64 squares, and a word of up to 18 letters. Each
//! further letter can multiply the search by three. Other input causes a panic that names the
//! limit.

pub mod rare_end_first;
pub mod visited_marks;

pub use visited_marks::Solution;
