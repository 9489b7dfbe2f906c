//! The learner's `practice/` folder: the attempts, what was accepted, and when to review it.

pub mod editor;
pub mod history;
pub mod migration;
pub mod practice;
pub mod record;
mod record_line;
pub mod route;
pub mod schedule;
