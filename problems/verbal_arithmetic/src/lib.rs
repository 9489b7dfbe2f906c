//! Whether digits for the letters can make a sum of words true. The lesson is in `README.md`.
//!
//! # Limits
//!
//! Each approach takes up to 100 words of 1 to 15 capitals. Then every total fits an `i64`. Other
//! input causes a panic that names the limit.

pub mod check_at_end;
pub mod column_by_column;
pub mod with_carry;

pub use with_carry::Solution;
