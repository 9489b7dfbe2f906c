//! Deciding whether an attempt is right, and saying why not.
//!
//! `verdict.rs` decides. It runs the attempt (`trial.rs`) on `inputs/`, and holds it against
//! `answers/`. `shrink/` makes a failure small, and `explain/` says why it fails.

mod answers;
mod diagnosis;
mod exam;
mod explain;
mod hunt;
mod inputs;
mod mutants;
mod notes;
mod report;
mod shrink;
mod task;
mod trial;
mod verdict;

pub use answers::{Grader, Reference, Rules};
pub use diagnosis::{Diagnosis, diagnose};
pub use explain::{calls_beside_ours, input_words};
pub use hunt::Stress;
pub use mutants::try_mutants;
pub use notes::{show_notes, too_new};
pub use task::{Allowance, Task};
pub use trial::Trial;
pub use verdict::judge;
