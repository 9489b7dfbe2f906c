//! Every way to place n queens so that none attacks another. The lesson is in `README.md`.
//!
//! # Limits
//!
//! Each approach takes n from 0 to 12, because the boards soon outgrow memory. Other input causes a
//! panic that names the limit.
//!
//! For n = 0 the answer is one empty board.

pub mod attack_marks;
pub mod bitmask;
pub mod board_scan;

pub use board_scan::Solution;
