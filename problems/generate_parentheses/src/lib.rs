//! Every balanced string of n pairs of parentheses. The lesson is in `README.md`.

pub mod open_close_counts;
pub mod test_at_the_end;
#[cfg(test)]
mod views;

pub use open_close_counts::Solution;
