//! Which answer is right, and how a wrong one differs from it.

mod grading;
mod mismatch;
mod reference;
mod rules;

pub use grading::{Fault, Grader, Sample};
pub use mismatch::both_answers;
pub use reference::{Reference, Solved, ask_for_brute_force};
pub use rules::Rules;
