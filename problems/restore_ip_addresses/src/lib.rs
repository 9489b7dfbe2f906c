//! Every IPv4 address that a string of digits can be cut into. The lesson is in `README.md`.

pub mod length_bounds;
#[cfg(test)]
mod views;

pub use length_bounds::Solution;
