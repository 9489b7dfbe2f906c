//! Reading and editing Rust source as text, so that comments and line numbers survive.

mod code;
pub mod items;
pub mod method;
pub mod paths;

pub use code::{Code, Edit, Origin, bytes};
