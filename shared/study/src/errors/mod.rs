//! What rustc and a panic say, pointed at the learner's own files, with notes on what to write instead.

pub mod advice;
pub mod diagnostics;
mod places;

pub use diagnostics::{CompileError, Diagnostic, Span};
pub use places::{BUNDLE, Panic, split_panic};
