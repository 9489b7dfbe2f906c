//! Deciding whether an attempt is right, and saying why not.
//!
//! `verdict.rs` decides. It runs the attempt (`trial.rs`) on `inputs/`, and holds it against
//! `answers/`. `shrink/` makes a failure small, and `explain/` says why it fails.
//! `changes/` finds a change that mends it. `judging.rs` does all of that in order.

mod answers;
mod changes;
mod diagnosis;
mod exam;
mod explain;
mod hunt;
mod inputs;
mod judging;
mod notes;
mod report;
mod shrink;
mod task;
mod trial;
mod verdict;

pub use answers::{Grader, Reference, Rules};
pub use changes::try_mutants;
pub use diagnosis::{Diagnosis, diagnose};
pub use exam::Exam;
pub use explain::{calls_beside_ours, input_words};
pub use hunt::stress;
pub use judging::{Listener, judge};
pub use notes::{show_notes, too_new};
pub use report::{Report, show_compile_error};
pub use task::{Allowance, Task};
pub use trial::Trial;
