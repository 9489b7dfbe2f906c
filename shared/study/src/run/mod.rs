//! Compiling a bundle with rustc, and running it within limits.

mod budget;
mod cache;
mod cleanup;
mod compiler;
mod crates;
mod harness;
mod outcome;
mod parallel;
mod prints;
mod process;
mod profile;
mod solver;
mod stack;

pub use budget::Budget;
pub use cache::{builds_folder, find_or_make, hash, keep_cache_in};
pub use cleanup::clean_up;
#[cfg(unix)]
pub use cleanup::restore_terminal_after_a_signal;
pub use compiler::{Compiler, Program};
pub use crates::declare_crates;
pub use harness::{paste_wrapper, with_harness, with_wire};
pub use outcome::{Failure, Outcome, Verdict};
pub use parallel::{both, ensure_going_on, in_parallel, until};
pub use prints::with_optional_prints;
pub use process::{Limits, Used};
pub use profile::Profile;
pub use solver::{Series, Solver};
pub use stack::{with_judges_stack, with_main_on_thread};
