//! Whether a walk over a grid of letters can spell a word. The lesson is in `README.md`.

mod board;
pub mod rare_end_first;
#[cfg(test)]
mod views;
pub mod visited_marks;

pub use rare_end_first::Solution;
