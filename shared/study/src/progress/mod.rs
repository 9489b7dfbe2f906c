//! The learner's `practice/` folder: the attempts, what was accepted, and when to review it.

pub mod history;
pub mod practice;
pub mod record;
pub mod schedule;
