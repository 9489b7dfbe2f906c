//! The number of ways to place n queens so that none attacks another. The lesson is in `README.md`.
//!
//! # Limits
//!
//! `total_n_queens` takes n from 0 to 18, because larger counts do not fit an `i32`. `count` takes
//! n up to 20. [`batched::count`] takes n up to 27, the largest board whose count is known. Other
//! input causes a panic that names the limit.
//!
//! The empty board counts as one solution. The program for `cargo run` uses [`bitmask`].

pub mod batched;
pub mod bitmask;
pub mod exact_cover;
pub mod on_engine;
pub mod promising;

pub use promising::{Solution, count};
