//! `cargo study`. Every command is one pipeline: find the problem, bundle a solution into one file,
//! compile it with rustc, run it, and compare or draw. `README.md` is the reference.
//!
//! Each module uses only those in the groups below it.

mod commands;

mod draw;
mod judge;

mod progress;
mod trace;

mod bundle;

mod run;

mod errors;
mod first_rules;

mod course;
mod source;

mod files;
mod wording;

pub use commands::main;

/// For the book, which is released together with the tool. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::course::{Form, Problem, Workspace};
    pub use crate::wording::shell_word;
}
