//! Small changes to a program, all tried in one build.
//!
//! In a right program they are mutants, which test the judge (`survivors.rs`). In a wrong one, a
//! change that the judge accepts shows where the mistake is (`mending.rs`).

mod change;
mod list;
mod mend;
mod mending;
mod offers;
mod survivors;
mod switches;
mod vocabulary;

pub use mend::Mend;
pub use mending::find_mends;
pub use survivors::try_mutants;
