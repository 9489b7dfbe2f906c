//! Every string that some phone keys can spell. The lesson is in `README.md`.

pub mod digit_by_digit;
mod keypad;
pub mod plain_recursion;
#[cfg(test)]
mod views;

pub use digit_by_digit::Solution;
