//! Compiling a bundle with rustc, and running it within limits.

mod advice;
mod budget;
mod cache;
mod cleanup;
mod code;
mod compiler;
mod crates;
mod diagnostics;
mod harness;
mod messages;
mod parallel;
mod process;
mod solver;
mod stack;

pub use budget::Budget;
pub use cache::{builds_folder, find_or_make, hash, keep_cache_in};
pub use cleanup::clean_up;
pub use code::{Code, Edit, Origin, bytes};
pub use compiler::{Compiler, Profile, Program};
pub use crates::declare_crates;
pub use diagnostics::{CompileError, Diagnostic};
pub use harness::{paste_wrapper, with_harness, with_wire};
pub use messages::{Panic, split_panic};
pub use parallel::{both, in_parallel};
pub use process::{Limits, Usage};
pub use solver::{Failure, Outcome, Series, Solver, Verdict};
pub use stack::with_judges_stack;
