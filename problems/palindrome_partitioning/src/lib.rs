//! Every way to cut a string into palindromes. The lesson is in `README.md`.

pub mod palindrome_table;
pub mod piece_scan;
#[cfg(test)]
mod views;

pub use piece_scan::Solution;
